//! Changing the register: a sale, a range handed to a seller, and a correction.

use games::cards::Format;
use rusqlite::Connection;

use super::register::{entries_in, entries_where, write_entry};
use super::sellers::Sellers;
use super::{CardRanges, MADE, RegisterEntry, SaleStatus, SeriesId, series_in};
use crate::storage::rows;
use crate::{HolderName, Label, Problem, Result, Store};

/// What is known of a card besides its status. Any part may be missing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Particulars {
    pub holder: Option<String>,
    pub contact: Option<String>,
    pub seller: Option<String>,
}

pub struct Sale {
    /// The form's, so that one which is sent twice sells once.
    pub id: String,
    pub numbers: CardRanges,
    /// With no seller, each card keeps its own.
    pub buyer: Particulars,
}

impl Particulars {
    pub fn new(holder: &str, contact: &str, seller: &str) -> Result<Self> {
        let line = |typed| Label::new(typed).map(|label| Some(label.to_string()).filter(|text| !text.is_empty()));
        let holder = (!holder.trim().is_empty()).then(|| HolderName::new(holder)).transpose()?;
        Ok(Self { holder: holder.map(|name| name.to_string()), contact: line(contact)?, seller: line(seller)? })
    }
}

impl Store {
    /// Sells all of the cards or none, so that two doors cannot sell one.
    pub async fn sell(&self, series: SeriesId, Sale { id, numbers, buyer }: Sale) -> Result<()> {
        let sell = move |db: &Connection| {
            let seller = Sellers::of(db, series)?.spelling(buyer.seller.as_ref());
            let sent_before = sold_by(db, series, &id)?;
            for entry in entries_in(db, series, &numbers)? {
                let is_repeat =
                    sent_before.iter().any(|sold| sold.serial == entry.serial && sold.holder == buyer.holder);
                if entry.status == SaleStatus::Sold && !is_repeat {
                    return Err(Problem::AlreadySold { number: entry.serial.number.to_string() });
                }
                // A card that was made for someone stays theirs, but one that came back is nobody's.
                let kept = |known: Option<String>| {
                    known.filter(|_| entry.status == SaleStatus::Unsold && buyer.holder.is_none())
                };
                let (holder, contact) =
                    (buyer.holder.clone().or(kept(entry.holder)), buyer.contact.clone().or(kept(entry.contact)));
                let seller = seller.clone().or(entry.seller);
                let sold = RegisterEntry { serial: entry.serial, status: SaleStatus::Sold, holder, contact, seller };
                write_entry(db, &sold, Some(&id))?;
            }
            Ok(())
        };
        self.write(sell).await
    }

    /// The cards of the sale with this id.
    pub async fn sale(&self, series: SeriesId, id: String) -> Result<Vec<RegisterEntry>> {
        self.read(move |db| sold_by(db, series, &id)).await
    }

    /// The next `count` cards that `seller` has, or else that nobody has, or else that came back, but none that is kept
    /// for someone. Six 90-ball tickets are a whole strip while there is one.
    pub async fn next_for_sale(&self, id: SeriesId, seller: String, count: usize) -> Result<Option<CardRanges>> {
        let next = move |db: &Connection| {
            let (series, seller) = (series_in(db, id)?, Sellers::of(db, id)?.spelling(Some(&seller)));
            let sql = &format!("SELECT number FROM cards WHERE {MADE}
                           AND (status = 'returned' OR status = 'unsold' AND holder IS NULL AND coalesce(seller, ?2) = ?2)
                       ORDER BY status = 'returned', seller IS NULL, number LIMIT 1200");
            let free: Vec<u32> = rows(db, sql, (id.0, seller), |row| Ok(row.get(0)?))?;
            let strips =
                free.chunk_by(|&a, &b| series.strip_of(a) == series.strip_of(b)).filter(|strip| strip.len() == 6);
            let whole: Vec<u32> = strips.flatten().copied().take(count).collect();
            let wants_strips = series.format == Format::Balls90 && count.is_multiple_of(6) && whole.len() == count;
            let numbers = if wants_strips { &whole[..] } else { free.get(..count).unwrap_or_default() };
            Ok(CardRanges::of(numbers.iter().copied()))
        };
        self.read(next).await
    }

    /// Cards that are sold stay their seller's, who has the money, and those that another seller has yet to sell move
    /// only `from_others`. It returns how many were handed over.
    pub async fn hand_to_seller(
        &self,
        series: SeriesId,
        numbers: CardRanges,
        seller: &str,
        from_others: bool,
    ) -> Result<usize> {
        let seller = Particulars::new("", "", seller)?.seller.ok_or(Problem::NameEmpty)?;
        let hand = move |db: &Connection| {
            let seller = Sellers::of(db, series)?.spelling(Some(&seller));
            let mut entries = entries_in(db, series, &numbers)?;
            entries.retain(|entry| match entry.status {
                _ if entry.seller.is_none() || entry.seller == seller => true,
                SaleStatus::Unsold => from_others,
                status => status == SaleStatus::Returned,
            });
            for entry in &entries {
                write_entry(db, &RegisterEntry { seller: seller.clone(), ..entry.clone() }, None)?;
            }
            Ok(entries.len())
        };
        self.write(hand).await
    }

    /// Only if the card is still as the host saw it.
    pub async fn correct_entry(&self, seen: RegisterEntry, status: SaleStatus, new: Particulars) -> Result<()> {
        let correct = move |db: &Connection| {
            let (serial, Particulars { holder, contact, seller }) = (seen.serial, new);
            let seller = Sellers::of(db, serial.series)?.spelling(seller.as_ref());
            let entry = RegisterEntry { serial, status, holder, contact, seller }.replacing(&seen);
            match entries_in(db, serial.series, &CardRanges::one(serial.number))?.pop() {
                Some(stored) if stored == seen || stored == entry => write_entry(db, &entry, None),
                _ => Err(Problem::EntryChanged),
            }
        };
        self.write(correct).await
    }
}

fn sold_by(db: &Connection, series: SeriesId, sale: &str) -> Result<Vec<RegisterEntry>> {
    entries_where(db, series, "sale = ?2 ORDER BY number", (series.0, sale))
}
