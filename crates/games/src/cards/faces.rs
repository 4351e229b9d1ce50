//! A deck as the rules know it: faces numbered from 1, and cards on a square grid. What each face shows is no rule.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// Which faces the numbers stand for, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Faces {
    /// Of their texts and pictures, so that cards of one deck never pass for another's.
    #[serde(with = "hex")]
    pub digest: [u8; 8],
    #[serde(rename = "faces")]
    pub count: u8,
}

/// Written as `4x4`, or `5x5-free` if its centre is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid {
    side: u8,
    free_centre: bool,
}

impl Faces {
    pub const MOST: usize = 200;

    /// Refuses too few for a card, or for a board.
    pub fn require(self, needed: usize) -> Result<(), Refusal> {
        match usize::from(self.count) {
            faces if faces < needed => Err(Refusal::DeckTooSmall { faces, needed }),
            faces if faces > Self::MOST => Err(Refusal::CardMalformed),
            _ => Ok(()),
        }
    }

    pub fn numbers(self) -> Vec<u8> {
        (1..=self.count).collect()
    }
}

impl Grid {
    pub const LOTERIA: Self = Self { side: 4, free_centre: false };
    pub const SMALLEST: Self = Self { side: 3, free_centre: true };
    pub const ALL: [Self; 5] = [
        Self { side: 3, free_centre: false },
        Self::SMALLEST,
        Self::LOTERIA,
        Self { side: 5, free_centre: false },
        Self { side: 5, free_centre: true },
    ];

    pub fn side(self) -> usize {
        self.side.into()
    }

    pub fn has_free_centre(self) -> bool {
        self.free_centre
    }

    pub fn with_free_centre(self, free_centre: bool) -> Result<Self, Refusal> {
        Some(Self { free_centre, ..self }).filter(|grid| Self::ALL.contains(grid)).ok_or(Refusal::NoCentre)
    }

    /// How many faces a card has.
    pub fn faces(self) -> usize {
        self.side() * self.side() - usize::from(self.free_centre)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}{1}", self.side, if self.free_centre { "-free" } else { "" })
    }
}

impl FromStr for Grid {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::ALL.into_iter().find(|grid| grid.to_string() == text).ok_or(Refusal::CardMalformed)
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}

impl TryFrom<String> for Grid {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}
