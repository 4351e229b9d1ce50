//! What is done to an event as a whole: rehearsing, copying, closing and erasing it.

use axum::Router;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use hall::Command;
use serde::Deserialize;

use crate::web::app::App;
use crate::web::paths::{named, path};
use crate::web::request::{AtEvent, AtTable, Notice, Reply};
use crate::web::ui::widgets::erased;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/rehearsal", post(rehearse))
        .route("/table/{code}/copy", post(copy))
        .route("/table/{code}/close", post(close))
        .route("/table/{code}/erase", post(erase))
}

#[derive(Deserialize)]
struct Rehearsal {
    #[serde(default)]
    begin: bool,
}

async fn rehearse(AtEvent(at): AtEvent, Query(Rehearsal { begin }): Query<Rehearsal>) -> Response {
    let live = path(at.table.code(), "remote");
    match at.order(Command::Rehearse(begin)).await {
        Ok(_) if begin => Redirect::to(&live).into_response(),
        Ok(_) => at.visit.tell(Notice::Good(t!(at.visit.lang, "rehearsal-ended")), &path(at.table.code(), "plan")),
        Err(problem) => at.visit.refuse(&problem, &live),
    }
}

async fn copy(State(app): State<App>, AtEvent(at): AtEvent) -> Reply {
    let copy = app.hall.copy_occasion(at.table.code(), &at.table.view().name).await?;
    Ok(at.visit.tell(Notice::Good(t!(at.visit.lang, "event-copied")), &path(copy.code(), "details")))
}

async fn close(AtEvent(at): AtEvent) -> Reply<Redirect> {
    if !at.table.view().closed {
        at.order(Command::Close).await?;
    }
    Ok(Redirect::to("/tables"))
}

async fn erase(State(app): State<App>, AtEvent(AtTable { visit, table, .. }): AtEvent) -> Reply {
    let view = table.view();
    drop(table);
    let wiped = app.hall.erase_occasion(&view.code).await?;
    let done = t!(visit.lang, "table-erased", name = named(visit.lang, &view.name, &view.code));
    Ok(visit.tell(erased(visit.lang, done, wiped), "/tables"))
}
