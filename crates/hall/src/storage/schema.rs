//! Opening the database, and bringing an older one up to date.

use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::{Folder, Lock};
use crate::{Problem, Result};

/// A database's format is how many of these it has had. A released one is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1-hall.sql"),
    include_str!("../migrations/2-series.sql"),
    include_str!("../migrations/3-marks.sql"),
    include_str!("../migrations/4-programmes.sql"),
    include_str!("../migrations/5-evenings.sql"),
    include_str!("../migrations/6-occasions.sql"),
    include_str!("../migrations/7-decks.sql"),
];

/// "KERM", in the file's header.
const APPLICATION_ID: i32 = 0x4b45_524d;

/// A hall reads through a database of up to this size before it opens. In a larger one, damage shows when it is met.
const CHECKED_BYTES: u64 = 8 << 20;

pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Opens the folder's database in the current format. A damaged, foreign or newer one is refused untouched.
pub(crate) fn open(folder: &Folder, lock: Option<&Lock>) -> Result<Connection> {
    let path = folder.database()?;
    let explain = |error: rusqlite::Error| match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(&path),
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => folder.unwritable(&error),
        _ => error.into(),
    };
    let mut db = connect(&path).map_err(explain)?;
    if db.is_readonly("main").map_err(explain)? {
        return Err(folder.unwritable(&io::Error::from(io::ErrorKind::PermissionDenied)));
    }
    // Until the file is accepted, closing must not fold a crashed hall's log into it.
    db.set_db_config(KEEP_LOG, true)?;
    let format = known_format(format(&db).map_err(explain)?, &path)?;
    let bytes = path.metadata().map_err(Problem::storage)?.len();
    // SQLite takes a file of one byte for an empty one.
    if bytes == 1 || (lock.is_some() && bytes <= CHECKED_BYTES && !passes(&db, "quick_check").map_err(explain)?) {
        return Err(damaged(&path));
    }
    db.set_db_config(KEEP_LOG, false)?;
    // An older Kermés may be hosting an older database. Nobody can be hosting an empty one.
    let _lock = if lock.is_none() && (1..MIGRATIONS.len()).contains(&format) { Some(folder.lock()?) } else { None };
    let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                   PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;";
    db.execute_batch(pragmas).map_err(explain)?;
    if format < MIGRATIONS.len() {
        migrate(&mut db).map_err(explain)?;
    }
    Ok(db)
}

pub(crate) fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let db = Connection::open(path)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    Ok(db)
}

/// Runs one of SQLite's checks of a whole file.
pub(crate) fn passes(db: &Connection, check: &str) -> rusqlite::Result<bool> {
    db.pragma_query_value(None, check, |row| Ok(row.get::<_, String>(0)? == "ok"))
}

/// Whether `db` has every table and column that its format should.
pub(crate) fn has_tables_of(db: &Connection, format: usize) -> rusqlite::Result<bool> {
    let columns = |db: &Connection| -> rusqlite::Result<HashSet<(String, String)>> {
        let sql =
            "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'";
        db.prepare(sql)?.query_map([], |row| row.try_into())?.collect()
    };
    let model = Connection::open_in_memory()?;
    MIGRATIONS.iter().take(format).try_for_each(|migration| model.execute_batch(migration))?;
    Ok(columns(&model)?.is_subset(&columns(db)?))
}

pub(crate) fn known_format(format: Option<usize>, path: &Path) -> Result<usize> {
    match format.ok_or_else(|| damaged(path))? {
        format if format > MIGRATIONS.len() => Err(Problem::DatabaseNewer { file: path.display().to_string() }),
        format => Ok(format),
    }
}

/// `None` for some other program's database.
pub(crate) fn format(db: &Connection) -> rusqlite::Result<Option<usize>> {
    let header = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id, pragma_user_version";
    db.query_row(header, [], |row| {
        Ok(match (row.get(0)?, row.get::<_, i64>(1)?, row.get(2)?) {
            (0, 0, 0) => Some(0),
            (APPLICATION_ID, format, _) => usize::try_from(format).ok(),
            _ => None,
        })
    })
}

fn migrate(db: &mut Connection) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read again, in case another process got here first.
    for migration in MIGRATIONS.iter().skip(format(&transaction)?.unwrap_or(0)) {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    transaction.commit()
}

pub(super) fn damaged(path: &Path) -> Problem {
    Problem::DatabaseDamaged { file: path.display().to_string() }
}
