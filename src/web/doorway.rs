//! A bound on plain HTTP connections, and so on their buffers. A page's socket leaves its place as it opens.
//!
//! When every place is taken, a newcomer gets the one whose claim ran out first. Claims are short, so clients that
//! stall cannot keep others out.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep};

const PLACES: usize = 1024;
/// How long a client may keep a place that another needs, before its first request or between two.
const TO_ASK: Duration = Duration::from_millis(200);
/// The same, from a request's head to its answer.
const TO_BE_ANSWERED: Duration = Duration::from_secs(1);
/// A host's upload or PDF may take minutes.
const FOR_THE_HOST: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub struct Doorway(Vec<(Claim, AbortHandle)>);

/// Until when a connection's place is safe.
#[derive(Clone)]
pub struct Claim(Arc<Mutex<Instant>>);

impl Doorway {
    /// Runs a connection as soon as it has a place.
    pub async fn admit<F: Future<Output: Send> + Send + 'static>(&mut self, connection: impl FnOnce(Claim) -> F) {
        while self.taken() >= PLACES {
            self.make_room().await;
        }
        let claim = Claim(Arc::new(Mutex::new(Instant::now() + TO_ASK)));
        self.0.push((claim.clone(), tokio::spawn(connection(claim)).abort_handle()));
    }

    /// Hangs up on one connection if any has outstayed its claim, and otherwise waits a moment.
    pub async fn make_room(&mut self) {
        let claims = self.0.iter().map(|(claim, _)| *claim.until()).enumerate();
        match claims.min_by_key(|&(_, until)| until) {
            Some((weakest, until)) if until <= Instant::now() => self.0.swap_remove(weakest).1.abort(),
            _ => sleep(Duration::from_millis(5)).await,
        }
    }

    fn taken(&mut self) -> usize {
        self.0.retain(|(_, task)| !task.is_finished());
        self.0.len()
    }
}

impl Claim {
    pub fn asked(&self) {
        *self.until() = Instant::now() + TO_BE_ANSWERED;
    }

    pub fn asked_by_host(&self) {
        *self.until() = Instant::now() + FOR_THE_HOST;
    }

    /// The host's claim stands, since a download is only beginning.
    pub fn answered(&self) {
        let (mut until, now) = (self.until(), Instant::now());
        if *until <= now + TO_BE_ANSWERED {
            *until = now + TO_ASK;
        }
    }

    fn until(&self) -> MutexGuard<'_, Instant> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
