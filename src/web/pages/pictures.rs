//! Taking a user's picture, and serving those and the program's own.

use axum::Router;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hall::{PictureId, Problem};
use maud::html;

use crate::illustrations;
use crate::import::picture::{self, Fault, MAX_BYTES};
use crate::web::app::App;
use crate::web::background::{CachedWork, WorkQueue};
use crate::web::request::Reply;

/// One at a time, from its first byte, which caps the memory that pictures take.
static PICTURES: WorkQueue = WorkQueue::new(1);
static SMALL: CachedWork<PictureId, Option<Bytes>> = CachedWork::new();

pub fn routes() -> Router<App> {
    Router::new()
        .route("/pictures/{id}", get(whole))
        .route("/pictures/{id}/small", get(small))
        .route("/art/{name}", get(art))
}

/// As it is to be kept.
pub async fn take(body: Body) -> hall::Result<Result<Vec<u8>, Fault>> {
    let turn = PICTURES.turn().await?;
    match to_bytes(body, MAX_BYTES).await {
        Ok(file) => turn.run(move || picture::read(&file)).await,
        Err(_) => Ok(Err(Fault::TooLarge)),
    }
}

/// Why a file that a script sent was not taken, for it to show.
pub fn refused(reason: &str) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, html! { (reason) }).into_response()
}

async fn whole(State(app): State<App>, Path(id): Path<PictureId>) -> Reply {
    Ok(lasting(app.hall.store().picture(id).await?.into()))
}

async fn small(State(app): State<App>, Path(id): Path<PictureId>) -> Reply {
    let kept = app.hall.store().picture(id.clone()).await?;
    Ok(lasting(SMALL.answer(id, move || picture::small(&kept).map(Bytes::from)).await?.ok_or(Problem::NoSuchPicture)?))
}

fn lasting(bytes: Bytes) -> Response {
    let media_type = image::guess_format(&bytes).map_or("image/png", |format| format.to_mime_type());
    ([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "private, max-age=31536000, immutable")], bytes).into_response()
}

/// A later version may redraw one, so it is kept for a week.
async fn art(Path(name): Path<String>) -> Result<impl IntoResponse, StatusCode> {
    let svg = illustrations::svg(&name).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "max-age=604800, immutable")], svg))
}
