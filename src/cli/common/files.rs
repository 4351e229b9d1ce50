//! The files that a command is pointed at: reading and writing them, and saying what went wrong.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::failure::{Failure, Outcome};
use crate::words::{Lang, printable};

/// The path `-` is standard input. Reading stops one byte past `limit`, which is enough to tell that a file is too large.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file at `path` is either replaced whole, or left as it was.
pub fn save(path: &Path, bytes: &[u8], lang: Lang) -> Outcome {
    let write = || {
        let mut file = temporary_beside(path)?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|error| failure(lang, "file-unwritable", path, &error))
}

/// A file that is to become `path` once it is whole, and is deleted otherwise.
pub fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let builder = &mut tempfile::Builder::new();
    // A temporary file is private by default. This gives it the permissions of any new file, which the umask narrows.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.tempfile_in(path.parent().unwrap_or(path))
}

/// A path without the control characters that a terminal would obey.
pub fn printable_path(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// The message `id`, which names a `path` and a `cause`.
pub fn failure(lang: Lang, id: &str, path: &Path, error: &io::Error) -> Failure {
    Failure::Message(t!(lang, id, path = printable_path(path), cause = lang.cause(&hall::describe_file_error(error))))
}
