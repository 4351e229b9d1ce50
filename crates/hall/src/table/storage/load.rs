//! Reading a table from its rows.

use games::{Participant, Seat};
use rusqlite::Connection;

use super::scoreboard::{self, Scope};
use super::{catalogue, supply};
use crate::storage::{json, rows, word};
use crate::table::answers::Answers;
use crate::table::held_cards::HeldCards;
use crate::table::paper::Supply;
use crate::table::roster::{Occupant, Roster};
use crate::table::round::{CurrentRound, StoredRound};
use crate::table::state::{State, Transient};
use crate::table::view::Scores;
use crate::{Answer, Nicknames, PlayerId, Problem, Result};

impl State {
    pub fn load(db: &Connection, code: &str) -> Result<Self> {
        let id = catalogue::id(db, code)?;
        let sql = "SELECT arrangements, closed FROM tables WHERE id = ?";
        let table = rows(db, sql, [id], |row| Ok((json(row, 0)?, row.get(1)?)))?.pop();
        let (settings, closed) = table.ok_or(Problem::NoSuchTable)?;
        let sql = "SELECT name, standing, player_id, token_digest, computer, team FROM seats WHERE table_id = ? ORDER BY number";
        let occupants = rows(db, sql, [id], |row| {
            let player = row.get::<_, Option<i64>>(2)?.map(PlayerId);
            Ok(Occupant {
                name: row.get(0)?,
                standing: word(row, 1)?,
                player,
                token_digest: row.get(3)?,
                computer: word(row, 4)?,
                team: row.get::<_, Option<u32>>(5)?.map(Seat),
            })
        })?;
        let sql =
            "SELECT number, state IN ('open', 'settled') FROM rounds WHERE table_id = ? ORDER BY number DESC LIMIT 1";
        let last = rows(db, sql, [id], |row| Ok((row.get(0)?, row.get(1)?)))?.pop();
        let (rounds_dealt, on_screen) = last.unwrap_or((0, false));
        // A round that cannot be read is left in the database as it is, and the table goes on without it.
        let round = on_screen.then(|| round_on_screen(db, id, rounds_dealt)).transpose().inspect_err(|problem| {
            problem.log_failure("Reading a round");
            log::error!("Table {id} sets round {rounds_dealt} aside: {}", problem.code());
        });
        let mut state = Self {
            id,
            code: code.to_owned(),
            settings,
            roster: Roster::new(occupants),
            rounds_dealt,
            transient: Transient {
                problem: round.is_err().then_some(Problem::RoundSetAside),
                answers: obeyed(db, id)?,
                ..Transient::default()
            },
            round: round.unwrap_or(None),
            paper: None,
            supply: Supply::default(),
            held: held_cards(db, id)?,
            scores: Scores::default(),
            nicknames: Nicknames::load(db)?,
            closed,
            changes: Vec::new(),
        };
        state.paper = supply::paper(db, state.settings.series, state.settings.sold_only)?;
        state.rounds_dealt = rounds_dealt.max(state.settings.rounds_spent);
        state.scores = scoreboard::read(db, id, &Scope::of(&state))?;
        state.disband_empty_teams();
        if state.has_unfinished_round() {
            state.tell_round_of_absences();
        }
        state.transient.paused = state.is_timed();
        Ok(state)
    }
}

fn held_cards(db: &Connection, table: i64) -> Result<HeldCards> {
    let (sql, mut held) =
        ("SELECT seat, card, place IS NOT NULL FROM card_keys WHERE table_id = ? ORDER BY place", HeldCards::default());
    for (seat, card, is_held) in rows(db, sql, [table], |row| Ok(<(u32, u32, bool)>::try_from(row)?))? {
        if is_held { held.give(Seat(seat), card) } else { held.take_from(Seat(seat), card) }
    }
    Ok(held)
}

impl StoredRound {
    pub fn read(db: &Connection, table: i64, number: u32) -> Result<Self> {
        let sql = "SELECT secret, phrase, dressing, terms, setup, ordinal, started_at FROM rounds WHERE table_id = ? AND number = ?";
        let round = rows(db, sql, (table, number), |row| {
            let (secret, phrase, presentation) = (word(row, 0)?, word(row, 1)?, json(row, 2)?);
            Ok(Self {
                number,
                ordinal: row.get(5)?,
                started: row.get(6)?,
                secret,
                phrase,
                presentation,
                terms: row.get(3)?,
                setup: json(row, 4)?,
                events: Vec::new(),
            })
        });
        let sql = "SELECT event FROM events WHERE table_id = ? AND round = ? ORDER BY number";
        let events = rows(db, sql, (table, number), |row| json(row, 0))?;
        Ok(Self { events, ..round?.pop().ok_or(Problem::NoRound)? })
    }
}

fn round_on_screen(db: &Connection, table: i64, number: u32) -> Result<CurrentRound> {
    let mut round = StoredRound::read(db, table, number)?.replay()?;
    let sql = "SELECT seat, deal FROM votes JOIN seats ON seats.table_id = votes.table_id AND number = seat
               WHERE votes.table_id = ? AND round = ? AND step = ? AND standing = 'seated'";
    let votes = rows(db, sql, (table, number, round.decision().step), |row| Ok((Seat(row.get(0)?), row.get(1)?)))?;
    round.votes = votes.into_iter().collect();
    let sql = "SELECT seat, cells FROM marks WHERE table_id = ? AND round = ?";
    let marks = rows(db, sql, (table, number), |row| Ok((Seat(row.get(0)?), row.get::<_, Vec<u8>>(1)?.into())))?;
    round.marks = marks.into_iter().collect();
    let sql = "SELECT number, holder FROM cards WHERE series = ? AND holder IS NOT NULL";
    let series = round.presentation.series.map(|id| id.0);
    round.holders.extend(rows(db, sql, [series], |row| Ok((Participant::Paper(row.get(0)?), row.get(1)?)))?);
    let sql = "SELECT card, name FROM outside_cards WHERE table_id = ? AND round = ?";
    round.holders.extend(rows(db, sql, (table, number), |row| Ok((Participant::Outside(row.get(0)?), row.get(1)?)))?);
    Ok(round)
}

fn obeyed(db: &Connection, table: i64) -> Result<Answers> {
    let sql = "SELECT key, voucher FROM orders WHERE table_id = ? ORDER BY number";
    rows(db, sql, [table], |row| Ok((row.get(0)?, Answer { voucher: row.get(1)?, led_to: None })))
        .map(Answers::of_hosts)
}
