//! What crosses a page's socket. Regions go out as HTML; orders and marks come in as JSON, and each gets an answer.

use futures_util::{SinkExt, StreamExt};
use hall::protocol::MAX_REQUEST_KIB;
use hall::{Decision, Marks, MarksEdit, Order, Problem, TableView};
use serde::Deserialize;
use serde_json::json;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::patch;
use super::wire::{self, Need, Wire};
use crate::web::api::unreadable;
use crate::words::{Lang, Scene};

/// A crowd's larger regions are fetched over HTTP, where they are compressed and hold up no ball.
const CROWD_FRAME: usize = 1000;

pub struct PageSocket {
    socket: WebSocketStream<Wire>,
    lang: Lang,
    /// A ping has gone out, and nothing has come in since.
    pinged: bool,
}

/// The socket is to close.
pub struct Closed;

pub enum Incoming {
    Message(Option<Result<Message, Error>>),
    Need(Need),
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

/// For one of a crowd: the region `id`, or word to fetch it if it is large.
pub fn small(id: &str, region: String) -> String {
    if region.len() <= CROWD_FRAME { region } else { json!({ "fetch": id }).to_string() }
}

impl Asked {
    fn read(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text).map(Self::Order).or_else(|_| serde_json::from_str(text).map(Self::Marks))
    }
}

impl PageSocket {
    pub async fn new(wire: Wire, already_read: Vec<u8>, lang: Lang) -> Self {
        // The default buffers cost 134 KiB a socket.
        let (small, most) =
            (WebSocketConfig::default().read_buffer_size(128).write_buffer_size(0), MAX_REQUEST_KIB * 1024);
        let config = small.max_message_size(Some(most)).max_frame_size(Some(most));
        let socket = WebSocketStream::from_partially_read(wire, already_read, Role::Server, Some(config)).await;
        Self { socket, lang, pinged: false }
    }

    pub fn wire(&self) -> &Wire {
        self.socket.get_ref()
    }

    pub async fn receive(&mut self) -> Incoming {
        let wire = self.wire().clone();
        tokio::select! {
            biased;
            need = wire.next_need() => Incoming::Need(need),
            message = self.socket.next() => {
                self.pinged = false;
                Incoming::Message(message)
            }
        }
    }

    /// What the page has asked for, if anything. Any other message is answered here.
    pub async fn asked(&mut self, incoming: Incoming) -> Result<Option<Asked>, Closed> {
        let message = match incoming {
            Incoming::Message(message) => message.ok_or(Closed)?,
            Incoming::Need(Need::Quiet) if std::mem::replace(&mut self.pinged, true) => return Err(Closed),
            Incoming::Need(Need::Quiet) => {
                return self.socket.send(Message::Ping(Default::default())).await.map(|()| None).map_err(|_| Closed);
            }
            Incoming::Need(Need::Blocked) => return self.wire().flush().await.map(|()| None).map_err(|_| Closed),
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
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_) | Message::Frame(_)) => {}
            Err(error) => return self.answer(None, Some(unreadable(&axum::Error::new(error)))).await.and(Err(Closed)),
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

    /// The region `id`, to a page that has had `old`.
    pub async fn send_changes(&mut self, id: &str, old: &str, new: &str) -> Result<(), Closed> {
        self.send(json!({ "patch": { "id": id, "pieces": patch::between(old, new) } }).to_string()).await
    }

    /// Has the page load itself again, which shows it what it may see now, and closes the socket.
    pub async fn reload(&mut self) -> Result<(), Closed> {
        self.send(json!({ "reload": true }).to_string()).await.and(Err(Closed))
    }

    pub async fn send(&mut self, text: impl Into<String>) -> Result<(), Closed> {
        self.wire().queue(&wire::frame(text.into()));
        self.wire().flush().await.map_err(|_| Closed)
    }
}

fn answer(lang: Lang, id: Option<&str>, problem: Option<Problem>) -> String {
    let answer = match problem {
        None => json!({ "id": id }),
        Some(problem) => json!({ "id": id, "message": lang.problem(&problem), "problem": problem }),
    };
    answer.to_string()
}
