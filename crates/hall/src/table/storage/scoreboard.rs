//! A table's scoreboard, which is a sum of its stored results.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use games::{Money, Seat};
use rusqlite::Connection;

use super::ranking::{self, PaperWin};
use crate::storage::rows;
use crate::table::state::State;
use crate::table::view::Scores;
use crate::{PaperScore, Result, Score, SeriesId};

const SCORES_SHOWN: usize = 8;

/// Which of a table's results count.
pub(super) struct Scope {
    /// At a classic table those who are playing, and at any other (`None`) everyone.
    seats: Option<Vec<Seat>>,
    first_round: u32,
    gives_points: bool,
}

impl Scope {
    pub fn of(state: &State) -> Self {
        let (settings, entrants) = (&state.settings, state.round.iter().flat_map(|round| &round.entrants));
        let seats = state.is_classic().then(|| entrants.chain(&settings.line_up).copied().collect());
        Self { seats, first_round: settings.scored_from, gives_points: settings.evening }
    }
}

pub(super) fn read(db: &Connection, table: i64, scope: &Scope) -> Result<Scores> {
    let rounds = scope.first_round..u32::MAX;
    let ranks = if scope.gives_points { ranking::read(db, table, &rounds)? } else { Vec::new() };
    let places = ranks.iter().enumerate().filter_map(|(index, rank)| Some((rank.seat?, index))).collect();
    Ok(Scores { seats: of_seats(db, table, scope)?, paper: of_paper(db, table, &rounds)?, ranks, places })
}

/// Someone who wins a stage with two cards has won once.
fn of_paper(db: &Connection, table: i64, rounds: &Range<u32>) -> Result<Vec<PaperScore>> {
    let (mut scores, mut places, mut counted) = (Vec::new(), HashMap::new(), BTreeSet::new());
    for PaperWin { name, holder, series, number, round, stage } in ranking::paper_wins(db, table, rounds)? {
        let place = *places.entry(holder).or_insert(scores.len());
        if place == scores.len() {
            scores.push(PaperScore { name, series: SeriesId(series), number, wins: 0 });
        }
        scores[place].wins += u64::from(counted.insert((place, round, stage)));
    }
    scores.sort_by_key(|score| Reverse(score.wins));
    scores.truncate(SCORES_SHOWN);
    Ok(scores)
}

fn of_seats(db: &Connection, table: i64, Scope { seats, first_round, .. }: &Scope) -> Result<Vec<Score>> {
    let only = if seats.is_none() { "?2 = 'null'" } else { "seat IN (SELECT value FROM json_each(?2))" };
    let sql = format!(
        "SELECT seat, sum(value * (merit = 'win')) AS wins, sum(value * (merit = 'points')) AS points,
             sum(value * (merit = 'winnings')) AS winnings
         FROM results WHERE table_id = ?1 AND round >= ?3 AND {only}
         GROUP BY seat HAVING (SELECT standing FROM seats WHERE table_id = ?1 AND number = seat) = 'seated'
         ORDER BY wins DESC, winnings DESC, points DESC, seat LIMIT {SCORES_SHOWN}"
    );
    rows(db, &sql, (table, serde_json::to_string(seats)?, first_round), |row| {
        Ok(Score { seat: Seat(row.get(0)?), wins: row.get(1)?, points: row.get(2)?, winnings: Money(row.get(3)?) })
    })
}
