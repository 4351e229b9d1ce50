//! Loading a table from its rows, and committing what has changed.

use games::{Award, Json, Merit, Money, Seat};
use rusqlite::{Connection, params};

use super::roster::{Occupant, Roster};
use super::state::{Arrangements, Current, Fleeting, State};
use super::{Decision, RoundState, Score, StoredRound, catalogue};
use crate::store::{json, rows, to_word, word};
use crate::{Nicknames, PlayerId, Problem, Result};

const SCORES_SHOWN: usize = 8;

pub(super) enum Change {
    Arrangements,
    Dealt(Box<StoredRound>),
    Events { round: u32, first: usize, events: Vec<Json> },
    Awards { round: u32, awards: Vec<Award> },
    RoundState { round: u32, state: RoundState },
    Vote { on: Decision, seat: Seat, deal: bool },
    Closed,
}

/// Everything that one batch changed.
pub(super) struct Commit {
    table: i64,
    seats: Vec<(Seat, Occupant)>,
    arrangements: Option<Arrangements>,
    changes: Vec<Change>,
    scored: Option<Vec<Seat>>,
}

impl State {
    pub fn load(db: &Connection, code: &str) -> Result<Self> {
        let id = catalogue::id(db, code)?;
        let sql = "SELECT arrangements, closed FROM tables WHERE id = ?";
        let table = rows(db, sql, [id], |row| Ok((json(row, 0)?, row.get(1)?)))?.pop();
        let (arrangements, closed) = table.ok_or(Problem::NoSuchTable)?;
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
        let round = on_screen.then(|| round_on_screen(db, id, rounds_dealt)).transpose();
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
            closed,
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

fn round_on_screen(db: &Connection, table: i64, number: u32) -> Result<Current> {
    let mut round = StoredRound::read(db, table, number)?.replay()?;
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
