//! A file as sheets of rows, whether it is delimited text, xlsx, xls, ods or a web page. What the rows mean is up to the caller.

mod collector;
mod delimited;
mod error;
mod html;
mod row;
mod workbook;

pub use delimited::{quotes_close, split};
pub use error::{Error, MAX_BYTES};
pub use row::{Cell, Row, column_letters, column_of_letters};

use super::text;

/// How a PDF, an RTF and an XML document begin. They are free of the zero bytes that give other such files away.
const DOCUMENT_STARTS: [&str; 3] = ["%PDF", "{\\rtf", "<?xml"];

pub struct Sheet {
    /// A text file is one sheet, with no name.
    pub name: Option<String>,
    /// Only the rows that have something in them.
    pub rows: Vec<Row>,
}

/// How much the best of some rows looks like the heading that the caller expects, or `None` if none does.
///
/// Several separators can split the same text, and the right one is that which yields such a heading.
pub type HeadingScore = fn(&[Row]) -> Option<u32>;

/// The visible sheets that have something in them, each cut off after `max_rows` rows.
///
/// The format is told from the content, since pasted text has no file name and a file's extension can be wrong.
pub fn read(file: &[u8], max_rows: usize, heading_score: HeadingScore) -> Result<Vec<Sheet>, Error> {
    let mut sheets = match open(file, max_rows)? {
        Content::Sheets(sheets) => sheets,
        Content::Text(text) => vec![Sheet { name: None, rows: delimited::read(&text, max_rows, heading_score)? }],
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(sheets)
}

/// What a file holds, for a caller that splits text in its own way.
pub enum Content {
    Sheets(Vec<Sheet>),
    /// With `\n` at the end of its lines.
    Text(String),
}

pub fn open(file: &[u8], max_rows: usize) -> Result<Content, Error> {
    let text = match file {
        _ if file.len() > MAX_BYTES => return Err(Error::TOO_LARGE),
        _ if workbook::is_workbook(file) => return workbook::read(file, max_rows).map(Content::Sheets),
        _ => text::decode(file, None),
    };
    if html::is_page(&text) {
        let tables = Some(html::read(&text)?.into_sheets(max_rows)).filter(|tables| !tables.is_empty());
        return tables.map(Content::Sheets).ok_or(Error::Unreadable);
    }
    if text.contains('\0') || DOCUMENT_STARTS.iter().any(|start| text.starts_with(start)) {
        return Err(Error::Unreadable);
    }
    Ok(Content::Text(text.replace("\r\n", "\n").replace('\r', "\n")))
}
