//! An evening's standings, which are a sum of what its rounds have given.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use games::{Kind, Seat};
use rusqlite::Connection;

use super::catalogue;
use super::supply::last_digits;
use crate::storage::{rows, word};
use crate::table::paper::Namesakes;
use crate::table::settings::Scored;
use crate::{Name, Rank, Result, Store};

/// Of a card of paper. One that Kermés did not print is of series 0, and counts only if the host named its holder.
pub(super) struct PaperWin {
    pub name: Option<String>,
    pub holder: Holder,
    pub series: u32,
    pub number: u32,
    pub round: u32,
    pub stage: u32,
}

/// Whose wins are added up together.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Holder {
    /// As [`Namesakes::person`] gives it.
    Named {
        key: String,
        namesake: usize,
    },
    Card {
        series: u32,
        number: u32,
    },
}

/// In the order in which they came.
pub(super) fn paper_wins(db: &Connection, table: i64, rounds: &Range<u32>) -> Result<Vec<PaperWin>> {
    let sql = "SELECT holder, contact, paper_wins.series, card, round, stage FROM paper_wins
               LEFT JOIN cards ON cards.series = paper_wins.series AND number = card
               WHERE table_id = ?1 AND round >= ?2 AND round < ?3
               UNION ALL SELECT name, NULL, 0, card, round, stage FROM outside_cards
               WHERE table_id = ?1 AND round >= ?2 AND round < ?3 AND stage IS NOT NULL
               ORDER BY round, stage, card";
    type Row = (Option<String>, Option<String>, u32, u32, u32, u32);
    let mut namesakes = Namesakes::default();
    let win = |(name, contact, series, number, round, stage): Row| {
        let holder = name.as_deref().map_or(Holder::Card { series, number }, |name| {
            let (key, namesake) = namesakes.person(name, contact.as_deref().and_then(last_digits).as_deref());
            Holder::Named { key, namesake }
        });
        PaperWin { name, holder, series, number, round, stage }
    };
    Ok(rows(db, sql, (table, rounds.start, rounds.end), |row| Ok(row.try_into()?))?.into_iter().map(win).collect())
}

impl Store {
    /// How an evening stood each time that it was started again, oldest first, with the rounds that counted.
    pub async fn earlier_standings(&self, code: &str) -> Result<Vec<(Range<u32>, Vec<Rank>)>> {
        let code = code.to_owned();
        let standings = move |db: &Connection| {
            let table = catalogue::id(db, &code)?;
            let ranked = |Scored { rounds, sides }| {
                let ranks = rank(db, table, &rounds, former_sides(db, table, &sides)?)?;
                Ok((rounds, ranks))
            };
            catalogue::settings(db, &code)?.scored_before.into_iter().map(ranked).collect()
        };
        self.read(standings).await
    }
}

/// Everyone, the first first.
pub(super) fn read(db: &Connection, table: i64, rounds: &Range<u32>) -> Result<Vec<Rank>> {
    rank(db, table, rounds, sides(db, table)?)
}

/// A card's wins go to whichever of `ranks` has its holder's name, or else to the holder.
fn rank(db: &Connection, table: i64, rounds: &Range<u32>, mut ranks: Vec<Rank>) -> Result<Vec<Rank>> {
    let scope = (table, rounds.start, rounds.end);
    let sql = "SELECT number, (SELECT key FROM json_each(terms, '$.options')) FROM rounds
               WHERE table_id = ? AND number >= ? AND number < ? AND json_valid(terms)";
    let games: HashMap<u32, Kind> = rows(db, sql, scope, |row| Ok((row.get(0)?, word(row, 1)?)))?.into_iter().collect();
    let latest = games.keys().max().copied();

    let by_seat: HashMap<Option<Seat>, usize> = ranks.iter().map(|rank| rank.seat).zip(0..).collect();
    let sql = "SELECT round, seat, won FROM points WHERE table_id = ? AND round >= ? AND round < ? ORDER BY round";
    for (round, seat, won) in rows(db, sql, scope, |row| Ok(<(u32, u32, bool)>::try_from(row)?))? {
        if let Some(&index) = by_seat.get(&Some(Seat(seat))) {
            ranks[index].earn(games.get(&round).copied().filter(|_| won), Some(round) == latest);
        }
    }

    let seated = ranks.iter().map(|rank| Holder::Named { key: Name::key_of(&rank.name), namesake: 0 });
    let (mut holders, mut counted): (HashMap<Holder, usize>, _) = (seated.zip(0..).collect(), HashSet::new());
    for PaperWin { name, holder, number, round, stage, .. } in paper_wins(db, table, rounds)? {
        let index = *holders.entry(holder).or_insert(ranks.len());
        if index == ranks.len() {
            ranks.push(Rank { name: name.unwrap_or_default(), card: Some(number), ..Rank::default() });
        }
        if counted.insert((index, round, stage)) {
            ranks[index].earn(games.get(&round).copied(), Some(round) == latest);
        }
    }
    Ok(placed(ranks))
}

/// The teams and whoever is in none, with no points yet.
fn sides(db: &Connection, table: i64) -> Result<Vec<Rank>> {
    let sql = "SELECT number, name, coalesce(team, number) FROM seats WHERE table_id = ? AND standing = 'seated'
               ORDER BY number";
    let seats: Vec<(u32, String, u32)> = rows(db, sql, [table], |row| Ok(row.try_into()?))?;
    let (sides, members): (Vec<_>, Vec<_>) = seats.into_iter().partition(|(seat, _, side)| seat == side);
    let mut teams: HashMap<u32, Vec<String>> = HashMap::new();
    members.into_iter().for_each(|(_, name, team)| teams.entry(team).or_default().push(name));
    let rank = |(seat, name, _)| Rank {
        seat: Some(Seat(seat)),
        name,
        members: teams.remove(&seat).unwrap_or_default(),
        ..Rank::default()
    };
    Ok(sides.into_iter().map(rank).collect())
}

/// Those of `seats` whose names may still be shown, with no points yet.
fn former_sides(db: &Connection, table: i64, seats: &[Seat]) -> Result<Vec<Rank>> {
    let sql = "SELECT number, name FROM seats WHERE table_id = ? AND standing <> 'banned' AND name <> ''
               AND number IN (SELECT value FROM json_each(?)) ORDER BY number";
    rows(db, sql, (table, serde_json::to_string(seats)?), |row| {
        Ok(Rank { seat: Some(Seat(row.get(0)?)), name: row.get(1)?, ..Rank::default() })
    })
}

fn placed(mut ranks: Vec<Rank>) -> Vec<Rank> {
    ranks.sort_by_key(|rank| Reverse(rank.points));
    for (place, tied) in (1..).zip(ranks.chunk_by_mut(|a, b| a.points == b.points)) {
        tied.iter_mut().for_each(|rank| rank.place = place);
    }
    ranks
}
