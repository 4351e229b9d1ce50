//! An evening's standings, which are a sum of what its rounds have given.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use games::{Kind, Seat};
use rusqlite::Connection;

use crate::storage::{rows, word};
use crate::{Name, Rank, Result};

/// Of a card of paper. One that Kermés did not print is of series 0, and counts only if the host named its holder.
pub(super) struct PaperWin {
    pub name: Option<String>,
    pub series: u32,
    pub number: u32,
    pub round: u32,
    pub stage: u32,
}

/// In the order in which they came.
pub(super) fn paper_wins(db: &Connection, table: i64, first_round: u32) -> Result<Vec<PaperWin>> {
    let sql = "SELECT holder, paper_wins.series, card, round, stage FROM paper_wins
               LEFT JOIN cards ON cards.series = paper_wins.series AND number = card WHERE table_id = ?1 AND round >= ?2
               UNION ALL SELECT name, 0, card, round, stage FROM outside_cards
               WHERE table_id = ?1 AND round >= ?2 AND stage IS NOT NULL
               ORDER BY round, stage, card";
    rows(db, sql, (table, first_round), |row| {
        let (name, series, number, round, stage) = row.try_into()?;
        Ok(PaperWin { name, series, number, round, stage })
    })
}

/// Everyone, the first first. A card's wins go to whoever is seated under its holder's name, or else to the holder.
pub(super) fn read(db: &Connection, table: i64, first_round: u32) -> Result<Vec<Rank>> {
    let sql = "SELECT number, (SELECT key FROM json_each(terms, '$.options')) FROM rounds
               WHERE table_id = ? AND number >= ? AND json_valid(terms)";
    let games: HashMap<u32, Kind> =
        rows(db, sql, (table, first_round), |row| Ok((row.get(0)?, word(row, 1)?)))?.into_iter().collect();
    let (latest, mut ranks) = (games.keys().max().copied(), sides(db, table)?);

    let by_seat: HashMap<Option<Seat>, usize> = ranks.iter().map(|rank| rank.seat).zip(0..).collect();
    let sql = "SELECT round, seat, won FROM points WHERE table_id = ? AND round >= ? ORDER BY round";
    for (round, seat, won) in rows(db, sql, (table, first_round), |row| Ok(<(u32, u32, bool)>::try_from(row)?))? {
        if let Some(&index) = by_seat.get(&Some(Seat(seat))) {
            ranks[index].earn(games.get(&round).copied().filter(|_| won), Some(round) == latest);
        }
    }

    let mut holders: HashMap<_, usize> = ranks.iter().map(|rank| Ok(Name::key_of(&rank.name))).zip(0..).collect();
    let mut counted = HashSet::new();
    for PaperWin { name, series, number, round, stage } in paper_wins(db, table, first_round)? {
        let index = *holders.entry(name.as_deref().map(Name::key_of).ok_or((series, number))).or_insert(ranks.len());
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

fn placed(mut ranks: Vec<Rank>) -> Vec<Rank> {
    ranks.sort_by_key(|rank| Reverse(rank.points));
    for (place, tied) in (1..).zip(ranks.chunk_by_mut(|a, b| a.points == b.points)) {
        tied.iter_mut().for_each(|rank| rank.place = place);
    }
    ranks
}
