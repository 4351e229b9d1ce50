//! What a round came to, in the same words for every game.

use serde::{Deserialize, Serialize};

use crate::cards::{Ball, Format};
use crate::{Award, Merit, Money, Participant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    /// One for each prize that the round is played for, won or not.
    pub stages: Vec<StageResult>,
    pub draw: Option<Draw>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageResult {
    /// If not, it is still being played, or was never reached.
    pub decided: bool,
    pub winners: Vec<Participant>,
    /// Those whose wins the host took away.
    pub voided: Vec<Participant>,
    /// Those who were drawn, and were not there to take the prize.
    pub absent: Vec<Participant>,
    /// The balls that settled a tie, the highest first.
    pub tie_break: Vec<(Participant, Ball)>,
    /// How many balls it took.
    pub on_ball: Option<usize>,
    pub winnings: Option<Money>,
    /// Which of the prizes that the host has named is at stake, or was won.
    pub prize: Option<usize>,
}

/// The balls of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draw {
    pub format: Format,
    pub called: Vec<Ball>,
    /// How many of them, from the first, have had their clues answered.
    pub revealed: usize,
    /// The ball that each correction removed, and the one that it added.
    pub corrections: Vec<(Option<Ball>, Option<Ball>)>,
}

/// A change to the list of a real drum's balls. It takes one back, puts one in, or does both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    /// In the order of calling, from 1.
    pub place: usize,
    pub removed: Option<Ball>,
    pub added: Option<Ball>,
}

impl Correction {
    pub(crate) fn applied_to(self, called: &[Ball]) -> Vec<Ball> {
        let (before, after) = called.split_at(self.place.saturating_sub(1).min(called.len()));
        let after = after.iter().skip(usize::from(self.removed.is_some()));
        before.iter().chain(&self.added).chain(after).copied().collect()
    }

    /// What a count of balls, up to and including some ball, becomes.
    pub(crate) fn moved(self, count: usize) -> usize {
        if count < self.place {
            return count;
        }
        (count + usize::from(self.added.is_some())).saturating_sub(usize::from(self.removed.is_some()))
    }
}

impl Results {
    /// For a game with one prize and no balls.
    pub(crate) fn of_awards(awards: &[Award], decided: bool) -> Self {
        let mut stage = StageResult { decided, ..StageResult::default() };
        for &Award { seat, merit } in awards {
            match merit {
                Merit::Win => {}
                Merit::Winnings(amount) => stage.winnings = Some(amount),
                Merit::Points(_) | Merit::Deal { .. } => continue,
            }
            stage.winners.push(Participant::Seat(seat));
        }
        Self { stages: vec![stage], draw: None }
    }

    /// Everyone whom they name.
    pub fn mentions(&self) -> impl Iterator<Item = Participant> {
        let tied = self.stages.iter().flat_map(|stage| &stage.tie_break).map(|(participant, _)| participant);
        self.stages
            .iter()
            .flat_map(|stage| stage.winners.iter().chain(&stage.voided).chain(&stage.absent))
            .chain(tied)
            .copied()
    }
}
