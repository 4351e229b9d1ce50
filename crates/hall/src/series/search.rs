//! Finding a series' cards by what a host knows of them: their numbers, their serials or who holds them.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::{CardRanges, MADE, Serial, Series, SeriesId, series_in};
use crate::storage::rows;
use crate::text::TILDE;
use crate::{Name, Problem, Result, Store};

/// How many holders are named when several fit what was typed.
const NAMED: usize = 5;
/// The most characters that are searched for. The longest list of ranges has fewer.
const MAX_TYPED: usize = 4000;

impl Store {
    /// Takes numbers and ranges, serials and names, with commas between them. Nothing typed is the whole series.
    pub async fn find_cards(&self, id: SeriesId, typed: &str) -> Result<CardRanges> {
        let typed = typed.trim().to_owned();
        self.read(move |db| find(db, &series_in(db, id)?, &typed)).await
    }
}

fn find(db: &Connection, series: &Series, typed: &str) -> Result<CardRanges> {
    if typed.is_empty() {
        return Ok(series.numbers());
    }
    if typed.chars().count() > MAX_TYPED {
        return Err(Problem::TextTooLong { max: MAX_TYPED });
    }
    let parts = || typed.split([',', ';', '\n']).map(str::trim).filter(|part| !part.is_empty());
    let ranges = match CardRanges::read(typed, series.count()) {
        Err(Problem::RangeUnreadable { .. }) if typed.contains(char::is_alphabetic) => None,
        ranges => Some(ranges).filter(|_| !parts().any(Serial::is_meant_by)),
    };
    let ranges = ranges.unwrap_or_else(|| {
        let holders = Holders::of(db, series.id)?;
        // A name may have a comma in it, as "Peña, María" has.
        let by_parts =
            || Ok(parts().map(|part| find_part(series, &holders, part)).collect::<Result<Vec<_>>>()?.concat());
        let found = holders.cards_of(typed).unwrap_or_else(by_parts);
        CardRanges::joining(found?)
    })?;
    series.require(&ranges)?;
    Ok(ranges)
}

fn find_part(series: &Series, holders: &Holders, part: &str) -> Result<Vec<(u32, u32)>> {
    if Serial::is_meant_by(part) {
        let Serial { series: other, number } = part.parse()?;
        return if other == series.id {
            Ok(vec![(number, number)])
        } else {
            Err(Problem::SerialOfOtherSeries { series: other.to_string() })
        };
    }
    match CardRanges::read(part, series.count()) {
        Ok(ranges) => Ok(ranges.ranges().iter().map(|range| (*range.start(), *range.end())).collect()),
        Err(problem) => holders.cards_of(part).unwrap_or_else(|| match problem {
            Problem::RangeUnreadable { .. }
                if !part.contains(|c: char| c.is_ascii_digit()) && !holders.0.is_empty() =>
            {
                Err(Problem::NoSuchHolder { text: part.chars().take(40).collect() })
            }
            problem => Err(problem),
        }),
    }
}

/// By the words of each name: the name as it is written, and its cards.
struct Holders(BTreeMap<Vec<String>, (String, Vec<u32>)>);

impl Holders {
    fn of(db: &Connection, series: SeriesId) -> Result<Self> {
        let sql = &format!("SELECT holder, number FROM cards WHERE {MADE} AND holder IS NOT NULL");
        let mut holders = BTreeMap::new();
        for (name, number) in rows(db, sql, [series.0], |row| Ok((row.get::<_, String>(0)?, row.get(1)?)))? {
            holders.entry(words(&name)).or_insert((name, Vec::new())).1.push(number);
        }
        Ok(Self(holders))
    }

    /// The cards of the holder with just that name, or else of the only one whose name has all its words, in any order.
    fn cards_of(&self, typed: &str) -> Option<Result<Vec<(u32, u32)>>> {
        let wanted = Some(words(typed)).filter(|words| !words.is_empty())?;
        let has_all = |name: &[String]| {
            wanted.iter().all(|word| name.iter().any(|own| own == word || own.replace(TILDE, "") == *word))
        };
        let fitting = self.0.iter().filter(|(name, _)| has_all(name)).map(|(_, holder)| holder);
        let found: Vec<_> = self.0.get(&wanted).map_or_else(|| fitting.take(NAMED + 1).collect(), |exact| vec![exact]);
        Some(match found[..] {
            [] => return None,
            [(_, cards)] => Ok(cards.iter().map(|&number| (number, number)).collect()),
            _ => {
                let names =
                    found.iter().take(NAMED).map(|(name, _)| name.as_str()).chain((found.len() > NAMED).then_some("…"));
                Err(Problem::SeveralHolders { names: names.collect::<Vec<_>>().join("; ") })
            }
        })
    }
}

fn words(name: &str) -> Vec<String> {
    Name::key_of(name).split([' ', ',', '.', '-']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
