//! Wiping the copies of erased rows that the database and its log keep in their unused space.
//!
//! An erasure is noted in the commit that makes it, and the note goes only once both files are clean. So a full disk, a
//! game or a backup under way, or a crash can put the wiping off, but cannot make it be forgotten.

use std::time::Duration;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::store::Connections;
use super::{Store, schema, settings};
use crate::Result;

const KEY: &str = "to_wipe";
const LONGEST_RETRY: Duration = Duration::from_secs(60);
/// Every commit waits while the database is rewritten, which takes 25 ms a megabyte. So one that is larger than this is
/// rewritten only after nobody has made a move for a while.
const QUICK_BYTES: u64 = 2 << 20;
const AFTER_PLAY: Duration = Duration::from_secs(600);

/// The rows are gone either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wiped {
    Now,
    /// The files cannot be rewritten yet. The hall keeps trying, and tries again when it next opens.
    Later,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ToWipe {
    DatabaseAndLog,
    Log,
}

pub(crate) fn note_erasure(db: &Connection) -> Result<()> {
    settings::set(db, KEY, &ToWipe::DatabaseAndLog)
}

impl Store {
    /// A write after which the files must be [wiped](Self::wipe).
    pub(crate) async fn erase(&self, change: impl FnOnce(&Connection) -> Result<()> + Send + 'static) -> Result<()> {
        self.write(|db| change(db).and_then(|()| note_erasure(db))).await
    }

    /// Does nothing if nothing has been erased.
    pub(crate) async fn wipe(&self) -> Wiped {
        let connections = self.connections();
        if try_to_wipe(&connections).await {
            return Wiped::Now;
        }
        tokio::spawn(async move {
            for delay in
                std::iter::successors(Some(Duration::from_secs(1)), |&last| Some((last * 2).min(LONGEST_RETRY)))
            {
                tokio::time::sleep(delay).await;
                if try_to_wipe(&connections).await {
                    return;
                }
            }
        });
        Wiped::Later
    }
}

/// False if there is reason to try again.
async fn try_to_wipe(connections: &Connections) -> bool {
    let connections = connections.clone();
    let in_play = connections.last_move().is_some_and(|last| last.elapsed() < AFTER_PLAY);
    let try_now = move || match connections.reading(|db| Ok(in_play && is_slow(db)?)) {
        Some(Ok(true)) => Ok(false),
        Some(Err(problem)) => Err(problem),
        _ => connections.alone(wipe).unwrap_or(Ok(true)),
    };
    let wiped = tokio::task::spawn_blocking(try_now).await;
    let wiped = wiped.unwrap_or_else(|error| Err(error.into()));
    wiped.inspect_err(|problem| problem.log_failure("Wiping erased data")).unwrap_or(false)
}

fn is_slow(db: &Connection) -> Result<bool> {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    Ok(settings::get(db, KEY)? == Some(ToWipe::DatabaseAndLog)
        && db.query_row(sql, [], |row| row.get::<_, u64>(0))? > QUICK_BYTES)
}

fn wipe(db: &Connection) -> Result<bool> {
    let Some(to_wipe) = settings::get::<ToWipe>(db, KEY)? else { return Ok(true) };
    if to_wipe == ToWipe::DatabaseAndLog {
        db.execute_batch("VACUUM")?;
        settings::set(db, KEY, &ToWipe::Log)?;
    }
    // A backup keeps the log in use for as long as it reads, and no ball may wait that long.
    db.busy_timeout(Duration::ZERO)?;
    let busy = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    db.busy_timeout(schema::BUSY_TIMEOUT)?;
    if busy? { Ok(false) } else { settings::remove(db, KEY) }
}
