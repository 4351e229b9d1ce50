//! What the players see of a game of Memoria.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{Cell, Hint, Memory, POINTS_A_PAIR, Size};
use crate::{Participant, Seat, Views};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub size: Size,
    /// Row by row.
    #[serde(rename = "faces")]
    pub tiles: Vec<Tile>,
    pub scores: Vec<Score>,
    pub turn: Seat,
    pub news: News,
    /// From the last miss, until the next cell is uncovered.
    pub hints: Vec<Hint>,
    /// Whether the digits are the numbers of a deck's faces.
    pub has_deck: bool,
    /// Of the cells that are face up, those that show a clue in place of its face.
    pub clue_cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tile {
    Covered,
    Shown(u8),
    Matched(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub seat: Seat,
    pub pairs: u32,
    pub points: u32,
    /// The player has lost their seat, and neither moves nor can win.
    pub absent: bool,
}

/// The last thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Started,
    Uncovered,
    Matched { seat: Seat, digit: u8 },
    Missed,
    Covered,
    Ended { winner: Option<Seat> },
}

impl Tile {
    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Covered => None,
            Self::Shown(digit) | Self::Matched(digit) => Some(digit),
        }
    }
}

impl Public {
    pub fn tile(&self, cell: Cell) -> Tile {
        self.size.index(cell).and_then(|index| self.tiles.get(index)).copied().unwrap_or(Tile::Covered)
    }
}

impl Views for Memory {
    type Public = Public;
    type Private = Infallible;

    fn public(&self) -> Public {
        let tile = |cell| match (self.pair_at(cell), self.shown.iter().find(|(shown, _)| *shown == cell)) {
            (Some(pair), _) => Tile::Matched(pair.digit),
            (None, Some(&(_, digit))) => Tile::Shown(digit),
            (None, None) => Tile::Covered,
        };
        let score = |&seat| Score {
            seat,
            pairs: self.pairs_of(seat),
            points: self.pairs_of(seat) * POINTS_A_PAIR,
            absent: self.absent.contains(&seat),
        };
        Public {
            size: self.options.size,
            tiles: self.options.size.cells().map(tile).collect(),
            scores: self.players.iter().map(score).collect(),
            turn: self.player(),
            news: self.news,
            hints: self.hints.clone(),
            has_deck: self.options.deck.is_some(),
            clue_cells: self.clue_cells.iter().copied().filter(|&cell| tile(cell) != Tile::Covered).collect(),
        }
    }

    fn mentions(public: &Public) -> Vec<Participant> {
        public.scores.iter().map(|score| Participant::Seat(score.seat)).collect()
    }
}
