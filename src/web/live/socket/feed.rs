//! Draws a table's public region once for each screen, language and way of writing numbers, and writes it to every
//! socket that shows it, in one loop.

use std::collections::{BTreeMap, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use hall::{Table, TableView};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::messages::small;
use super::wire::{self, Wire};
use crate::web::live::{Screen, regions};
use crate::words::{Lang, Language, NumberStyle};

/// About a millisecond's writing, after which other work on this thread has its turn.
const WIRES_AT_A_TIME: usize = 64;
/// How often it looks for wires that have gone quiet.
const CHECKS: Duration = Duration::from_secs(2);

type Key = (String, Screen, (Language, NumberStyle));

#[derive(Clone, Default)]
pub struct Feeds(Arc<Mutex<HashMap<Key, Arc<Feed>>>>);

struct Feed {
    screen: Screen,
    audience: Mutex<Audience>,
    deserted: Notify,
}

#[derive(Default)]
struct Audience {
    /// A feed holds only the latest, so reconnecting is just connecting.
    frame: Bytes,
    /// By their order of arrival.
    wires: BTreeMap<u64, Wire>,
    arrivals: u64,
}

/// Once this is dropped, the feed writes nothing more to its wire.
pub struct Subscription {
    feed: Arc<Feed>,
    arrival: u64,
}

impl Feeds {
    /// The wire gets the present frame at once.
    pub fn subscribe(&self, table: &Table, screen: Screen, lang: Lang, wire: &Wire) -> Subscription {
        let (key, mut running) = ((table.code().to_owned(), screen, lang.wording()), self.0.lock());
        let feed = running.entry(key).or_insert_with_key(|key| self.start(table.clone(), key.clone(), lang));
        let mut audience = feed.audience.lock();
        let arrival = audience.arrivals;
        wire.offer(&audience.frame, Instant::now());
        audience.wires.insert(arrival, wire.clone());
        audience.arrivals += 1;
        Subscription { feed: Arc::clone(feed), arrival }
    }

    fn start(&self, table: Table, key: Key, lang: Lang) -> Arc<Feed> {
        let (mut views, screen) = (table.watch(), key.1);
        let draw = move |view: &TableView| {
            let region = regions::stage(screen, lang, view).into_string();
            wire::frame(if screen == Screen::Crowd { small("stage", region) } else { region })
        };
        let audience = Audience { frame: draw(&views.borrow_and_update().clone()), ..Audience::default() };
        let started = Arc::new(Feed { screen, audience: Mutex::new(audience), deserted: Notify::new() });
        let (feeds, feed) = (self.clone(), Arc::clone(&started));
        tokio::spawn(async move {
            let mut checks = interval(CHECKS);
            checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            loop {
                tokio::select! {
                    Ok(()) = views.changed() => {
                        let view = Arc::clone(&views.borrow_and_update());
                        // A view that cannot be drawn must not stop the next one from reaching the screens.
                        let Ok(frame) = catch_unwind(AssertUnwindSafe(|| draw(&view))) else { continue };
                        feed.publish(frame).await;
                    }
                    now = checks.tick() => feed.audience.lock().wires.values().for_each(|wire| wire.check(now)),
                    () = feed.deserted.notified() => {
                        // Under the lock, since a socket may be subscribing at this moment.
                        let mut running = feeds.0.lock();
                        if feed.audience.lock().wires.is_empty() {
                            running.remove(&key);
                            return drop(table);
                        }
                    }
                }
            }
        });
        started
    }
}

impl Feed {
    async fn publish(&self, frame: Bytes) {
        let mut left = {
            let mut audience = self.audience.lock();
            if std::mem::replace(&mut audience.frame, frame.clone()) == frame {
                return;
            }
            0..audience.arrivals
        };
        while let Some(last) = self.write_to_first(left.clone(), &frame) {
            left.start = last + 1;
            tokio::task::yield_now().await;
        }
    }

    /// Returns the last arrival that it wrote to.
    fn write_to_first(&self, arrivals: std::ops::Range<u64>, frame: &Bytes) -> Option<u64> {
        let (audience, now, mut last) = (self.audience.lock(), Instant::now(), None);
        for (&arrival, wire) in audience.wires.range(arrivals).take(WIRES_AT_A_TIME) {
            wire.offer(frame, now);
            last = Some(arrival);
        }
        last
    }
}

impl Subscription {
    pub fn screen(&self) -> Screen {
        self.feed.screen
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut audience = self.feed.audience.lock();
        audience.wires.remove(&self.arrival);
        if audience.wires.is_empty() {
            self.feed.deserted.notify_one();
        }
    }
}
