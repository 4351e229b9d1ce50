//! What crosses a page's socket. Regions go out as HTML; orders come in as JSON, and each gets an answer.

use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use hall::{Order, Problem};
use serde_json::json;
use tokio::time::timeout;

use crate::lang::Lang;

const MESSAGE_KIB: usize = 4;
/// A socket keeps its largest write buffer for life, so a crowd's larger regions are fetched over HTTP.
const CROWD_FRAME: usize = 1000;
/// A client that has not made room for one frame in this long is gone.
const SEND_PATIENCE: Duration = Duration::from_secs(20);

pub struct Wire {
    socket: WebSocket,
    lang: Lang,
}

/// The socket is to close.
pub struct Gone;

pub type Heard = Option<Result<Message, axum::Error>>;

/// The default buffers cost 134 KiB a socket.
pub fn small_buffers(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
    upgrade.max_message_size(MESSAGE_KIB * 1024).max_frame_size(MESSAGE_KIB * 1024)
}

impl Wire {
    pub fn new(socket: WebSocket, lang: Lang) -> Self {
        Self { socket, lang }
    }

    pub async fn listen(&mut self) -> Heard {
        self.socket.recv().await
    }

    /// The order in what was heard. Anything else is answered here.
    pub async fn order_in(&mut self, heard: Heard) -> Result<Option<Order>, Gone> {
        match heard.ok_or(Gone)? {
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
            // The one error that a client lives to hear of is an overlong message.
            Err(_) => {
                return self.answer(None, Some(Problem::MessageTooLarge { kib: MESSAGE_KIB })).await.and(Err(Gone));
            }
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
        timeout(SEND_PATIENCE, self.socket.send(Message::Text(frame.into()))).await.map_err(|_| Gone)?.map_err(|_| Gone)
    }
}
