//! "Lotería y barajas": choosing a deck, writing one, and going from it to the printer or the game.

mod editor;
mod files;
mod illustrate;
mod list;
mod page;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use crate::import::deck::MOST_LETTERS;
use crate::web::app::App;

/// A letter takes up to four bytes, and a form writes each as three.
const FORM_LIMIT: usize = 12 * MOST_LETTERS + (64 << 10);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/decks", get(list::page).post(list::create))
        .route("/decks/file", post(files::import))
        .route("/decks/pictures", get(illustrate::search))
        .route("/decks/{key}", get(page::show).post(page::act))
        .route("/decks/{key}/save", post(page::save))
        .route("/decks/{key}/card.png", get(files::sample))
        .route("/decks/{key}/file", get(files::export))
        .route("/decks/{key}/list", post(files::read_list))
        .route("/decks/{key}/photos", post(files::attach))
        .route("/decks/{key}/pictures", get(illustrate::page).post(illustrate::choose))
        .route("/decks/{key}/erase", post(list::erase))
        .layer(DefaultBodyLimit::max(FORM_LIMIT))
}
