//! The rows of an xlsx, xls or ods file.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::{MAX_ROWS, Remark, Row, excerpt, heading, is_blank};

const MAX_UNZIPPED_MB: usize = 100;
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_one(file: &[u8]) -> bool {
    file.starts_with(ZIP) || file.starts_with(OLD_EXCEL)
}

/// Of the first visible sheet with a heading, or else the first with anything in it.
pub fn rows(file: &[u8], notes: &mut Vec<Remark>) -> Result<Vec<Row>, Remark> {
    if file.starts_with(ZIP) && !unzips_within_limit(file).map_err(|_| Remark::Unreadable)? {
        return Err(Remark::TooLargeUnzipped { max: MAX_UNZIPPED_MB });
    }
    let mut sheets = filled_sheets(file).map_err(|_| Remark::Unreadable)?;
    if sheets.is_empty() {
        return Err(Remark::Empty);
    }
    let (name, rows) = sheets.remove(sheets.iter().position(|(_, rows)| heading::find(rows).is_some()).unwrap_or(0));
    if !sheets.is_empty() {
        let others: Vec<String> = sheets.into_iter().map(|(name, _)| name).collect();
        notes.push(Remark::SheetsUnused { sheet: excerpt(&name), others: excerpt(&others.join(", ")) });
    }
    Ok(rows)
}

/// The sizes that an archive declares refuse most files at once. Unzipping it shows whether they are true.
fn unzips_within_limit(file: &[u8]) -> io::Result<bool> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file))?;
    let mut room = (MAX_UNZIPPED_MB as u64) << 20;
    if archive.decompressed_size().is_some_and(|declared| declared > room.into()) {
        return Ok(false);
    }
    for index in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(index)?.take(room + 1), &mut io::sink())?;
        let Some(left) = room.checked_sub(size) else { return Ok(false) };
        room = left;
    }
    Ok(true)
}

fn filled_sheets(file: &[u8]) -> Result<Vec<(String, Vec<Row>)>, calamine::Error> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(file))?;
    let mut filled = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let rows = sheet_rows(&mut book, &sheet.name)?;
            filled.extend((!rows.is_empty()).then_some((sheet.name, rows)));
        }
    }
    Ok(filled)
}

fn sheet_rows(book: &mut Workbook, sheet: &str) -> Result<Vec<Row>, calamine::Error> {
    let mut rows: BTreeMap<usize, BTreeMap<usize, String>> = BTreeMap::new();
    let mut put = |row: usize, column: usize, value: &Data| {
        let text = match value {
            // As a bare number, a date would pass for a count.
            Data::DateTime(date) => {
                let (year, month, day, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            value => value.to_string(),
        };
        if !is_blank(&text) && rows.len() <= MAX_ROWS {
            rows.entry(row).or_default().insert(column, text);
        }
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since one stray cell far down would make a whole range take gigabytes.
        let mut cells = book.worksheet_cells_reader(sheet)?;
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = cell.get_position();
            put(row as usize, column as usize, &cell.get_value().clone().into());
        }
    } else {
        let range = book.worksheet_range(sheet)?;
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().for_each(|(row, column, value)| put(top as usize + row, left as usize + column, value));
    }
    Ok(rows.into_iter().map(|(row, cells)| Row { line: row + 1, cells, width: usize::MAX }).collect())
}
