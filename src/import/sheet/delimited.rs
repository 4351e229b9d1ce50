//! CSV, TSV and pasted text as rows.

use csv_core::ReadFieldResult;

use super::HeadingScore;
use super::error::{Error, MAX_CELLS};
use super::row::{Cell, Row, is_blank};

/// Of separators that fit equally well, the last is taken. The comma is first, as the likeliest to be part of a cell.
const SEPARATORS: [u8; 4] = *b",|;\t";
/// How many rows each separator is tried on.
const SAMPLE_ROWS: usize = 200;

/// Splits at the separator that yields the best heading or, failing that, the most rows of several cells.
pub fn read(text: &str, max_rows: usize, heading_score: HeadingScore) -> Result<Vec<Row>, Error> {
    let fit = |&separator: &u8| {
        let sample: Vec<Row> = split(text, separator).take(SAMPLE_ROWS).flatten().collect();
        (heading_score(&sample), sample.iter().filter(|row| row.width > 1).count())
    };
    let separator = SEPARATORS.into_iter().max_by_key(fit).unwrap_or(b',');
    split(text, separator).take(max_rows).collect()
}

pub fn split(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, Error>> {
    let parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
    let mut records = Records { parser, separator, rest: text.as_bytes(), filled: 0 };
    // A line such as `sep=;` tells Excel the separator, and is not data.
    std::iter::from_fn(move || records.next_row().transpose())
        .filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty() || row.text(0).starts_with("sep=")))
}

/// Read a field at a time: the `csv` crate's whole records take memory for every blank cell.
struct Records<'a> {
    parser: csv_core::Reader,
    separator: u8,
    rest: &'a [u8],
    filled: usize,
}

impl Records<'_> {
    fn next_row(&mut self) -> Result<Option<Row>, Error> {
        let start = self.rest;
        // The parser skips empty lines, and its count is from before them.
        let line = self.parser.line() as usize + start.iter().take_while(|&&byte| byte == b'\n').count();
        let (mut row, mut field, mut piece) = (Row { line, cells: Vec::new(), width: 0 }, Vec::new(), [0; 256]);
        let mut has_break = false;
        loop {
            let (outcome, read, written) = self.parser.read_field(self.rest, &mut piece);
            self.rest = &self.rest[read..];
            field.extend_from_slice(&piece[..written]);
            let ends_row = match outcome {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::End => return Ok(None),
                ReadFieldResult::Field { record_end } => record_end,
            };
            let text = String::from_utf8_lossy(&field);
            has_break |= text.contains('\n');
            if !is_blank(&text) {
                self.filled += 1;
                row.cells.push(Cell { column: row.width, text: text.into_owned() });
            }
            row.width += 1;
            field.clear();
            if self.filled > MAX_CELLS {
                return Err(Error::TOO_MANY_CELLS);
            }
            if ends_row {
                let source = &start[..start.len() - self.rest.len()];
                let is_whole = !has_break || quotes_close(source, self.separator);
                return if is_whole { Ok(Some(row)) } else { Err(Error::QuoteUnclosed { line }) };
            }
        }
    }
}

/// Whether every quoted part of a record ends where its cell does. The parser reports no unclosed quote: it takes the
/// lines below as part of the cell, up to the next quote or the end of the file.
pub fn quotes_close(source: &[u8], separator: u8) -> bool {
    let pieces = source.split(|&byte| byte == b'"');
    let ends_a_cell = |after: &[u8]| after.first().is_none_or(|next| [separator, b'\n'].contains(next));
    pieces.clone().count() % 2 == 1 && pieces.skip(2).step_by(2).all(ends_a_cell)
}
