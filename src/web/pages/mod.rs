//! The hall's own pages, which belong to no one game.

mod advice;
mod decks;
pub mod error;
mod event;
mod guide;
pub mod home;
mod old_browser;
mod pictures;
mod recorder;
mod records;
mod rounds;
mod settings;
mod steps;
mod tables;
mod unfinished;
mod verify;
mod voice;

use axum::Router;

use super::app::App;

/// For the host alone.
pub fn host_routes() -> Router<App> {
    Router::new()
        .merge(decks::routes())
        .merge(event::host_routes())
        .merge(recorder::routes())
        .merge(records::routes())
        .merge(settings::routes())
        .merge(tables::host_routes())
        .merge(voice::host_routes())
}

/// Each of these decides for itself who may see it.
pub fn guest_routes() -> Router<App> {
    Router::new()
        .merge(home::routes())
        .merge(guide::routes())
        .merge(old_browser::routes())
        .merge(event::guest_routes())
        .merge(pictures::routes())
        .merge(rounds::routes())
        .merge(tables::guest_routes())
        .merge(verify::routes())
        .merge(voice::guest_routes())
}
