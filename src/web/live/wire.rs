//! What crosses a page's socket. Regions go out as HTML; orders come in as JSON, and each gets an answer.

use std::pin::Pin;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use hall::protocol::MAX_REQUEST_KIB;
use hall::{Order, Problem};
use serde_json::json;
use tokio::time::{Instant, Sleep, sleep};

use crate::lang::Lang;
use crate::web::api::unreadable;

/// A socket keeps its largest write buffer for life, so a crowd's larger regions are fetched over HTTP.
const CROWD_FRAME: usize = 1000;
/// A socket that carries nothing for this long is pinged, and given up after as long again. A page speaks sooner by
/// itself, and a browser answers pings even for a tab whose timers it has slowed.
const QUIET: Duration = Duration::from_secs(10);

pub struct Wire {
    socket: WebSocket,
    lang: Lang,
    last_used: Instant,
    /// It is set again only when it rings, which costs less than doing so for every frame.
    alarm: Pin<Box<Sleep>>,
    /// A ping has gone out, and nothing has come in since.
    pinged: bool,
}

/// The socket is to close.
pub struct Gone;

pub enum Heard {
    Message(Option<Result<Message, axum::Error>>),
    Silence,
}

/// The default buffers cost 134 KiB a socket.
pub fn small_buffers(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(0);
    upgrade.max_message_size(MAX_REQUEST_KIB * 1024).max_frame_size(MAX_REQUEST_KIB * 1024)
}

impl Wire {
    pub fn new(socket: WebSocket, lang: Lang) -> Self {
        Self { socket, lang, last_used: Instant::now(), alarm: Box::pin(sleep(QUIET)), pinged: false }
    }

    pub async fn listen(&mut self) -> Heard {
        loop {
            tokio::select! {
                biased;
                message = self.socket.recv() => {
                    (self.last_used, self.pinged) = (Instant::now(), false);
                    return Heard::Message(message);
                }
                () = &mut self.alarm => match self.last_used + QUIET {
                    due if due > Instant::now() => self.alarm.as_mut().reset(due),
                    _ => return Heard::Silence,
                },
            }
        }
    }

    /// The order in what was heard. Anything else is answered here.
    pub async fn order_in(&mut self, heard: Heard) -> Result<Option<Order>, Gone> {
        let message = match heard {
            Heard::Message(message) => message.ok_or(Gone)?,
            Heard::Silence if std::mem::replace(&mut self.pinged, true) => return Err(Gone),
            Heard::Silence => return self.write(Message::Ping(Default::default())).await.map(|()| None),
        };
        match message {
            Ok(Message::Text(text)) if text == "ping" => self.send("{}").await?,
            Ok(Message::Text(text)) => match serde_json::from_str(&text) {
                Ok(order) => return Ok(Some(order)),
                Err(_) => {
                    let message: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
                    self.answer(message["id"].as_str(), Some(Problem::Malformed)).await?;
                }
            },
            Ok(Message::Binary(_)) => self.answer(None, Some(Problem::Malformed)).await?,
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
            Err(error) => return self.answer(None, Some(unreadable(&error))).await.and(Err(Gone)),
        }
        Ok(None)
    }

    pub async fn answer(&mut self, id: Option<&str>, problem: Option<Problem>) -> Result<(), Gone> {
        let answer = match problem {
            None => json!({ "id": id }),
            Some(problem) => json!({ "id": id, "message": self.lang.problem(&problem), "problem": problem }),
        };
        self.send(answer.to_string()).await
    }

    /// For one of a crowd: the region `id`, or word to fetch it if it is large.
    pub async fn send_small(&mut self, id: &str, region: Utf8Bytes) -> Result<(), Gone> {
        self.send(if region.len() <= CROWD_FRAME { region } else { json!({ "fetch": id }).to_string().into() }).await
    }

    /// Ends the socket by sending the page to see what has become of it.
    pub async fn reload(&mut self) -> Result<(), Gone> {
        self.send(json!({ "reload": true }).to_string()).await.and(Err(Gone))
    }

    pub async fn send(&mut self, frame: impl Into<Utf8Bytes>) -> Result<(), Gone> {
        self.write(Message::Text(frame.into())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Gone> {
        self.last_used = Instant::now();
        self.socket.send(message).await.map_err(|_| Gone)
    }
}
