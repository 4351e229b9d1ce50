//! SQLite behind async calls: one writer, which commits together whatever is waiting, and one reader.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::{self, JoinHandle};

use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;

use crate::{Folder, Lock, Problem, Result, schema};

/// The data of a folder. Commands that only read or add to it open one beside a running hall.
#[derive(Clone)]
pub struct Store {
    folder: Folder,
    reader: Arc<Mutex<Connection>>,
    writer: Arc<Writer>,
}

struct Writer {
    db: Arc<Mutex<Connection>>,
    queue: Option<mpsc::Sender<Write>>,
    thread: Option<JoinHandle<()>>,
}

/// Does its work in the open transaction, if there is one, and returns how to tell its caller of the commit.
type Write = Box<dyn FnOnce(Result<&Connection>) -> Report + Send>;
type Report = Box<dyn FnOnce(Result<()>)>;

impl Store {
    pub fn open(folder: &Folder) -> Result<Self> {
        Self::open_with(folder, None)
    }

    pub(crate) fn open_with(folder: &Folder, lock: Option<&Lock>) -> Result<Self> {
        let db = Arc::new(Mutex::new(schema::open(folder, lock)?));
        let reader = schema::connect(&folder.database()?)?;
        let (queue, writes) = mpsc::channel();
        let shared = Arc::clone(&db);
        let thread = thread::Builder::new().name("store".into()).spawn(move || write_all(&shared, &writes));
        let writer = Writer { db, queue: Some(queue), thread: Some(thread.map_err(Problem::storage)?) };
        Ok(Self { folder: folder.clone(), reader: Arc::new(Mutex::new(reader)), writer: Arc::new(writer) })
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Runs `query` on one consistent snapshot.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let reader = Arc::clone(&self.reader);
        let read = move || query(&*hold(&reader).transaction()?);
        tokio::task::spawn_blocking(read).await.map_err(Problem::storage)?
    }

    /// Rewrites the database and empties its log, since both keep copies of deleted rows in their unused space.
    pub(crate) async fn scrub(&self) -> Result<()> {
        let (writer, reader) = (Arc::clone(&self.writer.db), Arc::clone(&self.reader));
        let scrub = move || {
            let (db, _no_reads) = (hold(&writer), hold(&reader));
            db.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
        };
        Ok(tokio::task::spawn_blocking(scrub).await.map_err(Problem::storage)??)
    }

    /// Returns once `change` is on disk. If it fails, none of it happened.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let write: Write = Box::new(move |db| {
            let result = db.and_then(|db| all_or_nothing(db, change));
            Box::new(move |committed| drop(reply.send(result.and_then(|value| committed.map(|()| value)))))
        });
        if let Some(queue) = &self.writer.queue {
            queue.send(write).map_err(Problem::storage)?;
        }
        answer.await.map_err(Problem::storage)?
    }
}

/// Waits for the thread to let go of the connection, whose closing folds the write-ahead log back into the one file.
impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        if let Some(thread) = self.thread.take().filter(|thread| thread.thread().id() != thread::current().id()) {
            let _ = thread.join();
        }
    }
}

/// A commit costs one sync of the disk however much it holds, so many tables share each.
fn write_all(db: &Mutex<Connection>, writes: &mpsc::Receiver<Write>) {
    while let Ok(first) = writes.recv() {
        let db = &*hold(db);
        let begun = db.execute_batch("BEGIN IMMEDIATE").map_err(Problem::from);
        // After some errors, such as a full disk, SQLite drops the whole transaction by itself.
        let open = || match &begun {
            Ok(()) if db.is_autocommit() => Err(Problem::storage("the transaction was rolled back")),
            _ => begun.clone().map(|()| db),
        };
        let waiting: Vec<Write> = std::iter::once(first).chain(writes.try_iter()).collect();
        let reports: Vec<Report> = waiting.into_iter().map(|write| write(open())).collect();
        let committed = open().and_then(|db| Ok(db.execute_batch("COMMIT")?));
        if !db.is_autocommit() {
            let _ = db.execute_batch("ROLLBACK");
        }
        reports.into_iter().for_each(|report| report(committed.clone()));
    }
}

fn hold(db: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    db.lock().unwrap_or_else(PoisonError::into_inner)
}

fn all_or_nothing<T>(db: &Connection, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    db.execute_batch("SAVEPOINT change")?;
    let result = change(db);
    let closed = db.execute_batch(if result.is_ok() { "RELEASE change" } else { "ROLLBACK TO change; RELEASE change" });
    if closed.is_err() && !db.is_autocommit() {
        db.execute_batch("ROLLBACK")?;
    }
    result.and_then(|value| Ok(closed.map(|()| value)?))
}

/// Every row of a query.
pub(crate) fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl rusqlite::Params,
    read: impl FnMut(&rusqlite::Row<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    db.prepare_cached(sql)?.query_and_then(params, read)?.collect()
}

/// A column that holds JSON.
pub(crate) fn json<T: DeserializeOwned>(row: &rusqlite::Row<'_>, column: usize) -> Result<T> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}

/// A column that holds the name that serde gives a plain value.
pub(crate) fn word<T: DeserializeOwned>(row: &rusqlite::Row<'_>, column: usize) -> Result<T> {
    Ok(serde_json::from_value(row.get::<_, Option<String>>(column)?.into())?)
}

pub(crate) fn to_word(value: &impl Serialize) -> Result<Option<String>> {
    Ok(serde_json::to_value(value)?.as_str().map(str::to_owned))
}
