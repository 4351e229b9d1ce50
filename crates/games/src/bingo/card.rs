//! Balls, the three formats, and a card.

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

/// A set of a card's cells: bit `row * columns + column`.
pub type Cells = u32;

/// The centre of a 75-ball card.
pub(super) const FREE_CELL: Cells = 1 << 12;

/// Written as its rows, top to bottom, with 0 for a free or blank cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u8>>", into = "Vec<Vec<u8>>")]
pub struct Card {
    format: Format,
    cells: [u8; 27],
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

impl Card {
    pub(super) fn blank(format: Format) -> Self {
        Self { format, cells: [0; 27] }
    }

    pub(super) fn set(&mut self, row: usize, column: usize, number: u8) {
        self.cells[row * self.format.columns() + column] = number;
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Row by row, with 0 for a free or blank cell.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.format.rows() * self.format.columns()]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells().chunks(self.format.columns())
    }

    /// The numbers as a set (bit *n* for ball *n*). Cards with equal sets count as the same card.
    pub fn numbers(&self) -> u128 {
        self.cells().iter().fold(0, |set, &number| set | 1 << number) & !1
    }

    /// The cells that are free, blank or among `called`.
    pub fn marks(&self, called: &[Ball]) -> Cells {
        let marked = |number: u8| number == 0 || called.contains(&Ball(number));
        (0..).zip(self.cells()).fold(0, |cells, (cell, &number)| cells | Cells::from(marked(number)) << cell)
    }

    /// The numbers in some cells, in ascending order.
    pub(super) fn balls_in(&self, cells: Cells) -> Vec<Ball> {
        let inside = (0..).zip(self.cells()).filter(|&(cell, &number)| number != 0 && cells >> cell & 1 == 1);
        let mut balls: Vec<Ball> = inside.map(|(_, &number)| Ball(number)).collect();
        balls.sort_unstable();
        balls
    }
}

impl From<Card> for Vec<Vec<u8>> {
    fn from(card: Card) -> Self {
        card.rows().map(<[u8]>::to_vec).collect()
    }
}

impl TryFrom<Vec<Vec<u8>>> for Card {
    type Error = Refusal;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, Refusal> {
        let fits =
            |format: &Format| rows.len() == format.rows() && rows.iter().all(|row| row.len() == format.columns());
        let mut card = Self::blank(Format::ALL.into_iter().find(fits).ok_or(Refusal::CardMalformed)?);
        for (cell, &number) in rows.iter().flatten().enumerate() {
            if number > card.format.balls() || (number != 0 && card.cells.contains(&number)) {
                return Err(Refusal::CardMalformed);
            }
            card.cells[cell] = number;
        }
        Ok(card)
    }
}
