//! Name lists as people have them. Whatever is passed over or cannot be used is said, with its line.

mod columns;
mod decode;
mod delimited;
mod heading;
mod workbook;

use std::collections::BTreeMap;

use hall::{Holder, MAX_CARDS, Name, Problem};
use serde::Serialize;

use columns::{Columns, is_furniture};

use crate::lang::Lang;

/// The largest file, in megabytes.
pub const MAX_MB: usize = 10;
pub const MAX_BYTES: usize = MAX_MB << 20;

#[derive(Default)]
pub struct NameList {
    pub entries: Vec<Entry>,
    /// How the list was read.
    pub notes: Vec<Remark>,
    /// Why it cannot be used.
    pub faults: Vec<Remark>,
}

pub struct Entry {
    pub name: Name,
    pub cards: u32,
}

/// Worded by the message `names-{code}`.
#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    Heading { line: usize, text: String },
    NoHeading { text: String },
    NamesFrom { columns: String },
    CardsFrom { column: String },
    OneEach,
    ColumnsUnused { columns: String },
    SheetsUnused { sheet: String, others: String },
    Skipped { line: usize, text: String },
    NoCards { line: usize, text: String },

    TooLarge { max: usize },
    TooLargeUnzipped { max: usize },
    TooFull { max: usize },
    Unreadable,
    Empty,
    HeadingNeeded,
    NameMissing { line: usize, text: String },
    Garbled { line: usize, text: String },
    CountUnreadable { line: usize, text: String, max: u32 },
    TooManyCells { line: usize, text: String },
    QuoteUnclosed { line: usize },
    BadName { line: usize, text: String, problem: Problem },
    TooManyCards,
}

/// A line of text or a row of a sheet, with something in it.
struct Row {
    line: usize,
    /// Those that are not blank, by column.
    cells: BTreeMap<usize, String>,
    /// How many cells it has, blank ones included. A sheet's rows have no end.
    width: usize,
}

/// More rows than this cannot fit in a series, even with a title above them.
const MAX_ROWS: usize = MAX_CARDS as usize + heading::SEARCHED;
/// Of those with anything in them. Each takes some 100 bytes to hold, however little it took in the file.
const MAX_CELLS: usize = 1_000_000;

impl NameList {
    /// Tells a workbook from text by what is in it, whatever the file is called.
    pub fn read(file: &[u8]) -> Self {
        let mut list = Self::default();
        match list.take_file(file) {
            Err(fault) => list.faults.push(fault),
            Ok(()) if list.cards() > MAX_CARDS => list.faults.push(Remark::TooManyCards),
            Ok(()) if list.entries.is_empty() && list.faults.is_empty() => list.faults.push(Remark::Empty),
            Ok(()) => {}
        }
        list
    }

    pub fn cards(&self) -> u32 {
        self.entries.iter().fold(0, |total, entry| total.saturating_add(entry.cards))
    }

    pub fn holders(&self) -> Vec<Holder> {
        self.entries.iter().map(|entry| Holder { name: Some(entry.name.clone()), cards: entry.cards }).collect()
    }

    /// "3 nombres y 6 cartones".
    pub fn summary(&self, lang: Lang) -> String {
        t!(lang, "names-summary", names = self.entries.len(), cards = self.cards())
    }

    fn take_file(&mut self, file: &[u8]) -> Result<(), Remark> {
        let mut rows = match file {
            _ if file.len() > MAX_BYTES => return Err(Remark::TooLarge { max: MAX_MB }),
            _ if workbook::is_one(file) => workbook::rows(file, &mut self.notes)?,
            _ => delimited::rows(&decode::text(file)?)?,
        };
        if rows.len() > MAX_ROWS {
            return Err(Remark::TooManyCards);
        }
        let above: Vec<Row> = rows.drain(..heading::find(&rows).map_or(0, |(index, _)| index + 1)).collect();
        let heading = above.last();
        let (furniture, body): (Vec<Row>, Vec<Row>) = rows.into_iter().partition(|row| is_furniture(row, heading));
        self.notes.extend(above[..above.len().saturating_sub(1)].iter().map(Row::skipped));
        self.notes.push(match heading {
            Some(heading) => Remark::Heading { line: heading.line, text: heading.excerpt() },
            None => Remark::NoHeading { text: body.first().map(Row::excerpt).unwrap_or_default() },
        });
        self.notes.extend(furniture.iter().map(Row::skipped));
        if !body.is_empty() {
            let columns = Columns::of(heading, &body)?;
            self.notes.extend(columns.remarks(&body));
            body.iter().for_each(|row| self.take_row(row, &columns));
        }
        Ok(())
    }

    fn take_row(&mut self, row: &Row, columns: &Columns) {
        match columns.entry(row) {
            Ok(entry) if entry.cards == 0 => {
                self.notes.push(Remark::NoCards { line: row.line, text: entry.name.to_string() })
            }
            Ok(entry) => self.entries.push(entry),
            Err(fault) => self.faults.push(fault),
        }
    }
}

impl Remark {
    const TOO_FULL: Self = Self::TooFull { max: MAX_CELLS };

    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::BadName { problem, .. } => format!("{} {}", lang.coded("names", self), lang.problem(problem)),
            Self::TooManyCards => lang.problem(&Problem::TooManyCards { max: MAX_CARDS }),
            _ => lang.coded("names", self),
        }
    }
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", |cell| cell.trim())
    }

    fn excerpt(&self) -> String {
        excerpt(&self.cells.values().map(|cell| cell.trim()).collect::<Vec<_>>().join(" · "))
    }

    fn skipped(&self) -> Remark {
        Remark::Skipped { line: self.line, text: self.excerpt() }
    }
}

/// Enough of some text to know it by.
fn excerpt(text: &str) -> String {
    text.char_indices().nth(70).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}'))
}
