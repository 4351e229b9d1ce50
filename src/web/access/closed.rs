//! What every screen of a table shows once it has closed.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hall::Role;
use maud::html;

use super::AtTable;
use crate::web::art;
use crate::web::page::Page;
use crate::web::places::{path, title};

/// Its status tells a page whose socket was turned away to stop trying.
pub fn page(at: &AtTable) -> Response {
    let (lang, code) = (at.visit.lang, at.table.code());
    let page = Page::new(&at.visit, title(lang, code)).poster(html! {
        (art::marquee(&t!(lang, "hall-name")))
        section.panel.narrow.centred {
            h2 { (t!(lang, "lobby-thanks")) }
            p role="alert" { (t!(lang, "table-closed")) }
            @if at.role == Role::Host { a.button.primary href=(path(code, "report")) { (t!(lang, "remote-see-report")) } }
            @if at.role != Role::Watcher { a.button href=(path(code, "rounds")) { (t!(lang, "review-rounds")) } }
            a.button href="/" { (t!(lang, "back-to-hall")) }
        }
    });
    (StatusCode::NOT_FOUND, page).into_response()
}
