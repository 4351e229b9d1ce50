//! The rounds that a table has played, and their receipts.

use std::collections::HashMap;
use std::sync::Arc;

use games::receipt::Receipt;
use games::{Fingerprint, Kind, Participant, Round, Seat, Secret};
use rusqlite::Connection;
use serde_json::value::to_raw_value;

use super::Hall;
use crate::storage::{json, rows, word};
use crate::table::{RoundState, StoredRound, catalogue, is_over};
use crate::{Deck, Presentation, Problem, Result};

/// A round in a table's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundEntry {
    pub number: u32,
    /// Its number on screen.
    pub ordinal: u32,
    pub game: Kind,
    pub deck: Option<Arc<Deck>>,
    /// In UTC, as RFC 3339 writes it.
    pub started: String,
    pub state: RoundState,
    pub fingerprint: Fingerprint,
}

/// A round that has its result, or was abandoned.
pub struct PastRound {
    pub entry: RoundEntry,
    pub receipt: Receipt,
    /// As it ended.
    pub game: Box<dyn Round>,
    pub presentation: Presentation,
    /// Of the seats, which a ban alone takes away, and of the cards that the host named in the round.
    pub names: HashMap<Participant, String>,
}

impl RoundEntry {
    pub const A_PAGE: usize = 25;
}

impl Hall {
    /// A page of a table's rounds, from number `newest` down.
    pub async fn rounds(&self, code: &str, newest: u32) -> Result<Vec<RoundEntry>> {
        let code = code.to_owned();
        self.store().read(move |db| entries(db, catalogue::id(db, &code)?, newest, RoundEntry::A_PAGE)).await
    }

    /// A receipt reveals the secret, so a round whose result may yet change is `RoundUnfinished`.
    pub async fn past_round(&self, code: &str, number: u32) -> Result<PastRound> {
        let code = code.to_owned();
        let read = move |db: &Connection| {
            let table = catalogue::id(db, &code)?;
            match entries(db, table, number, 1)?.pop().filter(|entry| entry.number == number) {
                None => Err(Problem::NoRound),
                Some(RoundEntry { state: RoundState::Open, .. }) => Err(Problem::RoundUnfinished),
                Some(entry) => Ok((entry, StoredRound::read(db, table, number)?, names(db, table, number)?)),
            }
        };
        let (entry, stored, names) = self.store().read(read).await?;
        // Apart from the read, so that a large round does not keep the database from others.
        let replay = move || {
            let game = stored.replay()?.game;
            if entry.state == RoundState::Settled && !is_over(game.status(), &game.public()) {
                return Err(Problem::RoundUnfinished);
            }
            let StoredRound { secret, phrase, terms, setup, presentation, events, .. } = stored;
            let abandoned = entry.state == RoundState::Abandoned;
            let receipt =
                Receipt::new(game.receipt_version(), secret, &phrase, &terms, setup, to_raw_value(&events)?, abandoned);
            Ok(PastRound { entry, receipt, game, presentation, names })
        };
        tokio::task::spawn_blocking(replay).await?
    }
}

/// A round whose log could not be read is still stored as open or settled. Once another follows it, it can never be
/// played again, so it is listed as abandoned or finished.
fn entries(db: &Connection, table: i64, newest: u32, limit: usize) -> Result<Vec<RoundEntry>> {
    let sql = "SELECT number, (SELECT key FROM json_each(terms, '$.options')),
                   strftime('%Y-%m-%dT%H:%M:%SZ', started_at, 'unixepoch'), secret,
                   CASE WHEN number = (SELECT max(number) FROM rounds WHERE table_id = ?1) THEN state
                       WHEN state = 'open' THEN 'abandoned' WHEN state = 'settled' THEN 'finished' ELSE state END,
                   ordinal, dressing
               FROM rounds WHERE table_id = ?1 AND number <= ?2 ORDER BY number DESC LIMIT ?3";
    rows(db, sql, (table, newest, limit), |row| {
        let fingerprint = word::<Secret>(row, 3)?.fingerprint();
        Ok(RoundEntry {
            number: row.get(0)?,
            ordinal: row.get(5)?,
            game: word(row, 1)?,
            deck: json::<Presentation>(row, 6).ok().and_then(|shown| shown.deck),
            started: row.get(2)?,
            state: word(row, 4)?,
            fingerprint,
        })
    })
}

fn names(db: &Connection, table: i64, round: u32) -> Result<HashMap<Participant, String>> {
    let sql = "SELECT number, name FROM seats WHERE table_id = ? AND standing <> 'banned' AND name <> ''";
    let seats = rows(db, sql, [table], |row| Ok((Participant::Seat(Seat(row.get(0)?)), row.get(1)?)))?;
    let sql = "SELECT card, name FROM outside_cards WHERE table_id = ? AND round = ?";
    let cards = rows(db, sql, (table, round), |row| Ok((Participant::Outside(row.get(0)?), row.get(1)?)))?;
    Ok(seats.into_iter().chain(cards).collect())
}
