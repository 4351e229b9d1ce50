//! The table of people within one sheet.

use hall::MAX_CARDS;

use super::captions::is_not_a_person;
use super::choices::{Role, SheetChoices};
use super::columns::Columns;
use super::entry::{Entry, Written};
use super::heading::{self, Heading};
use super::remark::{Remark, Remarks, row_excerpt};
use super::rows::{self, Verdict};
use crate::import::sheet::Row;

/// A list with more rows than this cannot fit in a series, even if the first are titles.
pub const MAX_ROWS: usize = MAX_CARDS as usize + heading::ROWS_SEARCHED;

/// How a sheet was read.
pub struct Table {
    columns: Columns,
    /// One for each of the sheet's rows.
    pub rows: Vec<RowReading>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum RowReading {
    Heading,
    LeftOut {
        doubtful: bool,
    },
    /// The row's people, as a range of the list's entries.
    Read {
        entries: std::ops::Range<usize>,
        doubtful: bool,
    },
    Faulty,
}

impl Table {
    /// Adds its people to `entries`, and to `remarks` every row that is left out or cannot be used.
    pub fn read(all: &[Row], choices: &SheetChoices, entries: &mut Vec<Entry>, remarks: &mut Remarks) -> Self {
        let heading = Heading::find(all);
        let (top, above) =
            heading.as_ref().map_or_else(|| rows::title(all), |heading| (heading.rows.end, Verdict::LeftOut));
        let heading_rows = heading.as_ref().map_or(0..0, |heading| heading.rows.clone());
        let may_be_person = |index: usize, row: &Row| {
            let repeats_heading = all[heading_rows.clone()].iter().any(|heading| heading.cells == row.cells);
            choices
                .rows
                .get(&row.line)
                .copied()
                .unwrap_or_else(|| index >= top && !repeats_heading && !is_not_a_person(row))
        };
        let (indexes, body): (Vec<usize>, Vec<&Row>) =
            all.iter().enumerate().filter(|&(index, row)| may_be_person(index, row)).unzip();
        match all.get(heading_rows.start).filter(|_| heading.is_some()) {
            Some(row)
                if heading.as_ref().is_some_and(|heading| heading.is_known) || choices.rows.contains_key(&row.line) =>
            {
                remarks.notes.push(Remark::Heading { line: row.line, text: row_excerpt(row) });
            }
            Some(row) => remarks.doubts.push(Remark::MaybeHeading { line: row.line, text: row_excerpt(row) }),
            None => remarks.notes.extend(body.first().map(|row| Remark::NoHeading { text: row_excerpt(row) })),
        }
        // With no rows to judge by, nothing can be said of the columns.
        let (mut unsaid, faults) = (Remarks::default(), remarks.faults.len());
        let columns =
            Columns::choose(heading.as_ref(), &body, choices, if body.is_empty() { &mut unsaid } else { remarks });
        let is_clear = remarks.faults.len() == faults;

        let mut verdicts: Vec<Verdict> =
            (0..all.len()).map(|index| if index < top { above } else { Verdict::LeftOut }).collect();
        let judged = if is_clear { rows::judge(&body, all, &columns) } else { vec![Verdict::Person; body.len()] };
        indexes.into_iter().zip(judged).for_each(|(index, verdict)| verdicts[index] = verdict);
        let mut reading = |(index, (row, verdict)): (usize, (&Row, Verdict))| {
            let chosen = choices.rows.get(&row.line).map(|&read| if read { Verdict::Person } else { Verdict::LeftOut });
            match chosen.unwrap_or(verdict) {
                verdict if verdict.is_read() && !is_clear => RowReading::Read { entries: 0..0, doubtful: false },
                verdict if verdict.is_read() => read_row(row, &columns, verdict == Verdict::Odd, entries, remarks),
                _ if heading_rows.contains(&index) => RowReading::Heading,
                verdict => leave_out(row, verdict == Verdict::Doubtful, remarks),
            }
        };
        let rows = all.iter().zip(verdicts).enumerate().map(&mut reading).collect();
        Self { columns, rows }
    }

    pub fn role(&self, column: usize) -> Role {
        self.columns.role(column)
    }

    /// Whether a row has several people, side by side.
    pub fn is_side_by_side(&self) -> bool {
        self.columns.several
    }
}

fn leave_out(row: &Row, doubtful: bool, remarks: &mut Remarks) -> RowReading {
    let said = if doubtful { &mut remarks.doubts } else { &mut remarks.notes };
    said.push(Remark::Skipped { line: row.line, text: row_excerpt(row) });
    RowReading::LeftOut { doubtful }
}

/// A bad row is added to the faults, so that all of them are reported at once.
fn read_row(
    row: &Row,
    columns: &Columns,
    doubtful: bool,
    entries: &mut Vec<Entry>,
    remarks: &mut Remarks,
) -> RowReading {
    let (first, line) = (entries.len(), row.line);
    let people = Written::all_in(row, columns).into_iter();
    for person in people.filter(|person| !(columns.several && person.name.is_empty() && person.cards.is_empty())) {
        match person.check(row, columns) {
            Ok(Entry { name, cards: 0 }) => remarks.notes.push(Remark::NoCards { line, text: name.to_string() }),
            Ok(entry) => entries.push(entry),
            Err(fault) => {
                remarks.faults.push(fault);
                return RowReading::Faulty;
            }
        }
    }
    remarks.doubts.extend(doubtful.then(|| Remark::Odd { line, text: row_excerpt(row) }));
    RowReading::Read { entries: first..entries.len(), doubtful }
}
