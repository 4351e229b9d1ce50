//! The tables that the database holds: making, finding, listing and erasing them.

use games::Kind;
use games::cards::Format;
use rusqlite::Connection;

use crate::storage::{json, rows, to_word};
use crate::table::{CALLER, Door, PRACTICE, Programme, QUICK_DEAL, TableSettings};
use crate::token::{fresh_digits, fresh_secret};
use crate::{Problem, Result, SeriesId};

const CODE_LENGTH: usize = 6;

/// A free table in the host's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub code: String,
    /// Empty if it has none.
    pub name: String,
    pub evening: bool,
    /// As the host typed it, or empty.
    pub date: String,
    /// The day, in this machine's time zone, as `2026-05-31`.
    pub opened: String,
    pub closed: bool,
    pub seated: usize,
    pub rounds: u32,
    /// Whether it was opened, or dealt a round, in the last twelve hours.
    pub recent: bool,
}

/// Of the table with this code, open or closed.
pub(crate) fn id(db: &Connection, code: &str) -> Result<i64> {
    let sql = "SELECT id FROM tables WHERE code = ? ORDER BY id";
    rows(db, sql, [code], |row| Ok(row.get(0)?))?.pop().ok_or(Problem::NoSuchTable)
}

/// Creates any that are missing. Each classic game has one, whose code is the game's id.
pub(crate) fn create_classic_tables(db: &Connection) -> Result<()> {
    let mut codes = Kind::CLASSIC.map(Kind::id).into_iter().chain([PRACTICE, QUICK_DEAL]);
    let usual = || TableSettings::new(Programme::default());
    codes.try_for_each(|code| create(db, code, &usual()).map(drop))?;
    create(db, CALLER, &TableSettings { door: Door { phones: false, ..Door::default() }, ..usual() }).map(drop)
}

/// Returns the new table's code.
pub(crate) fn create_free(db: &Connection, settings: &TableSettings) -> Result<String> {
    for code in std::iter::repeat_with(|| fresh_digits(CODE_LENGTH)).take(1000) {
        if create(db, &code, settings)? {
            return Ok(code);
        }
    }
    Err(Problem::storage("no table code is free"))
}

pub(crate) fn list_free(db: &Connection) -> Result<Vec<TableEntry>> {
    let sql = "SELECT code, date(opened_at, 'unixepoch', 'localtime'), closed,
                   (SELECT count(*) FROM seats WHERE table_id = id AND standing = 'seated' AND team IS NOT number),
                   (SELECT count(DISTINCT ordinal) FROM rounds WHERE table_id = id),
                   iif(json_valid(arrangements), coalesce(arrangements ->> '$.name', ''), ''),
                   iif(json_valid(arrangements), coalesce(arrangements ->> '$.evening', 0), 0),
                   coalesce((SELECT max(started_at) FROM rounds WHERE table_id = id), opened_at) > unixepoch() - 12 * 3600,
                   iif(json_valid(arrangements), coalesce(arrangements ->> '$.details.date', ''), '')
               FROM tables WHERE code GLOB '[0-9]*' ORDER BY id DESC";
    rows(db, sql, [], |row| {
        let (code, opened, closed, seated, rounds, name, evening, recent, date) = row.try_into()?;
        Ok(TableEntry { code, name, evening, date, opened, closed, seated, rounds, recent })
    })
}

/// The codes of the tables that have this series, or have played it. Those that have it come first, the newest first.
pub(crate) fn with_series(db: &Connection, series: SeriesId) -> Result<Vec<String>> {
    let sql = "SELECT code, iif(json_valid(arrangements), arrangements ->> '$.series', NULL) IS ?1 AS has_it FROM tables
               WHERE has_it OR EXISTS (SELECT 1 FROM rounds WHERE table_id = id AND json_valid(dressing) AND dressing ->> '$.series' = ?1)
               ORDER BY has_it DESC, id DESC";
    rows(db, sql, [series.0], |row| Ok(row.get(0)?))
}

const SET_FROM: &str =
    "FROM tables WHERE NOT closed AND iif(json_valid(arrangements), arrangements ->> '$.set_from', NULL) = ?";

/// The newest open table that was set for this deck in this format.
pub(crate) fn set_for(db: &Connection, deck: &str, format: Format) -> Result<Option<String>> {
    let sql = format!(
        "SELECT code {SET_FROM} AND iif(json_valid(arrangements), arrangements -> '$.set_for', NULL) = ? ORDER BY id"
    );
    Ok(rows(db, &sql, [deck, &serde_json::to_string(&format)?], |row| Ok(row.get(0)?))?.pop())
}

pub(crate) fn series_set_from(db: &Connection, deck: &str) -> Result<Vec<SeriesId>> {
    let series = |row: &rusqlite::Row| Ok(row.get::<_, Option<u32>>(0)?.map(SeriesId));
    Ok(rows(db, &format!("SELECT arrangements ->> '$.series' {SET_FROM}"), [deck], series)?
        .into_iter()
        .flatten()
        .collect())
}

pub(crate) fn settings(db: &Connection, code: &str) -> Result<TableSettings> {
    let sql = "SELECT arrangements FROM tables WHERE id = ?";
    rows(db, sql, [id(db, code)?], |row| json(row, 0))?.pop().ok_or(Problem::NoSuchTable)
}

/// For data that has been put back from a backup. The room may have seen the deal that each table had ready, and the
/// host may have unpaired its remotes since.
pub(crate) fn renew_secrets(db: &Connection) -> Result<()> {
    let sql = "UPDATE tables SET arrangements =
                   json_set(arrangements, '$.next_secret', ?, '$.remotes', json('[]'), '$.sellers', json('[]'), '$.vouchers', json('[]'))
               WHERE id = ?";
    for id in rows(db, "SELECT id FROM tables WHERE json_valid(arrangements)", [], |row| Ok(row.get::<_, i64>(0)?))? {
        db.execute(sql, (to_word(&fresh_secret())?, id))?;
    }
    Ok(())
}

/// Only a closed table, since an open one's task may be about to write.
pub(crate) fn erase(db: &Connection, code: &str) -> Result<()> {
    let id = id(db, code)?;
    if !db.query_row("SELECT closed FROM tables WHERE id = ?", [id], |row| row.get::<_, bool>(0))? {
        return Err(Problem::NotAllowed);
    }
    empty(db, id)?;
    db.execute("DELETE FROM tables WHERE id = ?", [id])?;
    Ok(())
}

/// Forgets all that was played at a table, and keeps the table.
pub(crate) fn empty(db: &Connection, id: i64) -> Result<()> {
    forget_rounds(db, id, 0)?;
    for part in ["card_keys", "orders", "seats"] {
        db.execute(&format!("DELETE FROM {part} WHERE table_id = ?"), [id])?;
    }
    Ok(())
}

/// From the round with this number on.
pub(crate) fn forget_rounds(db: &Connection, id: i64, first: u32) -> Result<()> {
    for part in ["marks", "votes", "paper_wins", "outside_cards", "points", "results", "events"] {
        db.execute(&format!("DELETE FROM {part} WHERE table_id = ? AND round >= ?"), (id, first))?;
    }
    Ok(db.execute("DELETE FROM rounds WHERE table_id = ? AND number >= ?", (id, first)).map(drop)?)
}

/// False if the code is taken. A closed table keeps its own, which is how its report is found.
fn create(db: &Connection, code: &str, settings: &TableSettings) -> Result<bool> {
    let sql = "INSERT INTO tables (code, arrangements) SELECT ?1, ?2 WHERE ?1 NOT IN (SELECT code FROM tables)";
    Ok(db.execute(sql, (code, serde_json::to_string(settings)?))? == 1)
}
