//! The browser's front end: pages rendered here, kept live over a socket.

mod server;

use axum::Router;
use axum::routing::get;
use hall::{Hall, Token};

use server::Reach;
pub use server::{PublicUrl, Server};

/// What every handler can reach.
#[derive(Clone)]
struct App {
    hall: Hall,
    reach: Reach,
}

impl App {
    fn new(hall: Hall, reach: Reach) -> Self {
        Self { hall, reach }
    }
}

pub fn host_link(url: &str, key: &Token) -> String {
    format!("{url}/host/{}", key.expose())
}

fn router(app: App) -> Router {
    Router::new().route("/healthz", get("ok\n")).with_state(app)
}
