//! Slow sums, kept off the event loop: a few at a time, and each question once.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use hall::{Problem, Result};
use tokio::sync::{Semaphore, SemaphorePermit};

/// A queue for one kind of work, so that no kind can hold up another.
pub struct Lane(Semaphore);

/// The right to work in a lane, until it is dropped.
pub struct Turn {
    _permit: SemaphorePermit<'static>,
}

/// Answers that are kept, up to a number.
pub struct Memo<Q, A> {
    answers: LazyLock<Mutex<HashMap<Q, Arc<OnceLock<A>>>>>,
    lane: Lane,
}

impl Lane {
    pub const fn new(width: usize) -> Self {
        Self(Semaphore::const_new(width))
    }

    pub async fn turn(&'static self) -> Result<Turn> {
        Ok(Turn { _permit: self.0.acquire().await.map_err(failed)? })
    }
}

impl Turn {
    /// The turn lasts as long as the work, even if the visitor leaves.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let work = move || {
            let _turn = self;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(failed)
    }
}

impl<Q: Eq + Hash, A: Clone + Send + Sync + 'static> Memo<Q, A> {
    const KEPT: usize = 256;

    pub const fn new() -> Self {
        Self { answers: LazyLock::new(Mutex::default), lane: Lane::new(1) }
    }

    pub async fn answer(&'static self, question: Q, work: impl FnOnce() -> A + Send + 'static) -> Result<A> {
        let slot = self.slot(question);
        match slot.get() {
            Some(answer) => Ok(answer.clone()),
            None => self.lane.turn().await?.run(move || slot.get_or_init(work).clone()).await,
        }
    }

    fn slot(&self, question: Q) -> Arc<OnceLock<A>> {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if answers.len() >= Self::KEPT && !answers.contains_key(&question) {
            answers.clear();
        }
        Arc::clone(answers.entry(question).or_default())
    }
}

fn failed(cause: impl ToString) -> Problem {
    Problem::Storage { cause: cause.to_string() }
}
