//! The voice of last resort: espeak-ng, if the host's machine has it.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use axum::body::Bytes;
use hall::Tongue;
use quick_cache::unsync::Cache;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::Length;

/// The longest wait for a turn, and the longest run.
const TIME_LIMIT: Duration = Duration::from_secs(3);
const PHRASES_KEPT: usize = 64;

/// Keeps the latest phrases. The lock is held through a run, so there is one process at a time, and screens that ask
/// for the same words together share it.
pub struct Espeak(Arc<Mutex<Cache<Speech, Bytes>>>);

/// A language, a number of words a minute, and the words.
type Speech = (Tongue, u32, String);

impl Espeak {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Cache::new(PHRASES_KEPT))))
    }

    /// A WAV file, unless the program is missing, fails or takes too long.
    pub async fn speak(&self, words: String, language: Tongue, length: Length) -> Option<Bytes> {
        let mut kept = timeout(TIME_LIMIT, Arc::clone(&self.0).lock_owned()).await.ok()?;
        // The lock goes with the run, which outlives a request that is dropped.
        let run = move || {
            let speech = (language, length.words_a_minute(), words);
            let spoken = kept.get_or_insert_with(&speech, || synthesise(&speech));
            // Most machines have no espeak-ng, which is no fault.
            let failed = |error: &io::Error| {
                if error.kind() != io::ErrorKind::NotFound {
                    log::warn!("espeak-ng failed: {}", error.kind())
                }
            };
            spoken.inspect_err(failed).ok()?.cloned()
        };
        spawn_blocking(run).await.ok()?
    }
}

/// It writes to a file because, on a pipe, it cannot go back to put the length in the header.
fn synthesise((language, speed, words): &Speech) -> io::Result<Bytes> {
    let voice = if *language == Tongue::Es { "es-419".to_owned() } else { language.to_string() };
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let mut command = Command::new("espeak-ng");
    // `-b 1` says that the text is UTF-8, and `-z` leaves out the silence at the end, which would hold up the next phrase.
    command.args(["--stdin", "-b", "1", "-z", "-v", &voice, "-s", &speed.to_string(), "-w"]).arg(&file);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let outcome = feed_and_wait(&mut child, words);
    if outcome.is_err() {
        child.kill()?;
        child.wait()?;
    }
    let wav = outcome.and_then(|()| fs::read(&file))?;
    if wav.starts_with(b"RIFF") { Ok(wav.into()) } else { Err(io::ErrorKind::InvalidData.into()) }
}

fn feed_and_wait(child: &mut Child, words: &str) -> io::Result<()> {
    // A phrase is far smaller than a pipe's buffer, so this cannot block.
    child.stdin.take().map_or(Ok(()), |mut stdin| writeln!(stdin, "{words}"))?;
    let started = Instant::now();
    while started.elapsed() < TIME_LIMIT {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(io::Error::other(status.to_string())),
            None => thread::sleep(Duration::from_millis(5)),
        }
    }
    Err(io::ErrorKind::TimedOut.into())
}
