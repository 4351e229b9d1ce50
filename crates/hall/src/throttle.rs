//! Slows guessing without locking anyone out.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout};

use crate::{Problem, Result};

/// Each key (a name, an address) may fail `free` times at once. After that its tries, right or wrong, are spaced out.
pub(crate) struct Throttle {
    free: u32,
    spacing: Duration,
    guessers: Mutex<HashMap<String, Guesser>>,
}

struct Guesser {
    /// When the key's failures will have been forgotten.
    clear_at: Instant,
    /// Only `free` tries run at once, and the rest wait here before they count as failures. Otherwise a room that arrives
    /// together, behind one address, would look like a guesser.
    turns: Arc<Semaphore>,
}

const LONGEST_WAIT: Duration = Duration::from_secs(5);
const MOST_KEYS: usize = 10_000;

impl Throttle {
    pub fn new(free: u32, spacing: Duration) -> Self {
        Self { free, spacing, guessers: Mutex::default() }
    }

    /// Runs `attempt` when it is `key`'s turn. It counts as a failure until it has succeeded, so guesses that are sent
    /// together gain nothing.
    pub async fn pace<T>(&self, key: &str, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        let turns = self.with_guesser(key, |guesser| Arc::clone(&guesser.turns));
        let _turn = timeout(LONGEST_WAIT, turns.acquire()).await.map_err(|_| Problem::TooManyTries)?;
        let wait = self.with_guesser(key, |guesser| self.charge(guesser))?;
        if !wait.is_zero() {
            sleep(wait).await;
        }
        let value = attempt.await?;
        if let Some(Guesser { clear_at, .. }) = self.guessers.lock().get_mut(key) {
            *clear_at = clear_at.checked_sub(self.spacing).unwrap_or(*clear_at);
        }
        Ok(value)
    }

    fn charge(&self, guesser: &mut Guesser) -> Result<Duration> {
        let now = Instant::now();
        let penalty = guesser.clear_at.saturating_duration_since(now);
        let wait = penalty.saturating_sub(self.spacing * self.free);
        if wait > LONGEST_WAIT {
            return Err(Problem::TooManyTries);
        }
        guesser.clear_at = now + penalty + self.spacing;
        Ok(wait)
    }

    fn with_guesser<T>(&self, key: &str, work: impl FnOnce(&mut Guesser) -> T) -> T {
        let mut guessers = self.guessers.lock();
        if guessers.len() >= MOST_KEYS {
            // The half with the least penalty is forgotten. Refusing new keys instead would let one guesser shut everyone out.
            let mut all: Vec<_> = guessers.drain().collect();
            all.sort_unstable_by_key(|(_, guesser)| guesser.clear_at);
            guessers.extend(all.split_off(MOST_KEYS / 2));
        }
        let new = || Guesser { clear_at: Instant::now(), turns: Arc::new(Semaphore::new(self.free as usize)) };
        work(guessers.entry(key.to_owned()).or_insert_with(new))
    }
}
