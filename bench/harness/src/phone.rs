//! A phone: what `socket.js` and `live.js` do, without the drawing.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::net::{Browser, Socket};
use crate::{Result, between};

/// `QUIET_MS` in `socket.js`.
const QUIET: Duration = Duration::from_secs(8);
/// Colyseus opens with this byte, and holds its messages until it hears it back.
pub const JOIN_ROOM: u8 = 10;

/// It hangs up when dropped.
pub struct Phone {
    seen: Arc<Mutex<Seen>>,
    taps: mpsc::UnboundedSender<Tap>,
    task: JoinHandle<()>,
}

/// Where a phone connects.
pub struct Place {
    pub browser: Browser,
    pub socket: String,
    /// Only Kermés has pages, and only Kermés is asked for signs of life.
    pub page: Option<String>,
}

#[derive(Default)]
pub struct Seen {
    /// How many times the socket has been lost.
    pub drops: usize,
    /// What has come since the socket last opened.
    pub screen: Screen,
    /// When each ball of the round came, if it came as the latest ball.
    pub balls: Vec<Option<Instant>>,
    /// When the last order was answered, and whether it was accepted.
    pub answer: Option<(Instant, bool)>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Screen {
    pub live: bool,
    /// The seat whose cards are shown, and the fingerprint of their round.
    pub hand: Option<(String, String)>,
    pub called: usize,
    /// The last frame with a ball. Few phones keep it.
    pub frame: Option<String>,
}

pub enum Tap {
    Order(String),
    LoseSignal,
    KeepFrames,
}

struct Script {
    place: Place,
    seen: Arc<Mutex<Seen>>,
    taps: mpsc::UnboundedReceiver<Tap>,
    failures: u32,
    keeps_frames: bool,
}

impl Phone {
    pub async fn connect(place: Place) -> Result<Self> {
        let socket = place.browser.socket(&place.socket).await?;
        let (seen, (sender, taps)) = (Arc::default(), mpsc::unbounded_channel());
        let script = Script { place, seen: Arc::clone(&seen), taps, failures: 0, keeps_frames: false };
        Ok(Self { seen, taps: sender, task: tokio::spawn(script.run(socket)) })
    }

    pub fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock()
    }

    pub fn tap(&self, tap: Tap) {
        let _ = self.taps.send(tap);
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Script {
    async fn run(mut self, socket: Socket) {
        let mut socket = Some(socket);
        loop {
            if let Some(socket) = socket {
                let _ = self.listen(socket).await;
                let mut seen = self.seen.lock();
                (seen.drops, seen.screen) = (seen.drops + 1, Screen::default());
            }
            self.failures += 1;
            let longest = Duration::from_millis(250 << self.failures.min(4));
            sleep(longest.mul_f64(0.3 + fastrand::f64() * 0.7)).await;
            socket = timeout(QUIET, self.place.browser.socket(&self.place.socket)).await.ok().and_then(Result::ok);
        }
    }

    async fn listen(&mut self, mut socket: Socket) -> Result {
        let mut probed = false;
        loop {
            tokio::select! {
                message = socket.next() => {
                    let message = message.ok_or("closed")??.into_data();
                    (self.failures, probed) = (0, false);
                    if message.first() == Some(&JOIN_ROOM) {
                        socket.send(Message::binary(vec![JOIN_ROOM])).await?;
                    }
                    self.hear(&String::from_utf8_lossy(&message)).await?;
                }
                Some(tap) = self.taps.recv() => match tap {
                    Tap::Order(order) => socket.send(order.into()).await?,
                    Tap::LoseSignal => return Ok(()),
                    Tap::KeepFrames => self.keeps_frames = true,
                },
                () = sleep(QUIET), if self.place.page.is_some() => {
                    if std::mem::replace(&mut probed, true) {
                        return Ok(());
                    }
                    socket.send("ping".into()).await?;
                }
            }
        }
    }

    async fn hear(&mut self, text: &str) -> Result {
        if !text.starts_with('{') {
            self.show(text);
            return Ok(());
        }
        let message: Value = serde_json::from_str(text)?;
        if message["id"].is_string() {
            self.seen.lock().answer = Some((Instant::now(), message["problem"].is_null()));
        }
        if let (Some(region), Some(page)) = (message["fetch"].as_str(), &self.place.page) {
            let page = self.place.browser.get(page).await?.body;
            // The stage comes before the seat, and is not to be read from a page that was fetched for the seat.
            self.show(page.split_once(&format!("id=\"{region}\"")).ok_or("no such region")?.1);
        }
        Ok(())
    }

    fn show(&self, html: &str) {
        let attribute = |start| between(html, start, '"');
        let Seen { screen, balls, .. } = &mut *self.seen.lock();
        screen.live = true;
        let of_deck = || attribute("data-shown=\"").and(attribute("data-count=\""))?.parse().ok();
        if let Some(called) =
            attribute("data-called=\"").map(|balls| balls.split_terminator(',').count()).or_else(of_deck)
        {
            screen.called = called;
            screen.frame = self.keeps_frames.then(|| html.to_owned());
            balls.resize(screen.called, None);
            if let Some(latest) = balls.last_mut() {
                latest.get_or_insert_with(Instant::now);
            }
        } else if let Some((seat, round)) = attribute("data-marks=\"").zip(attribute("data-fresh=\"")) {
            screen.hand = Some((seat.to_owned(), round.to_owned()));
        }
    }
}
