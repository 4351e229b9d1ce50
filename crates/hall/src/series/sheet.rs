//! What a seller's sheet would change in the register, and changing it.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::register::{entries_in, write_entry};
use super::sellers::Sellers;
use super::{CardRanges, Particulars, RegisterEntry, SaleStatus, SeriesId, series_in};
use crate::{Name, Problem, Result, Store};

/// One row of a sheet. What it leaves blank stays as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetRow {
    pub numbers: CardRanges,
    pub status: Option<SaleStatus>,
    pub particulars: Particulars,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amendment {
    pub before: RegisterEntry,
    pub after: RegisterEntry,
}

/// What to do with the [disputed](Amendment::is_disputed) cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disputes {
    /// Change nothing at all if there are any.
    Refuse,
    Keep,
    /// Those with these numbers, which the host has seen. Any other is refused.
    Replace(Vec<u32>),
}

impl Amendment {
    /// Whether it takes a sold card from whoever has it, or its money from whoever sold it.
    pub fn is_disputed(&self) -> bool {
        let Self { before, after } = self;
        let key = |entry: &RegisterEntry| entry.holder.as_deref().map(Name::key_of);
        let is_other_seller = before.seller.is_some() && before.seller != after.seller;
        let is_other_sale = is_other_seller || (before.holder.is_some() && key(before) != key(after));
        before.status == SaleStatus::Sold && (after.status != SaleStatus::Sold || is_other_sale)
    }
}

impl SheetRow {
    fn applied_to(&self, entry: RegisterEntry, sellers: &mut Sellers) -> RegisterEntry {
        let Particulars { holder, contact, seller } = self.particulars.clone();
        let status = self.status.or(holder.as_ref().map(|_| SaleStatus::Sold));
        // A row that says nothing of a sale is from before it.
        if status.is_none() && entry.status == SaleStatus::Sold {
            return entry;
        }
        let is_same_holder =
            holder.is_none() || holder.as_deref().map(Name::key_of) == entry.holder.as_deref().map(Name::key_of);
        // A card that came back is nobody's when it is sold again.
        let is_resold = entry.status == SaleStatus::Returned && status == Some(SaleStatus::Sold);
        RegisterEntry {
            serial: entry.serial,
            status: status.unwrap_or(entry.status),
            holder: holder.or(entry.holder.filter(|_| !is_resold)),
            contact: contact.or(entry.contact.filter(|_| is_same_holder && !is_resold)),
            seller: sellers.spelling(seller.as_ref()).or(entry.seller),
        }
    }
}

impl Store {
    /// In ascending order, without the cards that would stay as they are.
    pub async fn preview_sheet(&self, series: SeriesId, rows: Vec<SheetRow>) -> Result<Vec<Amendment>> {
        self.read(move |db| amendments(db, series, &rows)).await
    }

    /// Returns what it changed.
    pub async fn apply_sheet(
        &self,
        series: SeriesId,
        rows: Vec<SheetRow>,
        disputes: Disputes,
    ) -> Result<Vec<Amendment>> {
        let apply = move |db: &Connection| {
            let mut amendments = amendments(db, series, &rows)?;
            amendments.retain(|it| disputes != Disputes::Keep || !it.is_disputed());
            let is_agreed = |it: &Amendment| matches!(&disputes, Disputes::Replace(seen) if seen.binary_search(&it.before.serial.number).is_ok());
            match amendments.iter().filter(|it| it.is_disputed() && !is_agreed(it)).count() {
                0 => amendments.iter().try_for_each(|it| write_entry(db, &it.after, None)).map(|()| amendments),
                count => Err(Problem::SheetDisputed { count }),
            }
        };
        self.write(apply).await
    }
}

fn amendments(db: &Connection, id: SeriesId, rows: &[SheetRow]) -> Result<Vec<Amendment>> {
    let (series, mut sellers) = (series_in(db, id)?, Sellers::of(db, id)?);
    let (stored, mut changed) = (entries_in(db, id, &series.numbers())?, BTreeMap::new());
    for row in rows {
        series.require(&row.numbers)?;
        for index in row.numbers.numbers().map(|number| number as usize - 1) {
            let so_far = changed.remove(&index).or_else(|| stored.get(index).cloned());
            changed.extend(so_far.map(|entry| (index, row.applied_to(entry, &mut sellers))));
        }
    }
    let all = changed
        .into_iter()
        .map(|(index, after)| Amendment { before: stored[index].clone(), after: after.replacing(&stored[index]) });
    Ok(all.filter(|it| it.before != it.after).collect())
}
