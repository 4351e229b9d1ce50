//! The page that the check-up's QR code leads a phone to. It tries a socket too, since the games need one.

use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use hall::Problem;
use maud::html;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout};

use crate::web::app::App;
use crate::web::pages::tables::join::code_form;
use crate::web::request::{Reply, Visit};
use crate::web::ui::Page;
use crate::web::way_in::{Arrival, SocketTest};

/// A socket that has not answered by now counts as blocked.
pub const TEST_TIME: Duration = Duration::from_secs(6);
/// Anyone may open one of these sockets, so there is a limit on them.
static TESTS: Semaphore = Semaphore::const_new(256);

pub fn routes() -> Router<App> {
    Router::new().route("/hello", get(page)).route("/hello/socket", get(open))
}

async fn page(State(app): State<App>, ConnectInfo(peer): ConnectInfo<SocketAddr>, visit: Visit) -> Response {
    note(&app, &visit, peer, SocketTest::Began(Instant::now()));
    let lang = visit.lang;
    Page::new(&visit, t!(lang, "check-up-hello-title")).script("hello.js").sheet(html! {
        #socket-test role="status" data-wait=(TEST_TIME.as_millis()) {
            p.notice data-result="trying" { (t!(lang, "check-up-hello-trying")) }
            p.notice.good data-result="passed" hidden { (t!(lang, "check-up-hello")) }
            p.notice.bad data-result="failed" hidden { (t!(lang, "check-up-hello-blocked")) }
        }
        (code_form(lang))
    })
}

async fn open(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    visit: Visit,
    upgrade: WebSocketUpgrade,
) -> Reply {
    let permit = TESTS.try_acquire().map_err(|_| Problem::TooManyTries)?;
    let upgrade = upgrade.read_buffer_size(256).max_message_size(256).max_frame_size(256);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        if let Ok(Some(())) = timeout(TEST_TIME, there_and_back(&mut socket)).await {
            note(&app, &visit, peer, SocketTest::Passed);
            // The page says that all is well only once the host's page will.
            let _ = socket.send(Message::text("passed")).await;
        }
        drop(permit);
    }))
}

/// A proxy may accept the handshake and then pass nothing on, so a message must go each way.
async fn there_and_back(socket: &mut WebSocket) -> Option<()> {
    socket.send(Message::text("hello")).await.ok()?;
    matches!(socket.recv().await?, Ok(Message::Text(_))).then_some(())
}

/// The host's own browser proves nothing about the guests' network.
fn note(app: &App, visit: &Visit, peer: SocketAddr, socket: SocketTest) {
    if visit.host.is_none() {
        app.way_in.arrival.send_replace(Some(Arrival { address: peer.ip().to_string(), socket }));
    }
}
