//! The JSON socket: the hall's protocol for the terminal and for scripts. See `docs/protocol.md`.

use std::error::Error;

use axum::Router;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Json, Response};
use axum::routing::get;
use hall::protocol::{Connection, MAX_REQUEST_KIB, Reply, Request};
use hall::{Hall, Problem, Token};
use tokio_tungstenite::tungstenite;

use super::App;

/// A request past the protocol's limit is read and refused, and the socket goes on. Past this, it is not even read.
const MOST_READ: usize = 64 * 1024;

pub fn routes() -> Router<App> {
    Router::new().route("/api/socket", get(open))
}

async fn open(State(app): State<App>, headers: HeaderMap, upgrade: WebSocketUpgrade) -> Response {
    let refuse = |status| (status, Json(Reply::Refused(Problem::NotAllowed))).into_response();
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_own = |origin: &str| origin.split_once("://").is_some_and(|(_, host)| Some(host) == text(header::HOST));
    if !text(header::ORIGIN).is_none_or(is_own) {
        return refuse(StatusCode::FORBIDDEN);
    }
    let token = text(header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer ")).map(Token::presented);
    let Some(token) = token.filter(|token| app.hall.is_host(token)) else { return refuse(StatusCode::UNAUTHORIZED) };
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
    upgrade.max_message_size(MOST_READ).max_frame_size(MOST_READ).on_upgrade(|socket| serve(socket, app.hall, token))
}

async fn serve(mut socket: WebSocket, hall: Hall, token: Token) {
    let mut connection = Connection::new(hall.clone());
    loop {
        let (reply, last) = tokio::select! {
            biased;
            () = hall.revoked(&token) => break,
            message = socket.recv() => match message {
                Some(Ok(message @ (Message::Text(_) | Message::Binary(_)))) => {
                    let answer = async { connection.answer(Request::from_json(&message.into_data())?).await };
                    (answer.await.unwrap_or_else(Reply::Refused), false)
                }
                Some(Ok(_)) => continue,
                Some(Err(error)) => (Reply::Refused(unreadable(&error)), true),
                None => break,
            },
            change = connection.change() => (change, false),
        };
        let Ok(json) = serde_json::to_string(&reply) else { break };
        if socket.send(Message::text(json)).await.is_err() || last {
            break;
        }
    }
    let _ = socket.send(Message::Close(None)).await;
}

fn unreadable(error: &axum::Error) -> Problem {
    match error.source().and_then(|source| source.downcast_ref()) {
        Some(tungstenite::Error::Capacity(_)) => Problem::MessageTooLarge { kib: MAX_REQUEST_KIB },
        _ => Problem::Malformed,
    }
}
