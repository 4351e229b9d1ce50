//! The register: whether each card is sold, to whom and by whom.

use rusqlite::{Connection, Params};
use serde::{Deserialize, Serialize};

use super::sellers::Sellers;
use super::{CardRanges, MADE, Serial, SeriesId, series_in};
use crate::storage::{rows, to_word, word};
use crate::{Name, Problem, Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SaleStatus {
    Unsold,
    Sold,
    Returned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegisterEntry {
    pub serial: Serial,
    pub status: SaleStatus,
    pub holder: Option<String>,
    /// For the host alone.
    pub contact: Option<String>,
    pub seller: Option<String>,
}

/// The first few of the cards that fit a search.
#[derive(Clone, Debug, Default)]
pub struct Found {
    pub entries: Vec<RegisterEntry>,
    pub has_more: bool,
}

/// One seller's totals, or those of the cards that are nobody's to sell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SellerTotal {
    pub seller: Option<String>,
    pub first: u32,
    pub last: u32,
    pub cards: u32,
    pub sold: u32,
    pub returned: u32,
}

impl SaleStatus {
    pub const ALL: [Self; 3] = [Self::Unsold, Self::Sold, Self::Returned];

    pub fn id(self) -> &'static str {
        ["unsold", "sold", "returned"][self as usize]
    }
}

impl RegisterEntry {
    /// A sale that is undone takes its buyer with it, or the card would be sold to them again.
    pub(super) fn replacing(self, before: &Self) -> Self {
        let is_undone = (before.status, self.status) == (SaleStatus::Sold, SaleStatus::Unsold);
        if is_undone && self.holder == before.holder { Self { holder: None, contact: None, ..self } } else { self }
    }
}

impl Found {
    pub const MOST: usize = 60;
}

impl Store {
    /// In ascending order.
    pub async fn register(&self, series: SeriesId, numbers: CardRanges) -> Result<Vec<RegisterEntry>> {
        self.read(move |db| entries_in(db, series, &numbers)).await
    }

    /// By numbers, by a serial, or by any part of a holder's name or the whole of a seller's. Nothing typed finds them all.
    pub async fn search_register(&self, series: SeriesId, typed: &str) -> Result<Found> {
        let typed: String = typed.trim().chars().take(200).collect();
        let mut entries = self.read(move |db| search(db, series, &typed)).await?;
        let has_more = entries.len() > Found::MOST;
        entries.truncate(Found::MOST);
        Ok(Found { entries, has_more })
    }

    /// In the order of their first cards.
    pub async fn seller_totals(&self, series: SeriesId) -> Result<Vec<SellerTotal>> {
        let sql = format!(
            "SELECT seller, min(number), max(number), count(*), sum(status = 'sold'), sum(status = 'returned')
                   FROM cards WHERE {MADE} GROUP BY seller ORDER BY 2"
        );
        let total = |row: &rusqlite::Row| {
            let (seller, first, last, cards, sold, returned) = row.try_into()?;
            Ok(SellerTotal { seller, first, last, cards, sold, returned })
        };
        self.read(move |db| rows(db, &sql, [series.0], total)).await
    }
}

fn search(db: &Connection, id: SeriesId, typed: &str) -> Result<Vec<RegisterEntry>> {
    let (series, limit) = (series_in(db, id)?, Found::MOST + 1);
    let numbers = match typed.parse::<Serial>() {
        Ok(serial) if Serial::is_meant_by(typed) && serial.series == id => Ok(CardRanges::one(serial.number)),
        _ if typed.is_empty() => Ok(series.numbers()),
        _ => CardRanges::read(typed, series.count()),
    };
    if let Ok(numbers) = numbers {
        let wanted = serde_json::to_string(&numbers.numbers().take(limit).collect::<Vec<_>>())?;
        return entries_where(db, id, "number IN (SELECT value FROM json_each(?2))", (id.0, wanted));
    }
    let key = Name::plain_key_of(typed);
    let mut words = key.split([' ', ',']).filter(|word| !word.is_empty());
    let [a, b, c, d] = std::array::from_fn(|_| words.next().unwrap_or_default());
    let fits = "(instr(search, ?2) AND instr(search, ?3) AND instr(search, ?4) AND instr(search, ?5) OR seller = ?6)";
    let seller = Sellers::of(db, id)?.spelling(Some(&typed.to_owned()));
    entries_where(db, id, &format!("{fits} ORDER BY number LIMIT {limit}"), (id.0, a, b, c, d, seller))
}

/// A number that the series lacks is refused.
pub(super) fn entries_in(db: &Connection, series: SeriesId, numbers: &CardRanges) -> Result<Vec<RegisterEntry>> {
    series_in(db, series)?.require(numbers)?;
    let within = |range: &std::ops::RangeInclusive<u32>| {
        entries_where(db, series, "number BETWEEN ?2 AND ?3 ORDER BY number", (series.0, range.start(), range.end()))
    };
    Ok(numbers.ranges().iter().map(within).collect::<Result<Vec<_>>>()?.concat())
}

/// The first of `params` is the series.
pub(super) fn entries_where(
    db: &Connection,
    series: SeriesId,
    condition: &str,
    params: impl Params,
) -> Result<Vec<RegisterEntry>> {
    let sql = format!("SELECT number, status, holder, contact, seller FROM cards WHERE {MADE} AND {condition}");
    rows(db, &sql, params, |row| {
        let serial = Serial { series, number: row.get(0)? };
        Ok(RegisterEntry {
            serial,
            status: word(row, 1)?,
            holder: row.get(2)?,
            contact: row.get(3)?,
            seller: row.get(4)?,
        })
    })
}

pub(super) fn write_entry(db: &Connection, entry: &RegisterEntry, sale: Option<&str>) -> Result<()> {
    let RegisterEntry { serial, status, holder, contact, seller } = entry;
    let sql = "UPDATE cards SET status = ?, holder = ?, search = ?, contact = ?, seller = ?, sale = ? WHERE series = ? AND number = ?";
    let row = (
        to_word(status)?,
        holder,
        holder.as_deref().map(Name::plain_key_of),
        contact,
        seller,
        sale,
        serial.series.0,
        serial.number,
    );
    if db.prepare_cached(sql)?.execute(row)? == 1 { Ok(()) } else { Err(Problem::Stale) }
}

/// For names from before there was a register, since SQL cannot make their keys.
pub(crate) fn index_holders(db: &Connection) -> Result<()> {
    let sql = "SELECT series, number, holder FROM cards WHERE holder IS NOT NULL AND search IS NULL";
    for (series, number, holder) in rows(db, sql, [], |row| Ok(<(u32, u32, String)>::try_from(row)?))? {
        let sql = "UPDATE cards SET search = ? WHERE series = ? AND number = ?";
        db.prepare_cached(sql)?.execute((Name::plain_key_of(&holder), series, number))?;
    }
    Ok(())
}
