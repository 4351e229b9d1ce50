//! What the players see of a game of Memoria.

use serde::{Deserialize, Serialize};

use super::{Cell, Hint, Memory, POINTS_A_PAIR, Size};
use crate::{Seat, Views};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub size: Size,
    /// Row by row.
    pub faces: Vec<Face>,
    pub scores: Vec<Score>,
    pub turn: Seat,
    pub news: News,
    /// From the last miss, until the next cell is uncovered.
    pub hints: Vec<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Covered,
    Shown(u8),
    Matched(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub seat: Seat,
    pub pairs: u32,
    pub points: u32,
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

impl Face {
    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Covered => None,
            Self::Shown(digit) | Self::Matched(digit) => Some(digit),
        }
    }
}

impl Public {
    pub fn face(&self, cell: Cell) -> Face {
        self.size.index(cell).and_then(|index| self.faces.get(index)).copied().unwrap_or(Face::Covered)
    }
}

impl Views for Memory {
    type Public = Public;

    fn public(&self) -> Public {
        let face = |cell| match (self.pair_at(cell), self.shown.iter().find(|(shown, _)| *shown == cell)) {
            (Some(pair), _) => Face::Matched(pair.digit),
            (None, Some(&(_, digit))) => Face::Shown(digit),
            (None, None) => Face::Covered,
        };
        let score = |&seat| Score { seat, pairs: self.pairs_of(seat), points: self.pairs_of(seat) * POINTS_A_PAIR };
        Public {
            size: self.options.size,
            faces: self.options.size.cells().map(face).collect(),
            scores: self.players.iter().map(score).collect(),
            turn: self.player(),
            news: self.news,
            hints: self.hints.clone(),
        }
    }
}
