//! What crosses a page's socket. Regions go out as HTML; orders and marks come in as JSON, and each gets an answer.

use std::pin::Pin;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use hall::protocol::MAX_REQUEST_KIB;
use hall::{Decision, Marks, MarksEdit, Order, Problem, TableView};
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, Sleep, sleep};

use crate::web::api::unreadable;
use crate::words::{Lang, Scene};

/// A socket keeps its largest write buffer for life, so a crowd's larger regions are fetched over HTTP.
const CROWD_FRAME: usize = 1000;
/// A socket that carries nothing for this long is pinged, and given up after as long again. A page speaks sooner by
/// itself, and a browser answers pings even for a tab whose timers it has slowed.
const QUIET: Duration = Duration::from_secs(10);

pub struct PageSocket {
    socket: WebSocket,
    lang: Lang,
    last_used: Instant,
    /// Checks for silence. It is reset only when it goes off, which costs less than resetting it for every frame.
    alarm: Pin<Box<Sleep>>,
    /// A ping has gone out, and nothing has come in since.
    pinged: bool,
}

/// The socket is to close.
pub struct Closed;

pub enum Incoming {
    Message(Option<Result<Message, axum::Error>>),
    Silence,
}

/// What a page can ask for.
pub enum Asked {
    Order(Order),
    Marks(MarksMessage),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarksMessage {
    pub id: String,
    pub marks: MarksEdit,
}

/// The default buffers cost 134 KiB a socket.
pub fn small_buffers(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(0);
    upgrade.max_message_size(MAX_REQUEST_KIB * 1024).max_frame_size(MAX_REQUEST_KIB * 1024)
}

impl Asked {
    fn read(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text).map(Self::Order).or_else(|_| serde_json::from_str(text).map(Self::Marks))
    }
}

impl PageSocket {
    pub fn new(socket: WebSocket, lang: Lang) -> Self {
        Self { socket, lang, last_used: Instant::now(), alarm: Box::pin(sleep(QUIET)), pinged: false }
    }

    pub async fn receive(&mut self) -> Incoming {
        loop {
            tokio::select! {
                biased;
                message = self.socket.recv() => {
                    (self.last_used, self.pinged) = (Instant::now(), false);
                    return Incoming::Message(message);
                }
                () = &mut self.alarm => match self.last_used + QUIET {
                    due if due > Instant::now() => self.alarm.as_mut().reset(due),
                    _ => return Incoming::Silence,
                },
            }
        }
    }

    /// What the page has asked for, if anything. Any other message is answered here.
    pub async fn asked(&mut self, incoming: Incoming) -> Result<Option<Asked>, Closed> {
        let message = match incoming {
            Incoming::Message(message) => message.ok_or(Closed)?,
            Incoming::Silence if std::mem::replace(&mut self.pinged, true) => return Err(Closed),
            Incoming::Silence => return self.write(Message::Ping(Default::default())).await.map(|()| None),
        };
        match message {
            Ok(Message::Text(text)) if text == "ping" => self.send("{}").await?,
            Ok(Message::Text(text)) => match Asked::read(&text) {
                Ok(asked) => return Ok(Some(asked)),
                Err(_) => {
                    let message: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
                    self.answer(message["id"].as_str(), Some(Problem::Malformed)).await?;
                }
            },
            Ok(Message::Binary(_)) => self.answer(None, Some(Problem::Malformed)).await?,
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
            Err(error) => return self.answer(None, Some(unreadable(&error))).await.and(Err(Closed)),
        }
        Ok(None)
    }

    pub async fn answer(&mut self, id: Option<&str>, problem: Option<Problem>) -> Result<(), Closed> {
        self.send(answer(self.lang, id, problem)).await
    }

    /// In the words of the round that the order was for.
    pub async fn refuse(&mut self, id: &str, table: &TableView, problem: Problem) -> Result<(), Closed> {
        self.send(answer(Scene::of(self.lang, table).map_or(self.lang, |scene| scene.lang), Some(id), Some(problem)))
            .await
    }

    /// The answer to an order that was obeyed.
    pub async fn obeyed(&mut self, id: &str, led_to: Option<Decision>) -> Result<(), Closed> {
        self.send(json!({ "id": id, "led_to": led_to }).to_string()).await
    }

    /// All of a seat's marks, which come to under 1 KB even with every cell marked.
    pub async fn send_marks(&mut self, round: u32, cells: Marks) -> Result<(), Closed> {
        self.send(json!({ "marks": { "round": round, "cells": cells } }).to_string()).await
    }

    /// For one of a crowd: the region `id`, or word to fetch it if it is large.
    pub async fn send_small(&mut self, id: &str, region: Utf8Bytes) -> Result<(), Closed> {
        self.send(if region.len() <= CROWD_FRAME { region } else { json!({ "fetch": id }).to_string().into() }).await
    }

    /// Has the page load itself again, which shows it what it may see now, and closes the socket.
    pub async fn reload(&mut self) -> Result<(), Closed> {
        self.send(json!({ "reload": true }).to_string()).await.and(Err(Closed))
    }

    pub async fn send(&mut self, frame: impl Into<Utf8Bytes>) -> Result<(), Closed> {
        self.write(Message::Text(frame.into())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Closed> {
        self.last_used = Instant::now();
        self.socket.send(message).await.map_err(|_| Closed)
    }
}

fn answer(lang: Lang, id: Option<&str>, problem: Option<Problem>) -> String {
    let answer = match problem {
        None => json!({ "id": id }),
        Some(problem) => json!({ "id": id, "message": lang.problem(&problem), "problem": problem }),
    };
    answer.to_string()
}
