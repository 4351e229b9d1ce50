//! Series of paper cards. Every card is stored, so it prints again identically whatever becomes of the rules.

mod draft;
mod keeping;
mod key;
mod ranges;
mod register;
mod search;
mod sellers;
mod selling;
mod serial;
mod sheet;
mod spelling;

use std::sync::Arc;

use derive_more::{Display, From};
use games::cards::{Card, ColumnRule, Format};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

pub use draft::{Draft, Holder};
use keeping::MADE;
pub(crate) use keeping::drop_unfinished_sets;
pub use key::Keys;
pub use ranges::CardRanges;
pub(crate) use register::index_holders;
pub use register::{Found, RegisterEntry, SaleStatus, SellerTotal};
pub use selling::{Particulars, Sale};
pub use serial::Serial;
pub use sheet::{Amendment, Disputes, SheetRow};

use crate::storage::{json, rows};
use crate::{Deck, Problem, Result, Store};

/// The most cards in a series.
pub const MAX_CARDS: u32 = 100_000;

#[derive(Clone, Copy, Debug, Display, From, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SeriesId(pub u32);

/// What cards are dealt from: balls, or a deck on its grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stock {
    pub format: Format,
    pub deck: Option<Arc<Deck>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub id: SeriesId,
    /// The event's title. It may be empty.
    pub title: String,
    pub format: Format,
    /// As it was when the first cards were made.
    pub deck: Option<Arc<Deck>>,
    /// The first cards, then each batch for latecomers. Their numbers run on from 1.
    pub sets: Vec<CardSet>,
}

/// Cards that were made together. The column rule and strips hold within a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardSet {
    pub first: u32,
    pub last: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaperCard {
    pub serial: Serial,
    pub card: Card,
    pub holder: Option<String>,
}

impl Stock {
    pub fn of_deck(deck: Arc<Deck>) -> Result<Self> {
        Ok(Self { format: deck.format()?, deck: Some(deck) })
    }
}

impl From<Format> for Stock {
    fn from(format: Format) -> Self {
        Self { format, deck: None }
    }
}

impl Series {
    pub fn stock(&self) -> Stock {
        Stock { format: self.format, deck: self.deck.clone() }
    }

    pub fn count(&self) -> u32 {
        self.sets.last().map_or(0, |set| set.last)
    }

    pub fn numbers(&self) -> CardRanges {
        CardRanges::between(1, self.count().max(1))
    }

    /// The cards that a host's numbers and ranges stand for. Nothing typed is all of them.
    pub fn read_numbers(&self, typed: &str) -> Result<CardRanges> {
        let numbers = if typed.trim().is_empty() { self.numbers() } else { CardRanges::read(typed, self.count())? };
        self.require(&numbers).map(|()| numbers)
    }

    /// Refuses a number that the series lacks.
    fn require(&self, numbers: &CardRanges) -> Result<()> {
        let count = self.count();
        match numbers.ranges().iter().find(|range| *range.end() > count) {
            Some(range) => Err(Problem::NoSuchCard { number: (count + 1).max(*range.start()), count }),
            None => Ok(()),
        }
    }

    /// What any two cards of a set share at most. Only 75-ball cards have such a rule.
    pub fn column_rule(&self, set: CardSet) -> Option<ColumnRule> {
        (self.format == Format::Balls75).then(|| ColumnRule::for_cards(set.count() as usize))
    }

    /// The number of the card that opens this one's strip of six.
    pub fn strip_of(&self, number: u32) -> u32 {
        let set = self.sets.iter().rfind(|set| set.first <= number);
        set.map_or(number, |set| number - (number - set.first) % 6)
    }
}

impl CardSet {
    pub fn count(self) -> u32 {
        self.last + 1 - self.first
    }

    pub fn numbers(self) -> CardRanges {
        CardRanges::between(self.first, self.last)
    }
}

impl Store {
    /// Newest first.
    pub async fn all_series(&self) -> Result<Vec<Series>> {
        let ids = "SELECT DISTINCT series FROM card_sets ORDER BY series DESC";
        self.read(move |db| rows(db, ids, [], |row| series_in(db, SeriesId(row.get(0)?)))).await
    }

    pub async fn series(&self, id: SeriesId) -> Result<Series> {
        self.read(move |db| series_in(db, id)).await
    }

    /// Takes the deck's clues, verses and languages, if its faces are the series' own. None of those is on a card.
    pub(crate) async fn renew_deck(&self, id: SeriesId, deck: Arc<Deck>) -> Result<()> {
        let renew = move |db: &Connection| {
            if series_in(db, id)?.format == deck.format()? {
                db.execute("UPDATE series SET deck = ? WHERE id = ?", (serde_json::to_string(&deck)?, id.0))?;
            }
            Ok(())
        };
        self.write(renew).await
    }

    /// In ascending order.
    pub async fn cards(&self, series: SeriesId, numbers: CardRanges) -> Result<Vec<PaperCard>> {
        let paper = move |(number, card, holder)| PaperCard { serial: Serial { series, number }, card, holder };
        self.read(move |db| Ok(cards_in(db, series, &numbers)?.into_iter().map(paper).collect())).await
    }
}

pub(crate) fn erase(db: &Connection, id: SeriesId) -> Result<()> {
    match db.execute("DELETE FROM series WHERE id = ?", [id.0])? {
        0 => Err(Problem::NoSuchSeries { series: id.to_string() }),
        _ => Ok(()),
    }
}

/// In ascending order.
pub(crate) fn sold_in(db: &Connection, id: SeriesId) -> Result<Vec<u32>> {
    rows(db, &format!("SELECT number FROM cards WHERE {MADE} AND status = 'sold' ORDER BY number"), [id.0], |row| {
        Ok(row.get(0)?)
    })
}

pub(crate) fn series_in(db: &Connection, id: SeriesId) -> Result<Series> {
    let sets = "SELECT first, last FROM card_sets WHERE series = ? ORDER BY first";
    let found = rows(db, "SELECT title, balls, ifnull(deck, 'null') FROM series WHERE id = ?", [id.0], |row| {
        let sets = rows(db, sets, [id.0], |set| Ok(CardSet { first: set.get(0)?, last: set.get(1)? }))?;
        let (balls, deck): (u8, Option<Arc<Deck>>) = (row.get(1)?, json(row, 2)?);
        let format = deck.as_ref().map_or_else(|| balls.try_into(), |deck| deck.format())?;
        Ok(Series { id, title: row.get(0)?, format, deck, sets })
    });
    found?.pop().filter(|series| series.count() > 0).ok_or_else(|| Problem::NoSuchSeries { series: id.to_string() })
}

/// Each card with its number and holder, in ascending order. A number that the series lacks is refused.
pub(crate) fn cards_in(
    db: &Connection,
    series: SeriesId,
    numbers: &CardRanges,
) -> Result<Vec<(u32, Card, Option<String>)>> {
    let found = series_in(db, series)?;
    found.require(numbers)?;
    let sql = "SELECT number, cells, holder FROM cards WHERE series = ? AND number BETWEEN ? AND ? ORDER BY number";
    let mut cards = Vec::with_capacity(numbers.count() as usize);
    for range in numbers.ranges() {
        cards.extend(rows(db, sql, [series.0, *range.start(), *range.end()], |row| {
            let cells: Vec<u8> = row.get(1)?;
            let card_rows: Vec<Vec<u8>> = cells.chunks(found.format.columns()).map(<[u8]>::to_vec).collect();
            Ok((row.get(0)?, card_rows.try_into()?, row.get(2)?))
        })?);
    }
    Ok(cards)
}
