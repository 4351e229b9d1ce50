//! A place in the standings of a table that gives points.

use games::{Kind, Seat};
use serde::{Deserialize, Serialize};

/// Of a person, a team, or whoever holds some printed cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    pub seat: Option<Seat>,
    /// Empty for a printed card that bears none, which goes by its number.
    pub name: String,
    pub card: Option<u32>,
    /// A team's.
    pub members: Vec<String>,
    /// From 1. Those who tie share one, and none is skipped after them, so that a podium has no empty step.
    pub place: usize,
    pub points: u32,
    /// How many of those the latest round gave.
    pub gained: u32,
    /// How many wins in each game, in the order in which they came.
    pub wins: Vec<(Kind, u32)>,
    /// In how many rounds nobody in the audience guessed better.
    pub best_guesses: u32,
}

impl Rank {
    pub const FOR_WINNING: u32 = 3;
    pub const FOR_GUESSING: u32 = 2;

    /// `won` is the game of a win, or `None` for guessing best.
    pub(super) fn earn(&mut self, won: Option<Kind>, is_latest: bool) {
        let points = if won.is_some() { Self::FOR_WINNING } else { Self::FOR_GUESSING };
        self.points += points;
        self.gained += if is_latest { points } else { 0 };
        match (won, self.wins.iter_mut().find(|(game, _)| Some(*game) == won)) {
            (None, _) => self.best_guesses += 1,
            (Some(_), Some((_, count))) => *count += 1,
            (Some(game), None) => self.wins.push((game, 1)),
        }
    }
}
