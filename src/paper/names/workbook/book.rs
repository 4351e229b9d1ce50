//! A workbook's filled cells, counted as they come: a small file can stand for any number of them.

use super::MAX_UNZIPPED_MB;
use crate::paper::names::{MAX_CELLS, Remark, Row, is_blank};

#[derive(Default)]
pub struct Book {
    sheets: Vec<Sheet>,
    cells: usize,
    bytes: usize,
}

pub struct Sheet {
    pub name: String,
    cells: Vec<Cell>,
}

/// Counted from 0.
struct Cell {
    row: usize,
    column: usize,
    text: String,
}

impl Book {
    pub fn begin_sheet(&mut self, name: String) {
        self.sheets.pop_if(|last| last.cells.is_empty());
        self.sheets.push(Sheet { name, cells: Vec::new() });
    }

    /// Into the sheet that was begun last.
    pub fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), Remark> {
        self.bytes += text.len();
        if self.bytes > MAX_UNZIPPED_MB << 20 {
            return Err(Remark::TooLargeUnzipped { max: MAX_UNZIPPED_MB });
        }
        if let Some(sheet) = self.sheets.last_mut().filter(|_| !is_blank(&text)) {
            self.cells += 1;
            sheet.cells.push(Cell { row, column, text });
        }
        if self.cells > MAX_CELLS { Err(Remark::TOO_FULL) } else { Ok(()) }
    }

    pub fn into_filled_sheets(mut self) -> Vec<Sheet> {
        self.sheets.retain(|sheet| !sheet.cells.is_empty());
        self.sheets.iter_mut().for_each(|sheet| sheet.cells.sort_unstable_by_key(|cell| (cell.row, cell.column)));
        self.sheets
    }
}

impl Sheet {
    /// The first `count` that have anything in them.
    pub fn rows(&self, count: usize) -> Vec<Row> {
        let row = |cells: &[Cell]| Row {
            line: cells[0].row.saturating_add(1),
            cells: cells.iter().map(|cell| (cell.column, cell.text.clone())).collect(),
            width: usize::MAX,
        };
        self.cells.chunk_by(|a, b| a.row == b.row).take(count).map(row).collect()
    }
}
