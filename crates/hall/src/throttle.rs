//! Slows guessing without locking anyone out.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::{Problem, Result};

/// Each key (a name, an address) may fail `free` times at once. After that its tries, right or wrong, are spaced out.
pub(crate) struct Throttle {
    free: u32,
    spacing: Duration,
    /// When each key's failures will have been forgotten.
    debts: Mutex<HashMap<String, Instant>>,
}

const LONGEST_WAIT: Duration = Duration::from_secs(5);
const MOST_KEYS: usize = 10_000;

impl Throttle {
    pub fn new(free: u32, spacing: Duration) -> Self {
        Self { free, spacing, debts: Mutex::default() }
    }

    /// Runs `attempt` when it is `key`'s turn. It is charged beforehand, so guesses sent together gain nothing.
    pub async fn pace<T>(&self, key: &str, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        let wait = self.charge(key)?;
        if !wait.is_zero() {
            sleep(wait).await;
        }
        let value = attempt.await?;
        if let Some(debt) = self.debts().get_mut(key) {
            *debt = debt.checked_sub(self.spacing).unwrap_or(*debt);
        }
        Ok(value)
    }

    fn charge(&self, key: &str) -> Result<Duration> {
        let (now, mut debts) = (Instant::now(), self.debts());
        if debts.len() >= MOST_KEYS {
            debts.retain(|_, debt| *debt > now);
        }
        let debt = debts.get(key).map_or(now, |&debt| debt.max(now));
        let wait = (debt - now).saturating_sub(self.spacing * self.free);
        if wait > LONGEST_WAIT || (debts.len() >= MOST_KEYS && !debts.contains_key(key)) {
            return Err(Problem::TooManyTries);
        }
        debts.insert(key.to_owned(), debt + self.spacing);
        Ok(wait)
    }

    fn debts(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.debts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
