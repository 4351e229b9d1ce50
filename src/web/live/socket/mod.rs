//! A page's socket: regions go out on it, and orders come in.

mod feed;
mod handshake;
mod limits;
mod marking;
mod messages;
mod patch;
mod session;
mod wire;

use axum::routing::get;
use axum::{Extension, Router};

use crate::web::app::App;

pub fn routes() -> Router<App> {
    Router::new().route("/socket/{code}", get(session::open)).layer(Extension(feed::Feeds::default()))
}
