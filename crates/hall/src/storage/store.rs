//! SQLite behind async calls: one writer, which commits together whatever is waiting, and one reader.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Weak, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{Folder, Lock, schema};
use crate::{Problem, Result};

/// The data of a folder. Commands that only read or add to it open one beside a running hall.
#[derive(Clone)]
pub struct Store {
    folder: Folder,
    /// It is the hall's own, and not a command's.
    pub(crate) is_hosted: bool,
    reader: Arc<Mutex<Connection>>,
    writer: Arc<Writer>,
    last_move: Arc<Mutex<Option<Instant>>>,
}

struct Writer {
    db: Arc<Mutex<Connection>>,
    queue: Option<mpsc::Sender<Write>>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Clone)]
pub(super) struct Connections {
    writer: Weak<Mutex<Connection>>,
    reader: Weak<Mutex<Connection>>,
    last_move: Arc<Mutex<Option<Instant>>>,
}

impl Connections {
    /// When a table last stored a move, if any has since the store opened.
    pub fn last_move(&self) -> Option<Instant> {
        *self.last_move.lock()
    }

    /// `None` once the store has closed.
    pub fn reading<T>(&self, query: impl FnOnce(&Connection) -> T) -> Option<T> {
        self.reader.upgrade().map(|reader| query(&reader.lock()))
    }

    /// Runs `work` outside any transaction, with no other read or write under way. `None` once the store has closed.
    pub fn alone<T>(&self, work: impl FnOnce(&Connection) -> T) -> Option<T> {
        let (writer, reader) = self.writer.upgrade().zip(self.reader.upgrade())?;
        let (db, _no_reads) = (writer.lock(), reader.lock());
        Some(work(&db))
    }
}

/// One caller's change. It is given the open transaction, or the reason that there is none, and returns a function that
/// is called with the commit's result to answer the caller.
type Write = Box<dyn FnOnce(Result<&Connection>) -> Answer + Send>;
type Answer = Box<dyn FnOnce(Result<()>)>;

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
        Ok(Self {
            folder: folder.clone(),
            is_hosted: lock.is_some(),
            reader: Arc::new(Mutex::new(reader)),
            writer: Arc::new(writer),
            last_move: Arc::default(),
        })
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub(crate) fn note_move(&self) {
        *self.last_move.lock() = Some(Instant::now());
    }

    /// Runs `query` on one consistent snapshot.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let reader = Arc::clone(&self.reader);
        let read = move || query(&*reader.lock().transaction()?);
        tokio::task::spawn_blocking(read).await?.inspect_err(|problem| problem.log_failure("A read"))
    }

    /// For work that needs the file to itself. It keeps neither connection open, so a retry cannot outlive the store.
    pub(super) fn connections(&self) -> Connections {
        Connections {
            writer: Arc::downgrade(&self.writer.db),
            reader: Arc::downgrade(&self.reader),
            last_move: Arc::clone(&self.last_move),
        }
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
        answer.await.map_err(Problem::storage)?.inspect_err(|problem| problem.log_failure("A write"))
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
        let db = &*db.lock();
        let begun = db.execute_batch("BEGIN IMMEDIATE").map_err(Problem::from);
        // After some errors, such as a full disk, SQLite drops the whole transaction by itself.
        let open = || match &begun {
            Ok(()) if db.is_autocommit() => Err(Problem::storage("the transaction was rolled back")),
            _ => begun.clone().map(|()| db),
        };
        let waiting: Vec<Write> = std::iter::once(first).chain(writes.try_iter()).collect();
        let answers: Vec<Answer> = waiting.into_iter().map(|write| write(open())).collect();
        let committed = open().and_then(|db| Ok(db.execute_batch("COMMIT")?));
        if !db.is_autocommit()
            && let Err(error) = db.execute_batch("ROLLBACK")
        {
            Problem::from(error).log_failure("A rollback");
        }
        answers.into_iter().for_each(|answer| answer(committed.clone()));
    }
}

fn all_or_nothing<T>(db: &Connection, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    db.execute_batch("SAVEPOINT change")?;
    // This thread makes every write, so it must outlive a panic in one of them.
    let result = catch_unwind(AssertUnwindSafe(|| change(db))).unwrap_or(Err(Problem::Crashed));
    let closed = db.execute_batch(if result.is_ok() { "RELEASE change" } else { "ROLLBACK TO change; RELEASE change" });
    if closed.is_err() && !db.is_autocommit() {
        db.execute_batch("ROLLBACK")?;
    }
    result.and_then(|value| Ok(closed.map(|()| value)?))
}
