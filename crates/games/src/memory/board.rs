//! The grid of digits and its sums.

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// Rows by columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    #[serde(rename = "4x3")]
    FourByThree,
    #[serde(rename = "4x4")]
    FourByFour,
    #[serde(rename = "5x4")]
    FiveByFour,
    #[serde(rename = "6x4")]
    SixByFour,
    #[serde(rename = "6x5")]
    SixByFive,
}

/// Rows and columns count from 1, as players say them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

/// The sums through a cell, over all cells, covered or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub cell: Cell,
    pub row_sum: u32,
    pub column_sum: u32,
}

pub(super) struct Board {
    size: Size,
    digits: Vec<u8>,
}

impl Size {
    pub const ALL: [Self; 5] =
        [Self::FourByThree, Self::FourByFour, Self::FiveByFour, Self::SixByFour, Self::SixByFive];
    /// Those that ten digits can fill.
    pub const OF_DIGITS: [Self; 3] = [Self::FourByThree, Self::FourByFour, Self::FiveByFour];

    pub fn rows(self) -> u8 {
        [4, 4, 5, 6, 6][self as usize]
    }

    pub fn columns(self) -> u8 {
        [3, 4, 4, 4, 5][self as usize]
    }

    pub fn pairs(self) -> usize {
        usize::from(self.rows() * self.columns() / 2)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.rows()).flat_map(move |row| (1..=self.columns()).map(move |column| Cell { row, column }))
    }

    /// Where a cell comes in [`cells`](Self::cells), if it is on the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        ((1..=self.rows()).contains(&cell.row) && (1..=self.columns()).contains(&cell.column))
            .then(|| usize::from((cell.row - 1) * self.columns() + cell.column - 1))
    }
}

impl Board {
    pub(super) fn new(size: Size, digits: Vec<u8>) -> Self {
        Self { size, digits }
    }

    pub(super) fn digit(&self, cell: Cell) -> Result<u8, Refusal> {
        let digit = self.size.index(cell).and_then(|index| self.digits.get(index));
        digit.copied().ok_or(Refusal::CellOffBoard { rows: self.size.rows(), columns: self.size.columns() })
    }

    pub(super) fn hint(&self, cell: Cell) -> Hint {
        Hint {
            cell,
            row_sum: self.sum(|other| other.row == cell.row),
            column_sum: self.sum(|other| other.column == cell.column),
        }
    }

    fn sum(&self, counts: impl Fn(Cell) -> bool) -> u32 {
        self.size.cells().zip(&self.digits).filter(|&(cell, _)| counts(cell)).map(|(_, &digit)| u32::from(digit)).sum()
    }
}
