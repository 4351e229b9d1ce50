//! A round as the database keeps it, and the one way from there to a game.

use std::collections::BTreeMap;

use games::{Chance, Json, Secret, Terms};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::Dressing;
use super::state::Current;
use crate::store::{json, rows, word};
use crate::{Label, Problem, Result};

pub(crate) struct StoredRound {
    pub number: u32,
    pub secret: Secret,
    pub phrase: Label,
    pub dressing: Dressing,
    pub terms: String,
    pub setup: Json,
    pub events: Vec<Json>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundState {
    Open,
    /// The result is known and still on screen.
    Settled,
    Finished,
    Abandoned,
}

impl StoredRound {
    pub fn read(db: &Connection, table: i64, number: u32) -> Result<Self> {
        let sql = "SELECT secret, phrase, dressing, terms, setup FROM rounds WHERE table_id = ? AND number = ?";
        let round = rows(db, sql, (table, number), |row| {
            let (secret, phrase, dressing) = (word(row, 0)?, word(row, 1)?, json(row, 2)?);
            Ok(Self { number, secret, phrase, dressing, terms: row.get(3)?, setup: json(row, 4)?, events: Vec::new() })
        });
        let sql = "SELECT event FROM events WHERE table_id = ? AND round = ? ORDER BY number";
        let events = rows(db, sql, (table, number), |row| json(row, 0))?;
        Ok(Self { events, ..round?.pop().ok_or(Problem::NoRound)? })
    }

    /// The round as its events leave it. One that has just been dealt starts here too.
    pub fn replay(&self) -> Result<Current> {
        let mut terms: Terms = serde_json::from_str(&self.terms)?;
        let mut game = terms.open(&self.setup, Chance::new(&self.secret, &self.phrase, &self.terms))?;
        self.events.iter().try_for_each(|event| game.replay(event))?;
        terms.entrants.sort_unstable();
        Ok(Current {
            number: self.number,
            awards: game.awards(),
            game,
            entrants: terms.entrants,
            dressing: self.dressing.clone(),
            fingerprint: self.secret.fingerprint(),
            events: self.events.len(),
            votes: BTreeMap::new(),
        })
    }
}
