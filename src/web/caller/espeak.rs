//! The voice of last resort: espeak-ng, if the host's machine has it.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use axum::body::Bytes;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::lang::Lang;

/// The longest wait for a turn, and the longest run.
const PATIENCE: Duration = Duration::from_secs(3);
const PHRASES_KEPT: usize = 64;
const WORDS_A_MINUTE: &str = "150";

/// The latest phrases, oldest first. The lock is held through a run, so there is one process at a time, and screens
/// that ask for the same words together share it.
#[derive(Default)]
pub struct Espeak(Arc<Mutex<VecDeque<Spoken>>>);

struct Spoken {
    language: Lang,
    words: String,
    wav: Bytes,
}

impl Espeak {
    /// A WAV file, unless the program is missing, fails or takes too long.
    pub async fn say(&self, language: Lang, words: String) -> Option<Bytes> {
        let mut kept = timeout(PATIENCE, Arc::clone(&self.0).lock_owned()).await.ok()?;
        if let Some(spoken) = kept.iter().find(|spoken| spoken.language == language && spoken.words == words) {
            return Some(spoken.wav.clone());
        }
        // The lock goes with the run, which outlives a request that is dropped.
        let run = move || {
            let wav = Bytes::from(synthesise(language, &words).ok().filter(|wav| wav.starts_with(b"RIFF"))?);
            if kept.len() == PHRASES_KEPT {
                kept.pop_front();
            }
            kept.push_back(Spoken { language, words, wav: wav.clone() });
            Some(wav)
        };
        spawn_blocking(run).await.ok()?
    }
}

/// It writes to a file because, on a pipe, it cannot go back to put the length in the header.
fn synthesise(language: Lang, words: &str) -> io::Result<Vec<u8>> {
    let voice = match language {
        Lang::Es => "es-419",
        Lang::En => "en",
    };
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    let mut command = Command::new("espeak-ng");
    // `-b 1` says that the text is UTF-8.
    command.args(["--stdin", "-b", "1", "-v", voice, "-s", WORDS_A_MINUTE, "-w"]).arg(&file);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let outcome = converse(&mut child, words);
    if outcome.is_err() {
        child.kill()?;
        child.wait()?;
    }
    outcome.and_then(|()| fs::read(&file))
}

fn converse(child: &mut Child, words: &str) -> io::Result<()> {
    // A phrase is far smaller than a pipe's buffer, so this cannot block.
    child.stdin.take().map_or(Ok(()), |mut stdin| writeln!(stdin, "{words}"))?;
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(io::Error::other(status.to_string())),
            None => thread::sleep(Duration::from_millis(5)),
        }
    }
    Err(io::ErrorKind::TimedOut.into())
}
