//! What a table's night came to: each round's balls in order, its winners and its prizes.

use std::collections::HashMap;

use games::{Fingerprint, Participant, Public, Results};
use rusqlite::{Connection, params_from_iter};

use super::catalogue;
use crate::storage::rows;
use crate::table::round::{CurrentRound, StoredRound};
use crate::{Presentation, Result, Serial, Store};

#[derive(Clone, Debug, PartialEq)]
pub struct ReportedRound {
    pub number: u32,
    /// Its number on screen.
    pub ordinal: u32,
    /// As it ended, or as it stands.
    pub game: Public,
    pub fingerprint: Fingerprint,
    /// In this machine's time zone, as `2026-05-31`.
    pub day: String,
    pub settled: bool,
    pub abandoned: bool,
    pub presentation: Presentation,
    pub results: Results,
    /// Of those in `results` who have one.
    pub names: HashMap<Participant, String>,
}

impl ReportedRound {
    /// More than any night has. The caller's table goes on for years.
    pub const MOST: usize = 500;

    /// What is printed on a paper card.
    pub fn serial(&self, participant: Participant) -> Option<Serial> {
        let Participant::Paper(number) = participant else { return None };
        Some(Serial { series: self.presentation.series?, number })
    }
}

impl Store {
    /// The last [`ReportedRound::MOST`], oldest first. A round that cannot be read is left out, as it is from play, and the log says so.
    pub async fn report(&self, code: &str) -> Result<Vec<ReportedRound>> {
        let code = code.to_owned();
        let list = move |db: &Connection| {
            let sql = "SELECT table_id, number, state = 'abandoned' FROM rounds WHERE table_id = ?
                       ORDER BY number DESC LIMIT ?";
            rows(db, sql, (catalogue::id(db, &code)?, ReportedRound::MOST), |row| Ok(row.try_into()?))
        };
        let mut report = Vec::new();
        // One read a round, so that a long evening does not keep the database from the tables.
        for (table, number, abandoned) in self.read(list).await?.into_iter().rev() {
            match self.read(move |db| reported(db, table, number, abandoned)).await {
                Ok(round) => report.extend(round),
                Err(problem) => {
                    log::error!("The report of table {table} leaves out round {number}: {}", problem.code())
                }
            }
        }
        Ok(report)
    }
}

/// `None` for a round that has no results to list.
fn reported(db: &Connection, table: i64, number: u32, abandoned: bool) -> Result<Option<ReportedRound>> {
    let round = StoredRound::read(db, table, number)?.replay()?;
    // The caller deals a round as its page opens, and another whenever an option is changed.
    let is_unused = abandoned && round.events == 0 && round.entrants.is_empty() && round.presentation.series.is_none();
    let Some(results) = round.game.results().filter(|_| !is_unused) else { return Ok(None) };
    let mut names = HashMap::new();
    for participant in results.mentions() {
        names.extend(name(db, table, &round, participant)?.map(|name| (participant, name)));
    }
    let day = db.query_row("SELECT date(?, 'unixepoch', 'localtime')", [round.started], |row| row.get(0))?;
    let (game, settled) = (round.game.public(), round.game.status().settled);
    let (ordinal, presentation) = (round.ordinal, round.presentation);
    Ok(Some(ReportedRound {
        number,
        ordinal,
        game,
        fingerprint: round.fingerprint,
        day,
        settled,
        abandoned,
        presentation,
        results,
        names,
    }))
}

fn name(db: &Connection, table: i64, round: &CurrentRound, participant: Participant) -> Result<Option<String>> {
    let (sql, key) = match participant {
        Participant::Seat(seat) => {
            ("SELECT nullif(name, '') FROM seats WHERE table_id = ? AND number = ?", vec![table, seat.0.into()])
        }
        Participant::Paper(card) => {
            let series = round.presentation.series.map_or(0, |id| id.0);
            ("SELECT holder FROM cards WHERE series = ? AND number = ?", vec![series.into(), card.into()])
        }
        Participant::Outside(card) => {
            let sql = "SELECT name FROM outside_cards WHERE table_id = ? AND round = ? AND card = ?";
            (sql, vec![table, round.number.into(), card.into()])
        }
        Participant::Ticket(number) => return Ok(round.presentation.name_of_ticket(number).map(str::to_owned)),
    };
    Ok(rows(db, sql, params_from_iter(key), |row| Ok(row.get(0)?))?.pop().flatten())
}
