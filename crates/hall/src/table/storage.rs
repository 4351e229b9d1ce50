//! A table's rows in the database.

use std::collections::BTreeMap;

use games::{Award, Chance, Json, Merit, Money, Seat, Secret, Terms};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::roster::{Occupant, Roster};
use super::state::{Arrangements, Current, Fleeting, State};
use super::{Decision, Dressing, Plan, Score};
use crate::store::{json, rows, to_word, word};
use crate::token::fresh_digits;
use crate::{Label, Nicknames, PlayerId, Problem, Result};

const CODE_LENGTH: usize = 6;
const SCORES_SHOWN: usize = 8;

/// A free table in the host's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenTable {
    pub code: String,
    pub seated: usize,
    pub rounds: u32,
}

pub(super) enum Change {
    Arrangements,
    Dealt(Box<StoredRound>),
    Events { round: u32, first: usize, events: Vec<Json> },
    Awards { round: u32, awards: Vec<Award> },
    RoundState { round: u32, state: RoundState },
    Vote { on: Decision, seat: Seat, deal: bool },
    Closed,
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

pub(crate) struct StoredRound {
    pub number: u32,
    pub secret: Secret,
    pub phrase: Label,
    pub dressing: Dressing,
    pub terms: String,
    pub setup: Json,
}

/// Everything that one batch changed.
pub(super) struct Commit {
    table: i64,
    seats: Vec<(Seat, Occupant)>,
    arrangements: Option<Arrangements>,
    changes: Vec<Change>,
    scored: Option<Vec<Seat>>,
}

impl StoredRound {
    /// The round before its first event.
    pub(super) fn open(&self) -> Result<Current> {
        let mut terms: Terms = serde_json::from_str(&self.terms)?;
        let game = terms.open(&self.setup, Chance::new(&self.secret, &self.phrase, &self.terms))?;
        terms.entrants.sort_unstable();
        Ok(Current {
            number: self.number,
            game,
            entrants: terms.entrants,
            dressing: self.dressing.clone(),
            fingerprint: self.secret.fingerprint(),
            events: 0,
            awards: Vec::new(),
            votes: BTreeMap::new(),
        })
    }

    pub fn read(db: &Connection, table: i64, number: u32) -> Result<(Self, Vec<Json>)> {
        let sql = "SELECT secret, phrase, dressing, terms, setup FROM rounds WHERE table_id = ? AND number = ?";
        let round = rows(db, sql, (table, number), |row| {
            let (secret, phrase, dressing) = (word(row, 0)?, word(row, 1)?, json(row, 2)?);
            Ok(Self { number, secret, phrase, dressing, terms: row.get(3)?, setup: json(row, 4)? })
        });
        let sql = "SELECT event FROM events WHERE table_id = ? AND round = ? ORDER BY number";
        Ok((round?.pop().ok_or(Problem::NoRound)?, rows(db, sql, (table, number), |row| json(row, 0))?))
    }
}

impl State {
    pub fn load(db: &Connection, code: &str) -> Result<Self> {
        let sql = "SELECT id, arrangements FROM tables WHERE code = ? AND NOT closed";
        let table = rows(db, sql, [code], |row| Ok((row.get(0)?, json(row, 1)?)))?.pop();
        let (id, arrangements) = table.ok_or(Problem::NoSuchTable)?;
        let sql =
            "SELECT name, standing, player_id, token_digest, computer FROM seats WHERE table_id = ? ORDER BY number";
        let occupants = rows(db, sql, [id], |row| {
            let player = row.get::<_, Option<i64>>(2)?.map(PlayerId);
            Ok(Occupant {
                name: row.get(0)?,
                standing: word(row, 1)?,
                player,
                token_digest: row.get(3)?,
                computer: word(row, 4)?,
            })
        })?;
        let sql =
            "SELECT number, state IN ('open', 'settled') FROM rounds WHERE table_id = ? ORDER BY number DESC LIMIT 1";
        let last = rows(db, sql, [id], |row| Ok((row.get(0)?, row.get(1)?)))?.pop();
        let (rounds_dealt, on_screen) = last.unwrap_or((0, false));
        // A log that cannot be read stays as it is, and the table goes on without it.
        let round = on_screen.then(|| replay(db, id, rounds_dealt)).transpose();
        let mut state = Self {
            id,
            code: code.to_owned(),
            arrangements,
            roster: Roster::new(occupants),
            rounds_dealt,
            fleeting: Fleeting { trouble: round.is_err().then_some(Problem::RoundSetAside), ..Fleeting::default() },
            round: round.unwrap_or(None),
            paper_cards: Vec::new(),
            scoreboard: Vec::new(),
            nicknames: Nicknames::load(db)?,
            closed: false,
            changes: Vec::new(),
        };
        state.load_paper(db)?;
        state.scoreboard = scoreboard(db, id, &state.scored_seats())?;
        state.fleeting.paused = state.is_timed();
        Ok(state)
    }

    /// What has changed since the last commit, if anything has.
    pub fn take_commit(&mut self) -> Option<Commit> {
        let (seats, changes) = (self.roster.take_unsaved(), std::mem::take(&mut self.changes));
        let arranged = changes.iter().any(|change| matches!(change, Change::Arrangements));
        let scored = !seats.is_empty()
            || changes.iter().any(|change| matches!(change, Change::Awards { .. } | Change::Dealt(_)));
        (!seats.is_empty() || !changes.is_empty()).then(|| Commit {
            table: self.id,
            seats,
            arrangements: arranged.then(|| self.arrangements.clone()),
            changes,
            scored: scored.then(|| self.scored_seats()),
        })
    }

    /// A classic table's scoreboard is of those playing; a free table's is of everyone, which an empty list means.
    fn scored_seats(&self) -> Vec<Seat> {
        match &self.round {
            _ if !self.is_classic() => Vec::new(),
            Some(round) => round.entrants.clone(),
            None => vec![Seat::default()],
        }
    }
}

impl Commit {
    /// Returns the new scoreboard, if it may have changed.
    pub fn write(self, db: &Connection) -> Result<Option<Vec<Score>>> {
        let table = self.table;
        let run = |sql: &str, params: &[&dyn rusqlite::ToSql]| db.prepare_cached(sql)?.execute(params).map(drop);
        for (seat, Occupant { name, standing, player, token_digest, computer }) in &self.seats {
            run(
                "INSERT INTO seats (table_id, number, name, standing, player_id, token_digest, computer)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                 ON CONFLICT DO UPDATE SET name = ?3, standing = ?4, player_id = ?5, token_digest = ?6, computer = ?7",
                params![
                    table,
                    seat.0,
                    name,
                    to_word(standing)?,
                    player.map(|id| id.0),
                    token_digest,
                    to_word(computer)?
                ],
            )?;
        }
        if let Some(arrangements) = &self.arrangements {
            run(
                "UPDATE tables SET arrangements = ? WHERE id = ?",
                params![serde_json::to_string(arrangements)?, table],
            )?;
        }
        for change in &self.changes {
            match change {
                Change::Arrangements => {}
                Change::Dealt(round) => {
                    let (secret, dressing) = (to_word(&round.secret)?, serde_json::to_string(&round.dressing)?);
                    run(
                        "INSERT INTO rounds (table_id, number, state, secret, phrase, dressing, terms, setup)
                         VALUES (?, ?, 'open', ?, ?, ?, ?, ?)",
                        params![table, round.number, secret, &*round.phrase, dressing, round.terms, round.setup.get()],
                    )?;
                }
                Change::Events { round, first, events } => {
                    for (number, event) in (*first..).zip(events) {
                        run("INSERT INTO events VALUES (?, ?, ?, ?)", params![table, round, number, event.get()])?;
                    }
                }
                Change::Awards { round, awards } => {
                    run("DELETE FROM results WHERE table_id = ? AND round = ?", params![table, round])?;
                    for award in awards {
                        let (merit, value) = merit_columns(award.merit);
                        let row = params![table, round, award.seat.0, merit, value];
                        run("INSERT INTO results VALUES (?, ?, ?, ?, ?)", row)?;
                    }
                }
                Change::RoundState { round, state } => {
                    let sql = "UPDATE rounds SET state = ? WHERE table_id = ? AND number = ?";
                    run(sql, params![to_word(state)?, table, round])?;
                }
                Change::Vote { on, seat, deal } => {
                    let sql = "INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?, ?)";
                    run(sql, params![table, on.round, on.step, seat.0, deal])?;
                }
                Change::Closed => run("UPDATE tables SET closed = 1 WHERE id = ?", params![table])?,
            }
        }
        self.scored.map(|seats| scoreboard(db, table, &seats)).transpose()
    }
}

pub(crate) fn create_classic(db: &Connection, code: &str) -> Result<()> {
    create(db, code, &Arrangements::new(Vec::new())).map(drop)
}

/// Returns the new table's code.
pub(crate) fn create_free(db: &Connection, programme: Vec<Plan>) -> Result<String> {
    let arrangements = Arrangements::new(programme);
    for code in std::iter::repeat_with(|| fresh_digits(CODE_LENGTH)).take(1000) {
        if create(db, &code, &arrangements)? {
            return Ok(code);
        }
    }
    Err(Problem::storage("no table code is free"))
}

pub(crate) fn list_open(db: &Connection) -> Result<Vec<OpenTable>> {
    let sql = "SELECT code, (SELECT count(*) FROM seats WHERE table_id = id AND standing = 'seated'),
                   (SELECT count(*) FROM rounds WHERE table_id = id)
               FROM tables WHERE NOT closed AND code GLOB '[0-9]*' ORDER BY id DESC";
    rows(db, sql, [], |row| Ok(OpenTable { code: row.get(0)?, seated: row.get(1)?, rounds: row.get(2)? }))
}

/// False if an open table has the code.
fn create(db: &Connection, code: &str, arrangements: &Arrangements) -> Result<bool> {
    let sql = "INSERT OR IGNORE INTO tables (code, arrangements) VALUES (?, ?)";
    Ok(db.execute(sql, (code, serde_json::to_string(arrangements)?))? == 1)
}

fn replay(db: &Connection, table: i64, number: u32) -> Result<Current> {
    let (stored, events) = StoredRound::read(db, table, number)?;
    let mut round = stored.open()?;
    events.iter().try_for_each(|event| round.game.replay(event))?;
    round.events = events.len();
    round.awards = round.game.awards();
    let sql = "SELECT seat, deal FROM votes JOIN seats ON seats.table_id = votes.table_id AND number = seat
               WHERE votes.table_id = ? AND round = ? AND step = ? AND standing = 'seated'";
    let votes = rows(db, sql, (table, number, round.decision().step), |row| Ok((Seat(row.get(0)?), row.get(1)?)))?;
    round.votes = votes.into_iter().collect();
    Ok(round)
}

fn scoreboard(db: &Connection, table: i64, seats: &[Seat]) -> Result<Vec<Score>> {
    let only = if seats.is_empty() { "?2 = '[]'" } else { "seat IN (SELECT value FROM json_each(?2))" };
    let sql = format!(
        "SELECT seat, sum(value * (merit = 'win')) AS wins, sum(value * (merit = 'points')) AS points,
             sum(value * (merit = 'winnings')) AS winnings
         FROM results WHERE table_id = ?1 AND {only}
         GROUP BY seat HAVING (SELECT standing FROM seats WHERE table_id = ?1 AND number = seat) = 'seated'
         ORDER BY wins DESC, winnings DESC, points DESC, seat LIMIT {SCORES_SHOWN}"
    );
    rows(db, &sql, (table, serde_json::to_string(seats)?), |row| {
        Ok(Score { seat: Seat(row.get(0)?), wins: row.get(1)?, points: row.get(2)?, winnings: Money(row.get(3)?) })
    })
}

fn merit_columns(merit: Merit) -> (&'static str, u64) {
    match merit {
        Merit::Points(points) => ("points", points.into()),
        Merit::Win => ("win", 1),
        Merit::Winnings(amount) => ("winnings", amount.0),
        Merit::Deal { beat_case } => ("deal", beat_case.into()),
    }
}
