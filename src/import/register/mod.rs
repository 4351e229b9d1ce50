//! A seller's sheet: which cards went to whom.

mod cells;
mod headings;

use std::collections::HashMap;

use hall::{CardRanges, MAX_CARDS, Particulars, Problem, SaleStatus, Serial, Series, SheetRow};
use headings::{Column, Headings};

use super::sheet::{self, Row, Sheet};
use crate::words::Lang;

const FAULTS_NAMED: usize = 12;
/// Room for a row a card, and for titles and totals.
const MAX_ROWS: usize = MAX_CARDS as usize + 1000;

pub struct Fault {
    sheet: Option<String>,
    line: usize,
    cause: Cause,
}

enum Cause {
    Sheet(sheet::Error),
    NoHeadings,
    TwoColumns([String; 2]),
    NoRows,
    TooManyRows,
    Cell(Problem),
    Status(String),
    NoCards,
    Twice { card: u32, line: usize },
}

/// Every sheet of a workbook that has the headings, as a treasurer keeps one for each class. Any fault refuses the whole.
pub fn read(file: &[u8], series: &Series) -> Result<Vec<SheetRow>, Vec<Fault>> {
    let whole = |cause| vec![Fault { sheet: None, line: 0, cause }];
    let sheets = sheet::read(file, MAX_ROWS + 1, |rows| Headings::find(rows).map(|it| it.columns.len() as u32));
    let mut reading = Reading { series, rows: Vec::new(), seen: HashMap::new(), faults: Vec::new() };
    let mut has_headings = false;
    for sheet in sheets.map_err(|error| whole(Cause::Sheet(error)))? {
        if sheet.rows.len() > MAX_ROWS {
            return Err(whole(Cause::TooManyRows));
        }
        has_headings |= reading.read_sheet(&sheet).is_some();
    }
    match reading {
        _ if !has_headings => Err(whole(Cause::NoHeadings)),
        Reading { faults, .. } if !faults.is_empty() => Err(faults),
        Reading { rows, .. } if rows.is_empty() => Err(whole(Cause::NoRows)),
        Reading { rows, .. } => Ok(rows),
    }
}

struct Reading<'a> {
    series: &'a Series,
    rows: Vec<SheetRow>,
    /// The line that named each card, and the index of its row.
    seen: HashMap<u32, (usize, usize)>,
    faults: Vec<Fault>,
}

impl Reading<'_> {
    fn read_sheet(&mut self, Sheet { name, rows }: &Sheet) -> Option<()> {
        let mut headings = Headings::find(rows)?;
        if let Err(both) = headings.settle() {
            self.faults.push(Fault { sheet: name.clone(), line: headings.row.line, cause: Cause::TwoColumns(both) });
            return Some(());
        }
        for row in headings.below.iter().filter(|row| !row.texts().eq(headings.row.texts())) {
            if let Err(cause) = self.read_row(row, &headings) {
                self.faults.push(Fault { sheet: name.clone(), line: row.line, cause });
            }
            if self.faults.len() >= FAULTS_NAMED {
                break;
            }
        }
        Some(())
    }

    fn read_row(&mut self, row: &Row, headings: &Headings) -> Result<(), Cause> {
        let texts = |column| headings.places(column).map(|place| row.text(place)).filter(|cell| !cells::is_blank(cell));
        let text = |column| texts(column).next().map(cells::as_typed).unwrap_or_default();
        let (cards, last, serial) = (text(Column::Cards), text(Column::Last), text(Column::Serial));
        if serial.is_empty() && row.texts().any(cells::is_total) {
            return Ok(());
        }
        let mut holder = texts(Column::Surname).fold(text(Column::Buyer), |name, surname| format!("{name} {surname}"));
        let mut status = status_of(row, headings)?;
        // "Devuelto" may stand where a buyer would.
        if let (None, Ok(Some(said @ (SaleStatus::Returned | SaleStatus::Unsold)))) = (status, cells::status(&holder)) {
            (status, holder) = (Some(said), String::new());
        }
        let particulars =
            Particulars::new(&holder, &text(Column::Contact), &text(Column::Seller)).map_err(Cause::Cell)?;
        if cards.is_empty() && serial.is_empty() {
            return if particulars.holder.is_none() && status.is_none() { Ok(()) } else { Err(Cause::NoCards) };
        }
        let typed = if last.is_empty() { cards } else { format!("{cards}-{last}") };
        let new = SheetRow { numbers: self.numbers(&typed, &serial).map_err(Cause::Cell)?, status, particulars };
        let mut is_new = false;
        for card in new.numbers.numbers() {
            let (line, index) = *self.seen.entry(card).or_insert((row.line, self.rows.len()));
            match self.rows.get(index) {
                Some(old) if (old.status, &old.particulars) != (new.status, &new.particulars) => {
                    return Err(Cause::Twice { card, line });
                }
                old => is_new |= old.is_none(),
            }
        }
        self.rows.extend(is_new.then_some(new));
        Ok(())
    }

    /// A serial says which series it is of, so a sheet for other cards is noticed.
    fn numbers(&self, typed: &str, serial: &str) -> hall::Result<CardRanges> {
        match if serial.is_empty() { typed } else { serial }.parse::<Serial>() {
            Ok(found) if found.series == self.series.id && (typed.is_empty() || serial.is_empty()) => {
                self.series.read_numbers(&found.number.to_string())
            }
            Ok(found) if found.series != self.series.id && (!serial.is_empty() || typed.len() > 9) => {
                Err(Problem::SerialOfOtherSeries { series: found.series.to_string() })
            }
            Err(problem) if typed.is_empty() => Err(problem),
            _ => self.series.read_numbers(typed),
        }
    }
}

/// What its columns of status agree on. A card that came back was sold or not before that.
fn status_of(row: &Row, headings: &Headings) -> Result<Option<SaleStatus>, Cause> {
    let unclear = |cell: &str| Cause::Status(cell.chars().take(40).collect());
    let mut found = None;
    for &(column, place) in &headings.columns {
        let cell = row.text(place);
        match (column, cells::status(cell)) {
            (Column::Status | Column::Returned, Err(_)) => return Err(unclear(cell)),
            (Column::Returned, Ok(Some(SaleStatus::Sold)))
            | (Column::Status | Column::Returned, Ok(Some(SaleStatus::Returned))) => {
                return Ok(Some(SaleStatus::Returned));
            }
            (Column::Status, Ok(Some(status))) if *found.get_or_insert(status) != status => return Err(unclear(cell)),
            _ => {}
        }
    }
    Ok(found)
}

impl Fault {
    pub fn in_words(&self, lang: Lang) -> String {
        let cause = match &self.cause {
            Cause::Sheet(error) => return error.in_words(lang),
            Cause::NoHeadings => return t!(lang, "sheet-no-headings"),
            Cause::NoRows => return t!(lang, "sheet-no-rows"),
            Cause::TooManyRows => return t!(lang, "sheet-too-many-rows", max = MAX_ROWS),
            Cause::TwoColumns([first, second]) => t!(lang, "sheet-two-columns", first = first, second = second),
            Cause::Cell(problem) => lang.problem(problem),
            Cause::Status(text) => t!(lang, "sheet-status-unknown", text = text),
            Cause::NoCards => t!(lang, "sheet-no-cards"),
            Cause::Twice { card, line } => {
                t!(lang, "sheet-card-twice", card = card.to_string(), line = line.to_string())
            }
        };
        match &self.sheet {
            Some(sheet) => t!(lang, "sheet-fault-in", sheet = sheet, line = self.line.to_string(), cause = cause),
            None => t!(lang, "sheet-fault", line = self.line.to_string(), cause = cause),
        }
    }
}
