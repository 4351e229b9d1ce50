//! Limits on a guest: so many sockets, and so many messages on each.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::LazyLock;
use std::time::Duration;

use games::Seat;
use hall::{Problem, Result};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::messages::Closed;

/// Room for a phone's tabs, and for the sockets that it lost and the hall has not yet missed.
const SOCKETS_A_SEAT: usize = 16;
const TVS_A_TABLE: usize = 1000;
/// So that no one device can take them all.
const TVS_AN_ADDRESS: usize = TVS_A_TABLE / 2;
/// No finger is faster, and a flood gets no more of the table's time than this allows.
const SPACING: Duration = Duration::from_millis(20);
/// More messages than this within one window are a flood.
const MESSAGES_A_WINDOW: u32 = 200;
const WINDOW: Duration = Duration::from_secs(10);

static SOCKETS: LazyLock<Mutex<HashMap<Quota, usize>>> = LazyLock::new(Mutex::default);

/// The right to keep one socket open, until it is dropped.
pub struct SocketPermit {
    _slot: Slot,
    _slot_at_address: Option<Box<Slot>>,
    window_began: Instant,
    messages: u32,
}

/// Sockets that are counted together.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Quota {
    Seat { table: Box<str>, seat: Seat },
    Tvs { table: Box<str> },
    TvsAt { table: Box<str>, address: Box<str> },
}

/// One of a quota's sockets.
struct Slot(Quota);

impl SocketPermit {
    /// For a seat's phone, or else a TV.
    pub fn take(table: &str, seat: Option<Seat>, address: &str) -> Result<Self> {
        let (slot, at_address) = match (Box::from(table), seat) {
            (table, Some(seat)) => (Quota::Seat { table, seat }.take()?, None),
            (table, None) => {
                let at_address = Quota::TvsAt { table: table.clone(), address: address.into() }.take()?;
                (Quota::Tvs { table }.take()?, Some(Box::new(at_address)))
            }
        };
        Ok(Self { _slot: slot, _slot_at_address: at_address, window_began: Instant::now(), messages: 0 })
    }

    /// Counts a message, and returns when the next may be read.
    pub async fn count_message(&mut self) -> Result<(), Closed> {
        if self.window_began.elapsed() > WINDOW {
            (self.window_began, self.messages) = (Instant::now(), 0);
        }
        self.messages += 1;
        if self.messages > MESSAGES_A_WINDOW {
            return Err(Closed);
        }
        sleep(SPACING).await;
        Ok(())
    }
}

impl Quota {
    fn take(self) -> Result<Slot> {
        let most = match self {
            Self::Seat { .. } => SOCKETS_A_SEAT,
            Self::Tvs { .. } => TVS_A_TABLE,
            Self::TvsAt { .. } => TVS_AN_ADDRESS,
        };
        let mut sockets = SOCKETS.lock();
        let open = sockets.entry(self.clone()).or_default();
        if *open >= most {
            return Err(Problem::TooManyTries);
        }
        *open += 1;
        Ok(Slot(self))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = SOCKETS.lock().entry(self.0.clone()) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}
