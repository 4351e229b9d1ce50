//! One page's socket. Regions go out as HTML; orders come in as JSON, and each gets an answer.

use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use hall::{Order, Problem, Table, Token, Who};
use serde::Deserialize;
use serde_json::json;
use tokio::time::timeout;

use super::Screen;
use crate::lang::Lang;
use crate::web::App;
use crate::web::trouble::Reply;
use crate::web::visit::Visit;

const MESSAGE_KIB: usize = 4;
/// A client that has not made room for one frame in this long is gone.
const SEND_PATIENCE: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
pub struct Wish {
    screen: Screen,
    /// The page's, which another tab may have switched since.
    lang: Option<String>,
}

struct Session {
    socket: WebSocket,
    app: App,
    table: Table,
    host: Token,
    lang: Lang,
}

/// The socket is to close.
struct Gone;

pub async fn open(
    State(app): State<App>,
    Path(code): Path<String>,
    Query(wish): Query<Wish>,
    visit: Visit,
    upgrade: WebSocketUpgrade,
) -> Reply {
    let host = visit.host.ok_or(Problem::NotAllowed)?;
    let table = app.hall.table(&code).await?;
    let lang = wish.lang.as_deref().and_then(Lang::from_tag).unwrap_or(visit.lang);
    // The default buffers cost 134 KiB a socket.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MESSAGE_KIB * 1024).max_frame_size(MESSAGE_KIB * 1024);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let _ = Session { socket, app, table, host, lang }.run(wish.screen).await;
    }))
}

impl Session {
    async fn run(mut self, screen: Screen) -> Result<(), Gone> {
        let mut feed = self.app.feeds.subscribe(&self.table, screen, self.lang);
        loop {
            tokio::select! {
                biased;
                () = self.app.hall.revoked(&self.host) => return self.send(json!({ "reload": true }).to_string()).await,
                changed = feed.changed() => {
                    changed.map_err(|_| Gone)?;
                    let frame = feed.borrow_and_update().clone();
                    self.send(frame).await?;
                }
                message = self.socket.recv() => self.hear(message.ok_or(Gone)?).await?,
            }
        }
    }

    async fn hear(&mut self, message: Result<Message, axum::Error>) -> Result<(), Gone> {
        match message {
            Ok(Message::Text(text)) if text == "ping" => self.send("{}").await,
            Ok(Message::Text(text)) => match serde_json::from_str::<Order>(&text) {
                Ok(order) => {
                    let id = order.id.clone();
                    let answer = self.table.order(Who::Host, order).await;
                    self.answer(Some(id), answer.err()).await
                }
                Err(_) => {
                    let id = serde_json::from_str::<serde_json::Value>(&text).ok();
                    self.answer(id.and_then(|order| Some(order["id"].as_str()?.to_owned())), Some(Problem::Malformed))
                        .await
                }
            },
            Ok(Message::Binary(_)) => self.answer(None, Some(Problem::Malformed)).await,
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => Ok(()),
            // The one error that a client lives to hear of is an overlong message.
            Err(_) => self.answer(None, Some(Problem::MessageTooLarge { kib: MESSAGE_KIB })).await.and(Err(Gone)),
        }
    }

    async fn answer(&mut self, id: Option<String>, problem: Option<Problem>) -> Result<(), Gone> {
        let answer = match problem {
            None => json!({ "id": id }),
            Some(problem) => json!({ "id": id, "message": self.lang.problem(&problem), "problem": problem }),
        };
        self.send(answer.to_string()).await
    }

    async fn send(&mut self, frame: impl Into<Utf8Bytes>) -> Result<(), Gone> {
        timeout(SEND_PATIENCE, self.socket.send(Message::Text(frame.into()))).await.map_err(|_| Gone)?.map_err(|_| Gone)
    }
}
