//! One card.

use serde::{Deserialize, Serialize};

use super::{Ball, Balls, Format};
use crate::Refusal;

/// A set of a card's cells: bit `row * columns + column`.
pub type Cells = u32;

/// The centre of a 75-ball card.
pub(crate) const FREE_CELL: Cells = 1 << 12;

/// Written as its rows, top to bottom, with 0 for a free or blank cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u8>>", into = "Vec<Vec<u8>>")]
pub struct Card {
    format: Format,
    cells: [u8; 27],
}

impl Card {
    pub(crate) fn blank(format: Format) -> Self {
        Self { format, cells: [0; 27] }
    }

    /// With these numbers in its first cells, and the rest blank. It stands for a card whose layout is not known.
    pub(crate) fn holding(format: Format, numbers: Balls) -> Self {
        let mut card = Self::blank(format);
        card.cells.iter_mut().zip(numbers.iter()).for_each(|(cell, ball)| *cell = ball.0);
        card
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
    pub(crate) fn balls_in(&self, cells: Cells) -> Vec<Ball> {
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
