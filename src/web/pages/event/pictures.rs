//! Taking an event's logos and photos.

use axum::body::Body;
use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Extension, Router};

use crate::web::app::App;
use crate::web::pages::pictures;
use crate::web::request::{AtTable, Reply};
use crate::web::server::Deadline;

pub fn routes() -> Router<App> {
    Router::new().route("/table/{code}/pictures", post(upload))
}

/// Answers with the picture's id, or with why it was refused.
async fn upload(State(app): State<App>, Extension(deadline): Extension<Deadline>, at: AtTable, body: Body) -> Reply {
    at.require_runs_table()?;
    deadline.extend_for_host();
    Ok(match pictures::take(body).await? {
        Ok(bytes) => app.hall.store().keep_picture(at.table.code(), bytes).await?.to_string().into_response(),
        Err(fault) => pictures::refused(&fault.in_words(at.visit.lang)),
    })
}
