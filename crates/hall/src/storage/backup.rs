//! Copying the data out to one file, and back.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::{Folder, Store, schema, settings};
use crate::{Problem, Result, describe_file_error};

/// What SQLite adds to a database's name for the files that belong with it.
const COMPANIONS: [&str; 3] = ["-wal", "-journal", "-shm"];

impl Store {
    /// Writes the data as it is at one moment, while play goes on. `file` is replaced whole or not at all.
    pub async fn backup(&self, file: &Path) -> Result<()> {
        let (folder, file) = (self.folder().clone(), file.to_owned());
        tokio::task::spawn_blocking(move || folder.backup(&file))
            .await?
            .inspect_err(|problem| problem.log_failure("A backup"))
    }

    /// The same in a file with no name, to send elsewhere. It is never synced, which would hold up the tables' syncs.
    pub async fn backup_to_send(&self) -> Result<File> {
        let folder = self.folder().clone();
        let make = move || {
            let db = folder.sound_database()?;
            db.pragma_update(None, "synchronous", "OFF")?;
            let made =
                private_file_in(folder.path()).and_then(|staged| copy(&db, &staged).map(|()| staged.into_file()));
            made.map_err(|error| folder.unwritable(&error))
        };
        tokio::task::spawn_blocking(make).await?.inspect_err(|problem| problem.log_failure("A backup"))
    }
}

impl Folder {
    /// Puts a backup in place of the data, and returns where what it replaced is kept. No hall may be open.
    pub fn restore(&self, file: &Path) -> Result<Option<PathBuf>> {
        let lock = self.lock()?;
        let unwritable = |error: io::Error| self.unwritable(&error);
        let staged = private_file_in(self.path()).map_err(unwritable)?;
        copy(&checked(file)?, &staged).map_err(unwritable)?;

        let database = self.path().join(Self::DATABASE);
        // A sound database folds its log in as it closes. A damaged one is kept as it is, log and all.
        let replaced = database.exists().then(|| schema::open(self, Some(&lock)).ok()).flatten();
        mark_as_restored(&staged, replaced)?;
        let kept = keep(&database).map_err(unwritable)?;
        for companion in COMPANIONS.map(|suffix| with_suffix(&database, suffix)).iter().filter(|path| path.exists()) {
            fs::remove_file(companion).map_err(unwritable)?;
        }
        put_in_place(staged, &database).map_err(unwritable)?;
        Ok(kept)
    }

    fn backup(&self, file: &Path) -> Result<()> {
        let shown = || file.display().to_string();
        let unwritable =
            |error: io::Error| Problem::BackupUnwritable { file: shown(), cause: describe_file_error(&error) };
        let target = std::path::absolute(file).map_err(unwritable)?;
        let parent = target.parent().unwrap_or(&target).canonicalize().map_err(unwritable)?;
        if self.owns(&target, &parent) {
            return Err(Problem::BackupOverData { file: shown() });
        }
        let db = self.sound_database()?;
        let staged = private_file_in(&parent).map_err(unwritable)?;
        copy(&db, &staged).and_then(|()| put_in_place(staged, &target)).map_err(unwritable)
    }

    /// A connection of its own, so that the hall's reads do not wait for the copy.
    fn sound_database(&self) -> Result<Connection> {
        let db = schema::connect(&self.database()?)?;
        // A damaged database must not take the place of a good backup.
        if schema::passes(&db, "quick_check")? { Ok(db) } else { Err(schema::damaged(&self.database()?)) }
    }

    /// Whether `file`, whose real folder is `parent`, is one that a hall works with.
    fn owns(&self, file: &Path, parent: &Path) -> bool {
        let leads_to = |path: &Path, real: &Path| path.canonicalize().is_ok_and(|path| path == real);
        // Some file systems ignore case.
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let reserved = [Self::LOCK, Self::ADDRESS].contains(&&*name)
            || name.strip_prefix(Self::DATABASE).is_some_and(|rest| rest.is_empty() || COMPANIONS.contains(&rest));
        (reserved && leads_to(self.path(), parent))
            || file.canonicalize().is_ok_and(|file| leads_to(&self.path().join(Self::DATABASE), &file))
    }
}

/// Opens a backup to read, if it is whole and of a format that this version knows.
fn checked(file: &Path) -> Result<Connection> {
    let shown = || file.display().to_string();
    let unreadable = |error: io::Error| Problem::BackupUnreadable { file: shown(), cause: describe_file_error(&error) };
    // Absolute, so that SQLite takes no name for a URI.
    let path = std::path::absolute(file).map_err(unreadable)?;
    // SQLite would delete the log beside an empty file.
    if !path.metadata().map(|file| file.is_file() && file.len() > 0).map_err(unreadable)? {
        return Err(Problem::BackupDamaged { file: shown() });
    }
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    let db = db.map_err(io::Error::other).map_err(unreadable)?;
    if let Ok(format @ Some(1..)) = schema::format(&db) {
        let format = schema::known_format(format, file)?;
        let broken_links = db.prepare("PRAGMA foreign_key_check").and_then(|mut check| check.exists([]));
        if schema::passes(&db, "integrity_check") == Ok(true)
            && schema::has_tables_of(&db, format) == Ok(true)
            && broken_links == Ok(false)
        {
            return Ok(db);
        }
    }
    Err(Problem::BackupDamaged { file: shown() })
}

/// One snapshot, with none of the unused space in which deleted rows linger.
fn copy(db: &Connection, to: &NamedTempFile) -> io::Result<()> {
    let path = ValueRef::Text(to.path().as_os_str().as_encoded_bytes());
    db.execute("VACUUM INTO ?", [path]).map(drop).map_err(io::Error::other)
}

/// Leaves word for the hall that opens it next. Cards that were printed after the backup keep their serials to themselves.
fn mark_as_restored(staged: &NamedTempFile, replaced: Option<Connection>) -> Result<()> {
    let db = schema::connect(staged.path())?;
    settings::set(&db, settings::RESTORED, &true)?;
    let sql = "SELECT seq FROM sqlite_sequence WHERE name = 'series'";
    let last_series = |db: &Connection| db.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap_or(0);
    let printed = replaced.as_ref().map_or(0, last_series);
    if printed > last_series(&db) {
        db.execute("DELETE FROM sqlite_sequence WHERE name = 'series'", [])?;
        db.execute("INSERT INTO sqlite_sequence VALUES ('series', ?)", [printed])?;
    }
    Ok(())
}

/// Copies rather than moves, so that at no moment is the folder without a database. Returns the copy of the database, or
/// of its log if that is all there is.
fn keep(database: &Path) -> io::Result<Option<PathBuf>> {
    const PARTS: [&str; 3] = ["-journal", "-wal", ""];
    let name = |number: u32| database.with_file_name(format!("replaced-{number}.db"));
    let is_free = |path: &PathBuf| PARTS.iter().all(|suffix| !with_suffix(path, suffix).exists());
    let (name, mut kept) = ((1..=u32::MAX).map(name).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?, None);
    for suffix in PARTS.into_iter().filter(|suffix| with_suffix(database, suffix).exists()) {
        let mut staged = private_file_in(database.parent().unwrap_or(database))?;
        io::copy(&mut File::open(with_suffix(database, suffix))?, &mut staged)?;
        put_in_place(staged, kept.insert(with_suffix(&name, suffix)))?;
    }
    Ok(kept)
}

/// For its owner alone, and deleted unless it is put in place.
fn private_file_in(folder: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::with_prefix_in(".kermes-", folder)
}

fn put_in_place(staged: NamedTempFile, path: &Path) -> io::Result<()> {
    staged.as_file().sync_all()?;
    staged.persist(path)?;
    // The new name lasts once its folder is synced, which not every system allows.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
