//! Writing what a table has changed.

use games::{Merit, Participant, Seat};
use rusqlite::{Connection, params};

use super::catalogue;
use super::scoreboard::{self, Scope};
use crate::Result;
use crate::storage::to_word;
use crate::table::answers::KEPT;
use crate::table::change::Change;
use crate::table::roster::Occupant;
use crate::table::settings::TableSettings;
use crate::table::state::State;
use crate::table::view::Scores;

/// Gives points to whoever in the audience was right most often, if anyone was at all. `?3` has the right answers.
const BEST_GUESSERS: &str = "
    WITH guessers AS (
        SELECT seat, count(*) AS hits FROM votes JOIN json_each(?3) ON step = value ->> 0 AND deal = value ->> 1
        WHERE table_id = ?1 AND round = ?2 GROUP BY seat
    )
    INSERT INTO points SELECT ?1, ?2, seat, 0 FROM guessers WHERE hits = (SELECT max(hits) FROM guessers)";

/// Everything that one batch changed.
pub(crate) struct Commit {
    table: i64,
    seats: Vec<(Seat, Occupant)>,
    settings: Option<TableSettings>,
    changes: Vec<Change>,
    /// If the scoreboard may have changed, what it counts.
    scored: Option<Scope>,
}

impl State {
    /// What has changed since the last commit, if anything has.
    pub fn take_commit(&mut self) -> Option<Commit> {
        let (seats, changes) = (self.roster.take_unsaved(), std::mem::take(&mut self.changes));
        let settings_changed = changes.iter().any(|change| matches!(change, Change::Settings));
        let scored = !seats.is_empty()
            || (settings_changed && self.settings.evening)
            || changes.iter().any(|change| {
                matches!(
                    change,
                    Change::Awards { .. }
                        | Change::PaperWins { .. }
                        | Change::Points { .. }
                        | Change::Dealt(_)
                        | Change::Forgotten { .. }
                )
            });
        (!seats.is_empty() || !changes.is_empty()).then(|| Commit {
            table: self.id,
            seats,
            settings: settings_changed.then(|| self.settings.clone()),
            changes,
            scored: scored.then(|| Scope::of(self)),
        })
    }
}

impl Commit {
    pub fn has_moves(&self) -> bool {
        self.changes.iter().any(|change| matches!(change, Change::Dealt(_) | Change::Events { .. }))
    }

    /// Returns the new scoreboard, if it may have changed.
    pub fn write(self, db: &Connection) -> Result<Option<Scores>> {
        let table = self.table;
        let run = |sql: &str, params: &[&dyn rusqlite::ToSql]| db.prepare_cached(sql)?.execute(params).map(drop);
        for (seat, Occupant { name, standing, player, token_digest, computer, team }) in &self.seats {
            run(
                "INSERT INTO seats (table_id, number, name, standing, player_id, token_digest, computer, team)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE
                 SET name = ?3, standing = ?4, player_id = ?5, token_digest = ?6, computer = ?7, team = ?8",
                params![
                    table,
                    seat.0,
                    name,
                    to_word(standing)?,
                    player.map(|id| id.0),
                    token_digest,
                    to_word(computer)?,
                    team.map(|team| team.0)
                ],
            )?;
        }
        if let Some(settings) = &self.settings {
            run("UPDATE tables SET arrangements = ? WHERE id = ?", params![serde_json::to_string(settings)?, table])?;
        }
        for change in &self.changes {
            match change {
                Change::Settings => {}
                Change::Dealt(round) => {
                    let (secret, presentation) = (to_word(&round.secret)?, serde_json::to_string(&round.presentation)?);
                    run(
                        "INSERT INTO rounds (table_id, number, ordinal, state, secret, phrase, dressing, terms, setup)
                         VALUES (?, ?, ?, 'open', ?, ?, ?, ?, ?)",
                        params![
                            table,
                            round.number,
                            round.ordinal,
                            secret,
                            &*round.phrase,
                            presentation,
                            round.terms,
                            round.setup.get()
                        ],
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
                Change::PaperWins { round, series, wins } => {
                    run("DELETE FROM paper_wins WHERE table_id = ? AND round = ?", params![table, round])?;
                    run(
                        "UPDATE outside_cards SET stage = NULL WHERE table_id = ? AND round = ?",
                        params![table, round],
                    )?;
                    for (stage, winner) in wins {
                        match (winner, series) {
                            (Participant::Paper(card), Some(series)) => {
                                let row = params![table, round, stage, series.0, card];
                                run("INSERT INTO paper_wins VALUES (?, ?, ?, ?, ?)", row)?;
                            }
                            (Participant::Outside(card), _) => {
                                let sql =
                                    "UPDATE outside_cards SET stage = ? WHERE table_id = ? AND round = ? AND card = ?";
                                run(sql, params![stage, table, round, card])?;
                            }
                            _ => {}
                        }
                    }
                }
                Change::OutsideCard { round, card, name } => {
                    run("INSERT INTO outside_cards VALUES (?, ?, ?, ?, NULL)", params![table, round, card, name])?;
                }
                Change::Presented { round, presentation } => {
                    let sql = "UPDATE rounds SET dressing = ? WHERE table_id = ? AND number = ?";
                    run(sql, params![serde_json::to_string(presentation)?, table, round])?;
                }
                Change::Points { round, victors, right_answers } => {
                    run("DELETE FROM points WHERE table_id = ? AND round = ?", params![table, round])?;
                    for victor in victors {
                        run("INSERT INTO points VALUES (?, ?, ?, 1)", params![table, round, victor.0])?;
                    }
                    run(BEST_GUESSERS, params![table, round, serde_json::to_string(right_answers)?])?;
                }
                Change::Obeyed { key, voucher } => {
                    const LAST: &str = "(SELECT coalesce(max(number), 0) FROM orders WHERE table_id = ?1)";
                    run(&format!("INSERT INTO orders VALUES (?1, {LAST} + 1, ?2, ?3)"), params![table, key, voucher])?;
                    run(
                        &format!("DELETE FROM orders WHERE table_id = ?1 AND number <= {LAST} - ?2"),
                        params![table, KEPT],
                    )?;
                }
                Change::RoundState { round, state } => {
                    let sql = "UPDATE rounds SET state = ? WHERE table_id = ? AND number = ?";
                    run(sql, params![to_word(state)?, table, round])?;
                }
                Change::Vote { on, seat, deal } => {
                    let sql = "INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?, ?)";
                    run(sql, params![table, on.round, on.step, seat.0, deal])?;
                }
                Change::Marks { round, seat, marks } => {
                    let sql = "INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?)";
                    run(sql, params![table, seat.0, round, Vec::from(*marks)])?;
                }
                Change::Key { seat, card, is_held } => {
                    let sql =
                        "INSERT OR REPLACE INTO card_keys SELECT ?1, ?2, ?3, iif(?4, coalesce(max(place), 0) + 1, NULL)
                               FROM card_keys WHERE table_id = ?1 AND seat = ?2";
                    run(sql, params![table, seat.0, card, is_held])?;
                }
                Change::KeysVoided => run("DELETE FROM card_keys WHERE table_id = ?", params![table])?,
                Change::Forgotten { first_round } => catalogue::forget_rounds(db, table, *first_round)?,
                Change::Closed => run("UPDATE tables SET closed = 1 WHERE id = ?", params![table])?,
            }
        }
        self.scored.map(|scope| scoreboard::read(db, table, &scope)).transpose()
    }
}

fn merit_columns(merit: Merit) -> (&'static str, u64) {
    match merit {
        Merit::Points(points) => ("points", points.into()),
        Merit::Win => ("win", 1),
        Merit::Winnings(amount) => ("winnings", amount.0),
        Merit::Deal { beat_case } => ("deal", beat_case.into()),
    }
}
