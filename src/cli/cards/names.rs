//! A list of names on the command line: the options that correct how it is read, and what is said about it.

use std::path::Path;

use clap::ValueEnum;

use crate::cli::common::files::{self, printable_path};
use crate::cli::common::output::{eprint, print};
use crate::cli::common::{Failure, Outcome};
use crate::export::pdf::unprintable_warning;
use crate::import::names::{self, Choice, NameList, Remark, Role};
use crate::import::sheet::{self, Sheet, column_of_letters};
use crate::words::{Lang, printable};

/// A column or a row may have its sheet before it, as in a spreadsheet: `3A!7`. Without one it is of every sheet.
#[derive(clap::Args)]
pub struct Reading {
    #[arg(long, value_name = "SHEET", conflicts_with_all = ["count", "series", "stored"])]
    sheet: Vec<String>,
    #[arg(long, conflicts_with_all = ["count", "series", "stored", "sheet"])]
    all_sheets: bool,
    #[arg(long, value_name = "B=name", value_delimiter = ',', conflicts_with_all = ["count", "series", "stored"])]
    column: Vec<String>,
    #[arg(long, value_name = "3,7-9", value_delimiter = ',', conflicts_with_all = ["count", "series", "stored"])]
    skip_rows: Vec<String>,
    #[arg(long, value_name = "3,7-9", value_delimiter = ',', conflicts_with_all = ["count", "series", "stored"])]
    take_rows: Vec<String>,
    #[arg(long, value_name = "one|several", conflicts_with_all = ["count", "series", "stored"])]
    people_per_row: Option<PerRow>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum PerRow {
    One,
    Several,
}

impl Reading {
    /// Prints how the list was read to standard error. One bad row refuses the whole list.
    pub fn read(&self, file: &Path, lang: Lang) -> Outcome<NameList> {
        let bytes = files::read(file, sheet::MAX_BYTES)
            .map_err(|error| files::failure(lang, "file-unreadable", file, &error))?;
        let refusal = |causes: String| {
            Failure::Message(format!("{causes}\n{}", t!(lang, "names-refused", file = printable_path(file))))
        };
        let sheets = names::sheets(&bytes).map_err(|fault| refusal(fault.in_words(lang)))?;
        let choices = self.choices(&sheets, lang)?;
        let list = NameList::read(sheets, &choices);
        let in_words = |remarks: &[Remark]| remarks.iter().map(|remark| remark.in_words(lang)).collect::<Vec<_>>();
        in_words(&list.remarks.notes).iter().for_each(|note| eprint(note));
        in_words(&list.remarks.doubts)
            .iter()
            .for_each(|doubt| eprint(&format!("{} {doubt}", t!(lang, "names-warning"))));
        if !list.remarks.faults.is_empty() {
            return Err(refusal(format!(
                "{}\n{}",
                in_words(&list.remarks.faults).join("\n"),
                t!(lang, "names-options")
            )));
        }
        if !list.remarks.doubts.is_empty() {
            eprint(&t!(lang, "names-options"));
        }
        Ok(list)
    }

    fn choices(&self, sheets: &[Sheet], lang: Lang) -> Outcome<Vec<Choice>> {
        let mut choices = Vec::new();
        let chosen = self.sheet.iter().map(|name| find_sheet(sheets, name, lang)).collect::<Outcome<Vec<_>>>()?;
        for sheet in 0..sheets.len() {
            let is_said = self.all_sheets || !chosen.is_empty();
            choices.extend(is_said.then(|| Choice::Sheet { sheet, read: self.all_sheets || chosen.contains(&sheet) }));
            choices.extend(
                self.people_per_row.map(|people| Choice::SideBySide { sheet, several: people == PerRow::Several }),
            );
        }
        for typed in &self.column {
            let (within, said) = placed(sheets, typed, lang)?;
            let read = |(letters, role): (&str, &str)| {
                column_of_letters(letters.trim()).zip(Role::from_str(role.trim(), true).ok())
            };
            let unreadable = || Failure::Usage(t!(lang, "names-bad-column", text = printable(typed)));
            let (column, role) = said.split_once('=').and_then(read).ok_or_else(unreadable)?;
            choices.extend(within.into_iter().map(|sheet| Choice::Column { sheet, column, role }));
        }
        for (typed, read) in
            self.skip_rows.iter().map(|rows| (rows, false)).chain(self.take_rows.iter().map(|rows| (rows, true)))
        {
            let (within, said) = placed(sheets, typed, lang)?;
            let (first, last) = said.split_once('-').unwrap_or((said, said));
            let lines = first.trim().parse().unwrap_or(usize::MAX)..=last.trim().parse().unwrap_or(0);
            let before = choices.len();
            for sheet in within {
                let rows = sheets[sheet].rows.iter().filter(|row| lines.contains(&row.line));
                choices.extend(rows.map(|row| Choice::Row { sheet, line: row.line, read }));
            }
            if choices.len() == before {
                return Err(Failure::Usage(t!(lang, "names-bad-rows", text = printable(typed))));
            }
        }
        Ok(choices)
    }
}

/// The sheets that an option is about, and the rest of it.
fn placed<'a>(sheets: &[Sheet], typed: &'a str, lang: Lang) -> Outcome<(Vec<usize>, &'a str)> {
    Ok(match typed.rsplit_once('!') {
        Some((name, rest)) => (vec![find_sheet(sheets, name, lang)?], rest),
        None => ((0..sheets.len()).collect(), typed),
    })
}

/// By its name, or else by its place among those that have something in them, from 1.
fn find_sheet(sheets: &[Sheet], typed: &str, lang: Lang) -> Outcome<usize> {
    let names: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_deref().unwrap_or("1")).collect();
    let by_name = names.iter().position(|name| hall::Name::key_of(name) == hall::Name::key_of(typed));
    let by_place = || typed.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < sheets.len());
    let unknown =
        || Failure::Usage(t!(lang, "names-bad-sheet", text = printable(typed), sheets = printable(&names.join(", "))));
    by_name.or_else(by_place).ok_or_else(unknown)
}

pub fn preview(list: &NameList, lang: Lang) -> Outcome {
    list.entries.iter().try_for_each(|entry| print(&format!("{:>6}  {}", entry.cards, entry.name)))?;
    unprintable_warning(lang, list.entries.iter().map(|entry| &*entry.name)).inspect(|warning| eprint(warning));
    print(&list.summary(lang))
}
