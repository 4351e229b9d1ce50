//! Excel's two formats.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};

use super::book::{Book, Sheet};
use super::unreadable;
use crate::paper::names::{MAX_CELLS, Remark};

/// Cell by cell, since one stray cell far down would make a whole range take gigabytes.
pub fn read_xlsx(file: &[u8]) -> Result<Vec<Sheet>, Remark> {
    let (mut xlsx, mut book) = (Xlsx::new(Cursor::new(file)).map_err(unreadable)?, Book::default());
    for name in visible(xlsx.sheets_metadata()) {
        let mut cells = xlsx.worksheet_cells_reader(&name).map_err(unreadable)?;
        book.begin_sheet(name);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            book.put(row as usize, column as usize, text(&cell.get_value().clone().into()))?;
        }
    }
    Ok(book.into_filled_sheets())
}

/// calamine reads this one only as whole ranges, so here the blank cells between filled ones count too.
pub fn read_xls(file: &[u8]) -> Result<Vec<Sheet>, Remark> {
    let (mut options, mut book) = (XlsOptions::default(), Book::default());
    options.max_cells = MAX_CELLS;
    let mut xls = Xls::new_with_options(Cursor::new(file), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Remark::TOO_FULL,
        _ => Remark::Unreadable,
    })?;
    for name in visible(xls.sheets_metadata()) {
        let range = xls.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        book.begin_sheet(name);
        for (row, column, value) in range.used_cells() {
            book.put(top as usize + row, left as usize + column, text(value))?;
        }
    }
    Ok(book.into_filled_sheets())
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown =
        sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn text(value: &Data) -> String {
    match value {
        // As a bare number, a date would pass for a count.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        value => value.to_string(),
    }
}
