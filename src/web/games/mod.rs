//! Each game in the browser: its own pages, its part of the live screens, and the form for its options.

mod bingo;
mod classic;
mod deal;
mod interval;
mod knockout;
mod memory;
mod odds;
mod quick;
mod raffle;
pub mod records;
mod traits;
mod unfinished;

use axum::Router;
use games::Kind;

pub use traits::{InForm, InReview};

use super::app::App;

/// The games that a host can add to a programme, in the order in which they are offered.
pub const PLANNABLE: [Kind; 5] = [Kind::Bingo, Kind::Raffle, Kind::Interval, Kind::Memory, Kind::Deal];

/// The games' own pages, for the host alone.
pub fn host_routes() -> Router<App> {
    Router::new().merge(memory::routes()).merge(deal::routes()).merge(bingo::routes()).merge(quick::routes())
}

/// Each of these decides for itself who may see it.
pub fn guest_routes() -> Router<App> {
    deal::guest_routes()
}
