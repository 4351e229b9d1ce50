//! The floor: a bare axum broadcast with small buffers. Whatever one socket says goes to all.

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpSocket;
use tokio::sync::watch;

use crate::Result;

pub async fn serve() -> Result {
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let listener = socket.listen(4096)?;
    println!("http://{}/", listener.local_addr()?);
    let router = Router::new().route("/", get(open)).with_state(watch::Sender::new(Message::text("welcome")));
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).await?)
}

async fn open(State(latest): State<watch::Sender<Message>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(|socket| relay(socket, latest))
}

async fn relay(mut socket: WebSocket, latest: watch::Sender<Message>) {
    let mut frames = latest.subscribe();
    frames.mark_changed();
    loop {
        tokio::select! {
            _ = frames.changed() => {
                let frame = frames.borrow_and_update().clone();
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
            heard = socket.recv() => match heard {
                Some(Ok(frame @ Message::Text(_))) => drop(latest.send_replace(frame)),
                _ => return,
            },
        }
    }
}
