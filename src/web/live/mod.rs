//! Live pages: a few named regions, rendered here and replaced over a socket as the table changes.

mod feed;
mod screen;
mod socket;

use axum::Router;
use axum::response::Response;
use axum::routing::get;
use games::Seat;
use hall::Table;
use maud::{Markup, html};

pub use feed::Feeds;
pub use screen::{Cue, Screen};

use super::App;
use super::page::Page;
use crate::lang::Lang;

pub fn routes() -> Router<App> {
    Router::new().route("/socket/{code}", get(socket::open))
}

/// A page whose `regions` follow the table. `acting_for` is the seat whose phone the host is looking at.
pub fn page(
    page: Page,
    lang: Lang,
    table: &Table,
    screen: Screen,
    acting_for: Option<Seat>,
    regions: Markup,
) -> Response {
    let seat = acting_for.map(|seat| format!("&seat={seat}")).unwrap_or_default();
    let socket = format!("/socket/{}?screen={}&lang={}{seat}", table.code(), screen.id(), lang.code());
    page.script("live.js").stage(html! {
        main class={ "live on-" (screen.id()) } data-socket=(socket) { (regions) }
        p #offline.notice.bad role="status" hidden { (t!(lang, "offline")) }
        #announcer.unseen role="status" {}
    })
}
