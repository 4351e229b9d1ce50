//! "Cartones": making an event's cards, and printing or sending them.

mod download;
mod form;
mod making;
mod pages;
mod preview;
mod sample;
mod sheet_grid;

use axum::extract::{DefaultBodyLimit, Query, State};
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Extension, Form, Router};
use hall::{Problem, SeriesId};
use serde::Deserialize;

use download::{Choices, Jobs};
use form::CardsForm;

use crate::web::app::App;
use crate::web::paths::path;
use crate::web::request::{AtEvent, Reply};

/// Room for the longest list twice: as it was pasted, and as it was read.
const CARDS_FORM_LIMIT: usize = 32 << 20;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/cards", get(show).post(making::make))
        .route("/cards/uploads", post(making::upload))
        .layer(DefaultBodyLimit::max(CARDS_FORM_LIMIT))
        .route("/table/{code}/cards/series", post(choose_series))
        .route("/table/{code}/cards/printing", post(sample::save_printing))
        .route("/table/{code}/cards/sample.png", get(sample::picture))
        .route("/table/{code}/cards/forecast", post(sample::forecast))
        .route("/table/{code}/cards/file", get(download::file))
        .route("/table/{code}/cards/found", post(download::found))
        .route("/cards/jobs/{job}", get(download::progress))
        .layer(Extension(Jobs::default()))
}

async fn show(State(app): State<App>, AtEvent(at): AtEvent, Query(choices): Query<Choices>) -> Reply {
    pages::page(&app, &at, &choices, CardsForm::default()).await
}

#[derive(Deserialize)]
struct Chosen {
    /// 0 for none.
    series: u32,
}

/// The cards that the event had stay stored, as an event of their own.
async fn choose_series(
    State(app): State<App>,
    AtEvent(at): AtEvent,
    Form(Chosen { series }): Form<Chosen>,
) -> Reply<Redirect> {
    // The phones would lose the cards that they are playing.
    if at.table.view().unfinished().is_some() && at.series().is_ok_and(|own| own.0 != series) {
        return Err(Problem::RoundUnfinished.into());
    }
    making::give_cards(&app, &at, (series != 0).then_some(SeriesId(series))).await?;
    Ok(Redirect::to(&path(at.table.code(), "cards")))
}
