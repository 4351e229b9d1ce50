//! How much of the hall a guest may take: so many sockets, and so many messages on each.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use games::Seat;
use hall::{Problem, Result};
use tokio::time::{Instant, sleep};

use super::wire::Gone;

/// Room for a phone's tabs, and for the sockets that it lost and the hall has not yet missed.
const SOCKETS_A_SEAT: usize = 16;
const TVS_A_TABLE: usize = 500;
/// No finger is faster, and a flood gets no more of the table's time than this allows.
const SPACING: Duration = Duration::from_millis(20);
/// More messages than this within one spell are a flood.
const MESSAGES_A_SPELL: u32 = 200;
const SPELL: Duration = Duration::from_secs(10);

/// A table's code, and a seat or else its TVs.
type Place = (String, Option<Seat>);

static SOCKETS: LazyLock<Mutex<HashMap<Place, usize>>> = LazyLock::new(Mutex::default);

/// One socket's share, until it is dropped.
pub struct Ration {
    place: Place,
    spell_began: Instant,
    messages: u32,
}

impl Ration {
    pub fn take(code: &str, seat: Option<Seat>) -> Result<Self> {
        let (place, mut sockets) = ((code.to_owned(), seat), sockets());
        let open = sockets.entry(place.clone()).or_default();
        if *open >= if seat.is_some() { SOCKETS_A_SEAT } else { TVS_A_TABLE } {
            return Err(Problem::TooManyTries);
        }
        *open += 1;
        Ok(Self { place, spell_began: Instant::now(), messages: 0 })
    }

    /// Counts a message, and returns when the next may be read.
    pub async fn spend(&mut self) -> Result<(), Gone> {
        if self.spell_began.elapsed() > SPELL {
            (self.spell_began, self.messages) = (Instant::now(), 0);
        }
        self.messages += 1;
        if self.messages > MESSAGES_A_SPELL {
            return Err(Gone);
        }
        sleep(SPACING).await;
        Ok(())
    }
}

impl Drop for Ration {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = sockets().entry(std::mem::take(&mut self.place)) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}

fn sockets() -> MutexGuard<'static, HashMap<Place, usize>> {
    SOCKETS.lock().unwrap_or_else(PoisonError::into_inner)
}
