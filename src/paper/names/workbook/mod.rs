//! The rows of an xlsx, xls or ods file.

mod book;
mod excel;
mod ods;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{MAX_ROWS, Remark, Row, excerpt, heading};
use book::Sheet;

const MAX_UNZIPPED_MB: usize = 100;
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_one(file: &[u8]) -> bool {
    file.starts_with(ZIP) || file.starts_with(OLD_EXCEL)
}

/// Of the first visible sheet with a heading, or else the first with anything in it.
pub fn rows(file: &[u8], notes: &mut Vec<Remark>) -> Result<Vec<Row>, Remark> {
    let mut sheets = filled_sheets(file)?;
    if sheets.is_empty() {
        return Err(Remark::Empty);
    }
    let has_heading = |sheet: &Sheet| heading::find(&sheet.rows(heading::SEARCHED)).is_some();
    let chosen = sheets.remove(sheets.iter().position(has_heading).unwrap_or(0));
    if !sheets.is_empty() {
        let others: Vec<String> = sheets.into_iter().map(|sheet| sheet.name).collect();
        notes.push(Remark::SheetsUnused { sheet: excerpt(&chosen.name), others: excerpt(&others.join(", ")) });
    }
    Ok(chosen.rows(MAX_ROWS + 1))
}

fn filled_sheets(file: &[u8]) -> Result<Vec<Sheet>, Remark> {
    if file.starts_with(OLD_EXCEL) {
        return excel::read_xls(file);
    }
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(unreadable)?;
    if !unzips_within_limit(&mut archive).map_err(unreadable)? {
        return Err(Remark::TooLargeUnzipped { max: MAX_UNZIPPED_MB });
    }
    archive.by_name("content.xml").map_or_else(|_| excel::read_xlsx(file), ods::read)
}

/// The sizes that an archive declares refuse most files at once. Unzipping it shows whether they are true.
fn unzips_within_limit(archive: &mut ZipArchive<Cursor<&[u8]>>) -> io::Result<bool> {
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

fn unreadable(_cause: impl std::error::Error) -> Remark {
    Remark::Unreadable
}
