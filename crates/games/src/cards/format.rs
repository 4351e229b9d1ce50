//! Balls, and the formats in which they come.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::{Faces, Grid};
use crate::Refusal;

/// A set of a card's cells: bit `row * columns + column`.
pub type Cells = u32;

/// A numbered ball, or the number of a deck's face.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ball(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub enum Format {
    #[default]
    Balls75,
    Balls90,
    Balls30,
    /// Made by [`Format::of_deck`].
    Deck(Faces, Grid),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Balls(u8),
    Deck {
        #[serde(flatten)]
        faces: Faces,
        grid: Grid,
    },
}

impl Format {
    /// Those of numbered balls.
    pub const ALL: [Self; 3] = [Self::Balls75, Self::Balls90, Self::Balls30];
    pub const LETTERS: [char; 5] = ['B', 'I', 'N', 'G', 'O'];

    pub fn of_deck(faces: Faces, grid: Grid) -> Result<Self, Refusal> {
        faces.require(grid.faces()).map(|()| Self::Deck(faces, grid))
    }

    pub fn faces(self) -> Option<Faces> {
        if let Self::Deck(faces, _) = self { Some(faces) } else { None }
    }

    pub fn grid(self) -> Option<Grid> {
        if let Self::Deck(_, grid) = self { Some(grid) } else { None }
    }

    pub fn balls(self) -> u8 {
        match self {
            Self::Balls75 => 75,
            Self::Balls90 => 90,
            Self::Balls30 => 30,
            Self::Deck(faces, _) => faces.count,
        }
    }

    pub fn rows(self) -> usize {
        if self == Self::Balls90 { 3 } else { self.columns() }
    }

    pub fn columns(self) -> usize {
        match self {
            Self::Balls75 => 5,
            Self::Balls90 => 9,
            Self::Balls30 => 3,
            Self::Deck(_, grid) => grid.side(),
        }
    }

    /// The centre, if it is marked from the start.
    pub fn free_cell(self) -> Cells {
        let is_free = self == Self::Balls75 || self.grid().is_some_and(Grid::has_free_centre);
        Cells::from(is_free) << (self.rows() * self.columns() / 2)
    }

    /// How many numbers a card has.
    pub fn numbers(self) -> usize {
        match self {
            Self::Balls75 => 24,
            Self::Balls90 => 15,
            Self::Balls30 => 9,
            Self::Deck(_, grid) => grid.faces(),
        }
    }

    /// How many of them a pattern's cells have. Ninety-ball patterns are whole rows, with five numbers in nine cells.
    pub(crate) fn numbers_in(self, cells: Cells) -> usize {
        let count = (cells & !self.free_cell()).count_ones() as usize;
        if self == Self::Balls90 { count / 9 * 5 } else { count }
    }

    pub fn drum(self) -> impl Iterator<Item = Ball> {
        (1..=self.balls()).map(Ball)
    }

    /// The column that a ball belongs in, from 0. A face may stand in any, and its own only gives it a colour.
    pub fn column(self, ball: Ball) -> usize {
        let column = match self {
            Self::Balls75 => ball.0.saturating_sub(1) / 15,
            Self::Balls90 => ball.0 / 10,
            Self::Balls30 => ball.0.saturating_sub(1) / 10,
            Self::Deck(_, grid) => ball.0 % grid.side() as u8,
        };
        usize::from(column).min(self.columns() - 1)
    }

    /// Only the 75-ball game has letters.
    pub fn letter(self, ball: Ball) -> Option<char> {
        (self == Self::Balls75).then(|| Self::LETTERS[self.column(ball)])
    }
}

impl From<Format> for Written {
    fn from(format: Format) -> Self {
        if let Format::Deck(faces, grid) = format { Self::Deck { faces, grid } } else { Self::Balls(format.balls()) }
    }
}

impl TryFrom<Written> for Format {
    type Error = Refusal;

    fn try_from(written: Written) -> Result<Self, Refusal> {
        match written {
            Written::Balls(balls) => balls.try_into(),
            Written::Deck { faces, grid } => Self::of_deck(faces, grid),
        }
    }
}

impl TryFrom<u8> for Format {
    type Error = Refusal;

    fn try_from(balls: u8) -> Result<Self, Refusal> {
        Self::ALL.into_iter().find(|format| format.balls() == balls).ok_or(Refusal::CardMalformed)
    }
}
