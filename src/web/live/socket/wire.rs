//! The connection under a page's socket, to which both its own task and a feed write.
//!
//! Waking a task for each phone costs nearly as much as the writing, so a feed writes its frame here itself. The task
//! is woken only when the kernel has no room, or when the wire has been quiet for too long.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::Bytes;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::web::server::{Connection, STALL_LIMIT};

/// A socket that carries nothing for this long is pinged, and given up after as long again. A page speaks sooner by
/// itself, and a browser answers pings even for a tab whose timers it has slowed.
const QUIET: Duration = Duration::from_secs(10);

/// A cheap handle. The connection closes with the last.
#[derive(Clone)]
pub struct Wire(Arc<Shared>);

struct Shared {
    connection: Connection,
    outbox: Mutex<Outbox>,
    attention: Notify,
}

/// Why a wire needs its task.
pub enum Need {
    /// Frames have found no room, and wait for [`Wire::flush`].
    Blocked,
    Quiet,
}

struct Outbox {
    /// Whole frames, but for the first, which may have begun to go out.
    unsent: Vec<u8>,
    /// A feed's frame that found others ahead of it. The next replaces it, so a slow phone skips ahead.
    latest: Option<Bytes>,
    last_used: Instant,
}

/// A text as it crosses the network. A server's frames are not masked, so one serves any number of sockets.
pub fn frame(text: String) -> Bytes {
    let mut bytes = Vec::with_capacity(text.len() + 10);
    // Writing to memory cannot fail.
    let _ = Frame::message(text, OpCode::Data(Data::Text), true).format(&mut bytes);
    bytes.into()
}

impl Wire {
    pub fn new(connection: Connection) -> Self {
        let outbox = Mutex::new(Outbox { unsent: Vec::new(), latest: None, last_used: Instant::now() });
        Self(Arc::new(Shared { connection, outbox, attention: Notify::new() }))
    }

    /// For a frame that the next makes needless. It never waits.
    pub fn offer(&self, frame: &Bytes, now: Instant) {
        let mut outbox = self.0.outbox.lock();
        if outbox.unsent.is_empty() { self.write(&mut outbox, frame, now) } else { outbox.latest = Some(frame.clone()) }
    }

    /// For a frame that must arrive, after all that came before it.
    pub fn queue(&self, frame: &[u8]) {
        let mut outbox = self.0.outbox.lock();
        if outbox.unsent.is_empty() {
            return self.write(&mut outbox, frame, Instant::now());
        }
        let latest = outbox.latest.take().unwrap_or_default();
        outbox.unsent.extend(latest.iter().chain(frame));
    }

    /// A feed does this for all its wires now and then, which costs less than a timer for each.
    pub fn check(&self, now: Instant) {
        if self.need(now).is_some() {
            self.0.attention.notify_one();
        }
    }

    pub async fn next_need(&self) -> Need {
        loop {
            self.0.attention.notified().await;
            if let Some(need) = self.need(Instant::now()) {
                return need;
            }
        }
    }

    pub async fn flush(&self) -> io::Result<()> {
        loop {
            match self.write_the_rest() {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    Box::pin(timeout(STALL_LIMIT, self.stream().writable())).await??
                }
                done => return done,
            }
        }
    }

    fn need(&self, now: Instant) -> Option<Need> {
        let outbox = self.0.outbox.lock();
        if outbox.unsent.is_empty() {
            (outbox.last_used + QUIET <= now).then_some(Need::Quiet)
        } else {
            Some(Need::Blocked)
        }
    }

    /// Any error is left for `flush` to meet again.
    fn write(&self, outbox: &mut Outbox, frame: &[u8], now: Instant) {
        let written = self.stream().try_write(frame).unwrap_or(0);
        outbox.last_used = now;
        if written < frame.len() {
            outbox.unsent = frame[written..].to_vec();
            self.0.attention.notify_one();
        }
    }

    fn write_the_rest(&self) -> io::Result<()> {
        let mut outbox = self.0.outbox.lock();
        while !outbox.unsent.is_empty() {
            let written = self.stream().try_write(&outbox.unsent)?;
            outbox.unsent.drain(..written);
            if outbox.unsent.is_empty() {
                outbox.unsent = outbox.latest.take().map(Vec::from).unwrap_or_default();
            }
        }
        Ok(())
    }

    fn stream(&self) -> &TcpStream {
        self.0.connection.inner().get_ref()
    }
}

impl AsyncRead for Wire {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        loop {
            ready!(self.stream().poll_read_ready(context))?;
            match self.stream().try_read(buffer.initialize_unfilled()) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                read => {
                    self.0.outbox.lock().last_used = Instant::now();
                    return Poll::Ready(read.map(|count| buffer.advance(count)));
                }
            }
        }
    }
}

/// For the protocol's own frames, such as a pong. They are taken whole, so that no other can land inside one.
impl AsyncWrite for Wire {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, frames: &[u8]) -> Poll<io::Result<usize>> {
        self.queue(frames);
        Poll::Ready(Ok(frames.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

#[tokio::test]
async fn a_reader_that_falls_behind_gets_whole_frames_every_answer_and_the_last_offer() {
    use futures_util::{StreamExt, TryStreamExt};
    use tokio_tungstenite::WebSocketStream;
    use tokio_tungstenite::tungstenite::protocol::Role;

    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let phone = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    let wire = Wire::new(crate::web::server::connection(listener.accept().await.unwrap().0));
    wire.stream().writable().await.unwrap();
    for ball in 0..2000 {
        wire.offer(&frame(format!("{ball} {}", "x".repeat(30_000))), Instant::now());
        if ball == 1500 {
            wire.queue(&frame("answer".into()));
        }
    }
    let texts = WebSocketStream::from_raw_socket(phone, Role::Client, None).await.take_while(|it| {
        // The wire hangs up with no farewell.
        std::future::ready(it.is_ok())
    });
    let heard = texts.map_ok(|text| text.to_text().unwrap().split(' ').next().unwrap().to_owned()).try_collect();
    let (heard, ()): (Result<Vec<String>, _>, _) = tokio::join!(heard, async move {
        assert!(matches!(wire.next_need().await, Need::Blocked));
        wire.flush().await.unwrap();
    });
    let heard = heard.unwrap();
    let (in_time, late) = heard.split_at(heard.len() - 3);
    assert!(in_time.len() < 1500 && (0..).zip(in_time).all(|(ball, text)| *text == ball.to_string()));
    assert_eq!(late, ["1500", "answer", "1999"]);
}
