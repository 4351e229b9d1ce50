//! Turns whatever goes wrong in a request into a page in the visitor's language.

use axum::extract::{MatchedPath, Request};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, REFERER};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use hall::{Problem, Role};
use maud::html;

use crate::web::paths::{path, title};
use crate::web::request::{ClosedTable, FORM_LIMIT, Visit};
use crate::web::ui::{Page, art};

/// A refused form goes back to its page with the reason. Anything else gets a page of its own.
pub async fn explain(visit: Visit, request: Request, next: Next) -> Response {
    let has_form = visit.is_post && request.headers().contains_key(REFERER);
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    let status = response.status();
    let is_page = response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if is_page || !(status.is_client_error() || status.is_server_error()) {
        return response;
    }
    if let Some(table) = response.extensions().get::<ClosedTable>() {
        return (status, closed(&visit, table)).into_response();
    }
    if let Some(problem) = response.extensions().get::<Problem>() {
        // The route's pattern, since the path itself may hold a key or a table's code.
        problem.log_failure(format_args!("A request for {}", route.as_ref().map_or("no route", MatchedPath::as_str)));
    }
    let message = match (response.extensions().get::<Problem>(), has_form, status) {
        (Some(problem), true, _) if status != StatusCode::FORBIDDEN => return visit.refuse(problem, &visit.path),
        (Some(problem), ..) => visit.lang.problem(problem),
        (None, _, StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED) => t!(visit.lang, "error-not-found"),
        (None, _, StatusCode::PAYLOAD_TOO_LARGE) => t!(visit.lang, "error-too-large", kib = FORM_LIMIT / 1024),
        (None, ..) => visit.lang.problem(&Problem::Malformed),
    };
    let page = Page::new(&visit, t!(visit.lang, "error-title")).sheet(html! {
        section.panel.narrow.centred {
            (art::digit_balls(status.as_u16()))
            p.lead role="alert" { (message) }
            a.button.primary href="/" data-key="Enter" { (t!(visit.lang, "back-to-hall")) }
        }
    });
    (status, page).into_response()
}

fn closed(visit: &Visit, ClosedTable { code, role }: &ClosedTable) -> Response {
    let lang = visit.lang;
    Page::new(visit, title(lang, code)).message(
        &t!(lang, "lobby-thanks"),
        &t!(lang, "table-closed"),
        html! {
            @if *role == Role::Host { a.button.primary href=(path(code, "report")) { (t!(lang, "remote-see-report")) } }
            @if *role != Role::Watcher { a.button href=(path(code, "rounds")) { (t!(lang, "review-rounds")) } }
            a.button href="/" { (t!(lang, "back-to-hall")) }
        },
    )
}
