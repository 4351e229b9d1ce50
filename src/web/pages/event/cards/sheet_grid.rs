//! A list's sheets as a spreadsheet shows them. Each control sends one [`Choice`], in the field `choose`.

use std::collections::BTreeSet;

use maud::{Markup, html};

use crate::import::names::{Choice, Entry, NameList, Role, RowReading, Table, excerpt};
use crate::import::sheet::{Row, Sheet, column_letters};
use crate::words::{Lang, printable};

/// How many rows are shown, over all the sheets. As many again may follow if they are faulty, doubtful or left out.
const ROWS: usize = 1000;
/// How many unused columns are shown.
const COLUMNS: usize = 30;
/// How many of a row's people are named.
const PEOPLE: usize = 30;

pub fn sheets(lang: Lang, list: &NameList) -> Markup {
    let read =
        list.sheets.iter().enumerate().filter_map(|(index, (sheet, table))| Some((index, sheet, table.as_ref()?)));
    let rows = ROWS / read.clone().count().max(1);
    let name = |sheet: &Sheet| excerpt(&printable(sheet.name.as_deref().unwrap_or_default()));
    html! {
        @if list.sheets.len() > 1 {
            .row.sheet-tabs role="group" aria-label=(t!(lang, "cards-sheets")) {
                span.dim { (t!(lang, "cards-sheets")) }
                @for (index, (sheet, table)) in list.sheets.iter().enumerate() {
                    (toggle(&name(sheet), table.is_some(), Choice::Sheet { sheet: index, read: table.is_none() }, &format!("sheet-{index}")))
                }
            }
        }
        @for (index, sheet, table) in read {
            section.panel {
                @if list.sheets.len() > 1 { h2 { (name(sheet)) } }
                (Grid { lang, index, sheet, table, entries: &list.entries }.draw(rows))
            }
        }
    }
}

fn json(choice: Choice) -> String {
    serde_json::to_string(&choice).unwrap_or_default()
}

fn toggle(label: &str, is_on: bool, choice: Choice, id: &str) -> Markup {
    html! { button.toggle id=(id) name="choose" value=(json(choice)) aria-pressed=(is_on) { (label) } }
}

struct Grid<'a> {
    lang: Lang,
    index: usize,
    sheet: &'a Sheet,
    table: &'a Table,
    entries: &'a [Entry],
}

impl Grid<'_> {
    fn draw(&self, limit: usize) -> Markup {
        let (lang, sheet) = (self.lang, self.index);
        let all = self.sheet.rows.iter().zip(&self.table.rows);
        let needs_a_look =
            |(_, reading): &(&Row, &RowReading)| !matches!(reading, RowReading::Read { doubtful: false, .. });
        let rows: Vec<_> = all.clone().take(limit).chain(all.skip(limit).filter(needs_a_look).take(limit)).collect();
        let filled: BTreeSet<usize> = rows.iter().flat_map(|(row, _)| &row.cells).map(|cell| cell.column).collect();
        let (unused, used): (Vec<usize>, Vec<usize>) =
            filled.iter().partition(|&&column| self.table.role(column) == Role::Unused);
        let columns: BTreeSet<usize> = unused.into_iter().take(COLUMNS).chain(used.into_iter().take(COLUMNS)).collect();
        let several = self.table.is_side_by_side();
        html! {
            p.dim { (t!(lang, "cards-grid-detail")) }
            @if filled.len() > 1 {
                .row.per-row role="group" aria-label=(t!(lang, "cards-per-row")) {
                    span.dim { (t!(lang, "cards-per-row")) }
                    (toggle(&t!(lang, "cards-per-row-one"), !several, Choice::SideBySide { sheet, several: false }, &format!("one-{sheet}")))
                    (toggle(&t!(lang, "cards-per-row-several"), several, Choice::SideBySide { sheet, several: true }, &format!("several-{sheet}")))
                }
            }
            .scrolls-across tabindex="0" {
                table.sheet-grid {
                    thead {
                        tr {
                            th scope="col" { (t!(lang, "cards-grid-line")) }
                            th.result scope="col" { (t!(lang, "cards-grid-result")) }
                            @for &column in &columns { th scope="col" { (self.role_picker(column)) } }
                        }
                    }
                    tbody { @for (row, reading) in &rows { (self.row(row, reading, &columns)) } }
                }
            }
            @if rows.len() < self.sheet.rows.len() { p { "… " (t!(lang, "and-more", count = self.sheet.rows.len() - rows.len())) } }
        }
    }

    /// The option that already holds has no value, so a form that is sent with it chooses nothing.
    fn role_picker(&self, column: usize) -> Markup {
        let (lang, sheet, now) = (self.lang, self.index, self.table.role(column));
        html! {
            label.field.used[now != Role::Unused] {
                span { (t!(lang, "cards-grid-column", letters = column_letters(column))) }
                select id={ "column-" (sheet) "-" (column) } name="choose" {
                    @for role in Role::ALL {
                        @let value = if role == now { String::new() } else { json(Choice::Column { sheet, column, role }) };
                        option value=(value) selected[role == now] { (t!(lang, format!("cards-role-{}", role.id()))) }
                    }
                }
            }
        }
    }

    fn row(&self, row: &Row, reading: &RowReading, columns: &BTreeSet<usize>) -> Markup {
        let (lang, sheet, line) = (self.lang, self.index, row.line);
        let is_read = matches!(reading, RowReading::Read { .. } | RowReading::Faulty);
        let is_doubtful =
            matches!(reading, RowReading::Read { doubtful: true, .. } | RowReading::LeftOut { doubtful: true });
        html! {
            tr.left-out[!is_read].heading[*reading == RowReading::Heading].doubtful[is_doubtful].faulty[*reading == RowReading::Faulty] {
                th scope="row" {
                    button.take id={ "row-" (sheet) "-" (line) } role="checkbox" aria-checked=(is_read) name="choose"
                        value=(json(Choice::Row { sheet, line, read: !is_read })) aria-label=(t!(lang, "cards-grid-take", line = line)) { (line) }
                }
                td.result {
                    @match reading {
                        RowReading::Heading => em { (t!(lang, "cards-grid-heading")) },
                        RowReading::LeftOut { .. } => em { (t!(lang, "cards-grid-left-out")) },
                        RowReading::Faulty => em { (t!(lang, "cards-grid-faulty")) },
                        RowReading::Read { entries, .. } => @for entry in self.entries[entries.clone()].iter().take(PEOPLE) {
                            p.holder { strong { (entry.name) } " " span { "×" (lang.number(entry.cards.into())) } }
                        },
                    }
                    @if is_doubtful { " " small.badge { (t!(lang, "cards-grid-doubtful")) } }
                }
                @for &column in columns { td.used[self.table.role(column) != Role::Unused] { (printable(&excerpt(row.text(column)))) } }
            }
        }
    }
}
