//! A limit on plain HTTP connections, and so on the memory of their buffers. A connection that becomes a WebSocket
//! no longer counts.
//!
//! At the limit, a newcomer replaces the connection whose deadline passed first. Deadlines are short, so clients that
//! stall cannot keep others out.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep};

const MAX_CONNECTIONS: usize = 1024;
/// How long a client has to send its first request, or its next.
const TO_ASK: Duration = Duration::from_millis(200);
/// From a request's head to its answer.
const TO_BE_ANSWERED: Duration = Duration::from_secs(1);
/// A host's upload or PDF may take minutes.
const FOR_THE_HOST: Duration = Duration::from_secs(3600);
/// So that a flood cannot fill the log.
const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct ConnectionLimit {
    open: Vec<(Deadline, AbortHandle)>,
    last_warning: Option<Instant>,
}

/// The moment after which a connection may be closed, if another needs its place.
#[derive(Clone)]
pub struct Deadline(Arc<Mutex<Instant>>);

impl ConnectionLimit {
    /// Runs a connection as soon as there is room for it.
    pub async fn admit<F: Future<Output: Send> + Send + 'static>(&mut self, connection: impl FnOnce(Deadline) -> F) {
        while self.count() >= MAX_CONNECTIONS {
            self.make_room("there are too many").await;
        }
        let deadline = Deadline(Arc::new(Mutex::new(Instant::now() + TO_ASK)));
        self.open.push((deadline.clone(), tokio::spawn(connection(deadline)).abort_handle()));
    }

    /// Closes one connection if any is past its deadline, and otherwise waits a moment.
    pub async fn make_room(&mut self, reason: impl std::fmt::Display) {
        if self.last_warning.is_none_or(|last| last.elapsed() > BETWEEN_WARNINGS) {
            log::warn!("New connections are waiting, with {} open: {reason}", self.open.len());
            self.last_warning = Some(Instant::now());
        }
        let deadlines = self.open.iter().map(|(deadline, _)| *deadline.0.lock()).enumerate();
        match deadlines.min_by_key(|&(_, moment)| moment) {
            Some((earliest, moment)) if moment <= Instant::now() => self.open.swap_remove(earliest).1.abort(),
            _ => sleep(Duration::from_millis(5)).await,
        }
    }

    fn count(&mut self) -> usize {
        self.open.retain(|(_, task)| !task.is_finished());
        self.open.len()
    }
}

impl Deadline {
    pub fn request_began(&self) {
        *self.0.lock() = Instant::now() + TO_BE_ANSWERED;
    }

    pub fn extend_for_host(&self) {
        *self.0.lock() = Instant::now() + FOR_THE_HOST;
    }

    /// A deadline that was extended for the host stays, since the answer may be a download that is only beginning.
    pub fn request_answered(&self) {
        let (mut moment, now) = (self.0.lock(), Instant::now());
        if *moment <= now + TO_BE_ANSWERED {
            *moment = now + TO_ASK;
        }
    }
}
