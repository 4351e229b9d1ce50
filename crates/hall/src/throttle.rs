//! Slows guessing without locking anyone out.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout};

use crate::{Problem, Result};

/// Each key (a name, an address) may fail `free` times at once. After that its tries, right or wrong, are spaced out.
pub(crate) struct Throttle {
    free: u32,
    spacing: Duration,
    debtors: Mutex<HashMap<String, Debtor>>,
}

struct Debtor {
    /// When the key's failures will have been forgotten.
    clear_at: Instant,
    /// Tries past `free` at once queue here uncharged, so a room that arrives together does not pass for a guesser.
    turns: Arc<Semaphore>,
}

const LONGEST_WAIT: Duration = Duration::from_secs(5);
const MOST_KEYS: usize = 10_000;

impl Throttle {
    pub fn new(free: u32, spacing: Duration) -> Self {
        Self { free, spacing, debtors: Mutex::default() }
    }

    /// Runs `attempt` when it is `key`'s turn. It is charged beforehand, so guesses sent together gain nothing.
    pub async fn pace<T>(&self, key: &str, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        let turns = self.with_debtor(key, |debtor| Arc::clone(&debtor.turns));
        let _turn = timeout(LONGEST_WAIT, turns.acquire()).await.map_err(|_| Problem::TooManyTries)?;
        let wait = self.with_debtor(key, |debtor| self.charge(debtor))?;
        if !wait.is_zero() {
            sleep(wait).await;
        }
        let value = attempt.await?;
        if let Some(Debtor { clear_at, .. }) = self.debtors().get_mut(key) {
            *clear_at = clear_at.checked_sub(self.spacing).unwrap_or(*clear_at);
        }
        Ok(value)
    }

    fn charge(&self, debtor: &mut Debtor) -> Result<Duration> {
        let now = Instant::now();
        let debt = debtor.clear_at.saturating_duration_since(now);
        let wait = debt.saturating_sub(self.spacing * self.free);
        if wait > LONGEST_WAIT {
            return Err(Problem::TooManyTries);
        }
        debtor.clear_at = now + debt + self.spacing;
        Ok(wait)
    }

    fn with_debtor<T>(&self, key: &str, work: impl FnOnce(&mut Debtor) -> T) -> T {
        let mut debtors = self.debtors();
        if debtors.len() >= MOST_KEYS {
            // The half that owes least is forgiven. Refusing new keys instead would let one guesser shut everyone out.
            let mut all: Vec<_> = debtors.drain().collect();
            all.sort_unstable_by_key(|(_, debtor)| debtor.clear_at);
            debtors.extend(all.split_off(MOST_KEYS / 2));
        }
        let new = || Debtor { clear_at: Instant::now(), turns: Arc::new(Semaphore::new(self.free as usize)) };
        work(debtors.entry(key.to_owned()).or_insert_with(new))
    }

    fn debtors(&self) -> MutexGuard<'_, HashMap<String, Debtor>> {
        self.debtors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
