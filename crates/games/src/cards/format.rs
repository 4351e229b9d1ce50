//! Balls, and the three formats in which they come.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::Refusal;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ball(pub u8);

/// Written as its number of balls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Format {
    #[default]
    Balls75,
    Balls90,
    Balls30,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Balls75, Self::Balls90, Self::Balls30];
    pub const LETTERS: [char; 5] = ['B', 'I', 'N', 'G', 'O'];

    pub fn balls(self) -> u8 {
        match self {
            Self::Balls75 => 75,
            Self::Balls90 => 90,
            Self::Balls30 => 30,
        }
    }

    pub fn rows(self) -> usize {
        if self == Self::Balls75 { 5 } else { 3 }
    }

    pub fn columns(self) -> usize {
        match self {
            Self::Balls75 => 5,
            Self::Balls90 => 9,
            Self::Balls30 => 3,
        }
    }

    /// How many numbers a card has.
    pub fn numbers(self) -> usize {
        match self {
            Self::Balls75 => 24,
            Self::Balls90 => 15,
            Self::Balls30 => 9,
        }
    }

    pub fn drum(self) -> impl Iterator<Item = Ball> {
        (1..=self.balls()).map(Ball)
    }

    /// The column that a ball belongs in, from 0.
    pub fn column(self, ball: Ball) -> usize {
        let column = match self {
            Self::Balls75 => ball.0.saturating_sub(1) / 15,
            Self::Balls90 => ball.0 / 10,
            Self::Balls30 => ball.0.saturating_sub(1) / 10,
        };
        usize::from(column).min(self.columns() - 1)
    }

    /// Only the 75-ball game has letters.
    pub fn letter(self, ball: Ball) -> Option<char> {
        (self == Self::Balls75).then(|| Self::LETTERS[self.column(ball)])
    }
}

impl From<Format> for u8 {
    fn from(format: Format) -> Self {
        format.balls()
    }
}

impl TryFrom<u8> for Format {
    type Error = Refusal;

    fn try_from(balls: u8) -> Result<Self, Refusal> {
        Self::ALL.into_iter().find(|format| format.balls() == balls).ok_or(Refusal::CardMalformed)
    }
}
