//! Bingo's pages and boards.

pub mod board;
mod options;
mod pace;
pub mod parts;
pub mod room;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;

pub use pace::{SECONDS, pace_choices, pace_name, pace_of, seconds_of};

use super::App;

const MENU: &str = "/bingo/menu";

/// The options menu is also the game's title screen, so the first ball is three clicks from the hall.
pub fn routes() -> Router<App> {
    Router::new().route("/bingo", get(Redirect::to(MENU))).route(MENU, get(options::page).post(options::start))
}
