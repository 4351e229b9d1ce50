//! One card.

use serde::{Deserialize, Serialize};

use super::{Ball, Balls, Cells, Format};
use crate::Refusal;

/// Written as its rows, top to bottom, with 0 for a free or blank cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u8>>", into = "Vec<Vec<u8>>")]
pub struct Card {
    rows: u8,
    columns: u8,
    cells: [u8; 27],
}

impl Card {
    pub(crate) fn blank(format: Format) -> Self {
        Self { rows: format.rows() as u8, columns: format.columns() as u8, cells: [0; 27] }
    }

    /// With these numbers row by row, around the free cell.
    pub(super) fn filled(format: Format, numbers: &[u8]) -> Self {
        let mut card = Self::blank(format);
        let places = (0..card.cells.len()).filter(|cell| format.free_cell() >> cell & 1 == 0);
        places.zip(numbers).for_each(|(cell, &number)| card.cells[cell] = number);
        card
    }

    /// With these numbers in its first cells, and the rest blank. It stands for a card whose layout is not known.
    pub(crate) fn holding(format: Format, numbers: Balls) -> Self {
        let mut card = Self::blank(format);
        card.cells.iter_mut().zip(numbers.iter()).for_each(|(cell, ball)| *cell = ball.0);
        card
    }

    pub(super) fn set(&mut self, row: usize, column: usize, number: u8) {
        self.cells[row * usize::from(self.columns) + column] = number;
    }

    /// Whether it has the format's shape, and no number that the format lacks.
    pub fn is_of(&self, format: Format) -> bool {
        let blanks = || self.marks(&[]) == format.free_cell();
        (usize::from(self.rows), usize::from(self.columns)) == (format.rows(), format.columns())
            && self.cells().iter().all(|&number| number <= format.balls())
            && (format.faces().is_none() || blanks())
    }

    /// Row by row, with 0 for a free or blank cell.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..usize::from(self.rows * self.columns)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells().chunks(self.columns.into())
    }

    /// Cards with equal numbers count as the same card.
    pub fn numbers(&self) -> Balls {
        self.cells().iter().filter(|&&number| number != 0).map(|&number| Ball(number)).collect()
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
        let fits = |&(down, across): &(u8, u8)| {
            rows.len() == usize::from(down) && rows.iter().all(|row| row.len() == usize::from(across))
        };
        let (down, across) = [(5, 5), (3, 9), (3, 3), (4, 4)].into_iter().find(fits).ok_or(Refusal::CardMalformed)?;
        let mut card = Self { rows: down, columns: across, cells: [0; 27] };
        for (cell, &number) in rows.iter().flatten().enumerate() {
            if number != 0 && card.cells.contains(&number) {
                return Err(Refusal::CardMalformed);
            }
            card.cells[cell] = number;
        }
        Ok(card)
    }
}
