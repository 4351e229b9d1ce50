//! Taking a user's picture, and serving it.

use axum::body::{Body, to_bytes};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Router};
use hall::PictureId;
use maud::html;

use crate::import::picture::{self, Fault, MAX_BYTES};
use crate::web::app::App;
use crate::web::background::WorkQueue;
use crate::web::request::{AtTable, Reply};
use crate::web::server::Deadline;

/// One at a time, from its first byte, which caps the memory that pictures take.
static PICTURES: WorkQueue = WorkQueue::new(1);

pub fn routes() -> Router<App> {
    Router::new().route("/table/{code}/pictures", post(upload)).route("/pictures/{id}", get(serve))
}

/// Answers with the picture's id, or with why it was refused.
async fn upload(State(app): State<App>, Extension(deadline): Extension<Deadline>, at: AtTable, body: Body) -> Reply {
    at.require_runs_table()?;
    deadline.extend_for_host();
    let turn = PICTURES.turn().await?;
    let read = match to_bytes(body, MAX_BYTES).await {
        Ok(file) => turn.run(move || picture::read(&file)).await?,
        Err(_) => Err(Fault::TooLarge),
    };
    Ok(match read {
        Ok(bytes) => app.hall.store().keep_picture(at.table.code(), bytes).await?.to_string().into_response(),
        Err(fault) => (StatusCode::UNPROCESSABLE_ENTITY, html! { (fault.in_words(at.visit.lang)) }).into_response(),
    })
}

async fn serve(State(app): State<App>, Path(id): Path<PictureId>) -> Reply {
    let bytes = app.hall.store().picture(id).await?;
    let media_type = image::guess_format(&bytes).map_or("image/png", |format| format.to_mime_type());
    Ok(([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "private, max-age=31536000, immutable")], bytes).into_response())
}
