//! Which columns hold the name and the number of cards, and reading a row by them.

use std::collections::{BTreeMap, BTreeSet};

use hall::{MAX_CARDS, Name};

use super::heading::{self, Role};
use super::{Entry, Remark, Row, excerpt};

pub struct Columns<'a> {
    heading: Option<&'a Row>,
    /// The parts of the name, in order.
    name: Vec<usize>,
    cards: Option<usize>,
}

impl<'a> Columns<'a> {
    pub fn of(heading: Option<&'a Row>, body: &[Row]) -> Result<Self, Remark> {
        let Some(heading) = heading.filter(|heading| heading::divides(heading)) else {
            return Self::guessed(body, heading.is_some());
        };
        let roles: Vec<(usize, Role)> = heading::roles(heading).collect();
        let all = |wanted: Role| roles.iter().filter(move |(_, role)| *role == wanted).map(|&(column, _)| column);
        let best = |ranked: &[Role]| ranked.iter().find_map(|&role| all(role).next());
        let cards = best(&[Role::Cards, Role::SomeCards]);
        let mut name: Vec<usize> = match best(&[Role::FullName]) {
            Some(column) => vec![column],
            None => {
                let first = best(&[Role::Name, Role::Person, Role::SomeName]);
                first.into_iter().chain(all(Role::MiddleName)).chain(all(Role::Surname)).collect()
            }
        };
        if name.is_empty() {
            // "Familia, Cartones"
            name.extend(
                kinds(body).into_iter().find(|&(column, numeric)| !numeric && Some(column) != cards).map(|kind| kind.0),
            );
        }
        if name.is_empty() { Err(Remark::HeadingNeeded) } else { Ok(Self { heading: Some(heading), name, cards }) }
    }

    /// With no heading: a name in one or two parts, perhaps after a row's number, and then perhaps its cards.
    fn guessed(body: &[Row], said_to_be_names: bool) -> Result<Self, Remark> {
        let kinds = kinds(body);
        let mut name: Vec<usize> = kinds.iter().filter(|(_, numeric)| !**numeric).map(|(&column, _)| column).collect();
        if name.is_empty() && said_to_be_names {
            name.extend(kinds.keys().next());
        }
        let after: Vec<usize> = kinds.into_keys().filter(|column| Some(column) > name.last()).collect();
        if !(1..=2).contains(&name.len()) || after.len() > 1 || name.windows(2).any(|pair| pair[1] - pair[0] > 1) {
            return Err(Remark::HeadingNeeded);
        }
        Ok(Self { heading: None, name, cards: after.first().copied() })
    }

    pub fn remarks(&self, body: &[Row]) -> Vec<Remark> {
        let label = |column: usize| match self.heading.map_or("", |heading| heading.cell(column)) {
            "" => (column + 1).to_string(),
            text => text.split_whitespace().collect::<Vec<_>>().join(" "),
        };
        let labels = |columns: &[usize], between| {
            excerpt(&columns.iter().map(|&column| label(column)).collect::<Vec<_>>().join(between))
        };
        let filled: BTreeSet<usize> = body.iter().flat_map(|row| row.cells.keys().copied()).collect();
        let unused: Vec<usize> =
            filled.iter().copied().filter(|&c| !self.name.contains(&c) && self.cards != Some(c)).collect();
        let remarks = [
            (filled.len() > 1).then(|| Remark::NamesFrom { columns: labels(&self.name, " + ") }),
            Some(self.cards.map_or(Remark::OneEach, |column| Remark::CardsFrom { column: labels(&[column], "") })),
            (!unused.is_empty()).then(|| Remark::ColumnsUnused { columns: labels(&unused, ", ") }),
        ];
        remarks.into_iter().flatten().collect()
    }

    pub fn entry(&self, row: &Row) -> Result<Entry, Remark> {
        let line = row.line;
        if self.heading.is_some_and(|heading| row.cells.range(heading.width..).next().is_some()) {
            return Err(Remark::TooManyCells { line, text: row.excerpt() });
        }
        let name = match self.name_in(row) {
            name if name.is_empty() => return Err(Remark::NameMissing { line, text: row.excerpt() }),
            name if is_garbled(&name) => return Err(Remark::Garbled { line, text: excerpt(&name) }),
            name => Name::new(&name).map_err(|problem| Remark::BadName { line, text: excerpt(&name), problem })?,
        };
        let cards = match self.cards.map_or("", |column| row.cell(column)) {
            "" => 1,
            text => count(text).ok_or_else(|| Remark::CountUnreadable { line, text: excerpt(text), max: MAX_CARDS })?,
        };
        Ok(Entry { name, cards })
    }

    fn name_in(&self, row: &Row) -> String {
        let parts: Vec<&str> = self.name.iter().filter_map(|column| Some(row.cells.get(column)?.as_str())).collect();
        // With no heading, "Peña, María" is one name that was split at its comma.
        let was_one = self.heading.is_none() && parts.get(1).is_some_and(|second| second.starts_with(' '));
        let whole = parts.join(if was_one { "," } else { " " });
        let mut words: Vec<&str> = whole.split_whitespace().collect();
        if words.len() > 1 && is_bullet(words[0]) {
            words.remove(0);
        }
        words.join(" ")
    }
}

/// The heading again, a line drawn across, or a sum.
pub fn is_furniture(row: &Row, heading: Option<&Row>) -> bool {
    let first = row.cells.values().next().map_or("", |cell| cell.trim().trim_end_matches(':'));
    heading.is_some_and(|heading| heading.cells == row.cells)
        || first.starts_with("```")
        || row.cells.values().all(|cell| cell.chars().all(|c| "-=_*:+ ".contains(c)))
        || ["total", "totales", "totals", "subtotal", "total general", "grand total", "suma"]
            .iter()
            .any(|sum| sum.eq_ignore_ascii_case(first))
}

/// Whether each column with anything in it is one of numbers. Most of it will do: the rest are bad rows.
fn kinds(body: &[Row]) -> BTreeMap<usize, bool> {
    let mut lead: BTreeMap<usize, i64> = BTreeMap::new();
    for (&column, cell) in body.iter().flat_map(|row| &row.cells) {
        let is_number = !cell.contains(char::is_alphabetic) || count(cell.trim()).is_some();
        *lead.entry(column).or_default() += if is_number { 1 } else { -1 };
    }
    lead.into_iter().map(|(column, lead)| (column, lead >= 0)).collect()
}

/// `3`, `3.0`, `3,00` or `3 cartones`. `1.000` could be one or a thousand, so it is neither.
fn count(text: &str) -> Option<u32> {
    let (figure, unit) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let (whole, fraction) = figure.split_once(['.', ',']).unwrap_or((figure, ""));
    let is_plain = ["", "0", "00"].contains(&fraction)
        && ["", "carton", "cartones", "card", "cards"].contains(&&*Name::key_of(unit));
    whole.parse().ok().filter(|&count| is_plain && count <= MAX_CARDS)
}

/// What starts each line of a list in a chat or a document: `-`, `•`, `12.` or `12)`.
fn is_bullet(word: &str) -> bool {
    let mark = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if mark == word { ["-", "–", "*", "•", "·"].contains(&word) } else { [".", ")", ".-", "-"].contains(&mark) }
}

/// Letters lost to a wrong encoding, or a formula's error such as `#REF!`.
fn is_garbled(name: &str) -> bool {
    let misread_utf8 = name.split('Ã').skip(1).any(|rest| rest.starts_with(|c| ('\u{a1}'..='\u{bf}').contains(&c)));
    let is_error = |word: &str| {
        (word.starts_with('#') && word.ends_with(['!', '?'])) || word.starts_with("#N/") || word.starts_with("Err:")
    };
    misread_utf8 || name.contains('\u{fffd}') || name.split([' ', ',']).any(is_error)
}
