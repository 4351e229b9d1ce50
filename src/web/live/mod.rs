//! Live pages: a few named regions, rendered here and replaced over a socket as the table changes.

mod feed;
mod ration;
mod session;
mod wire;

use axum::Router;
use axum::response::Response;
use axum::routing::get;
use hall::Table;
use maud::{Markup, html};

pub use feed::Feeds;

use super::App;
use super::page::Page;
use super::stage::Screen;
use crate::lang::Lang;

pub fn routes() -> Router<App> {
    Router::new().route("/socket/{code}", get(session::open))
}

/// A page whose `regions` follow the table. `query` goes on the end of its socket's address.
pub fn page(page: Page, lang: Lang, table: &Table, screen: Screen, query: &str, regions: Markup) -> Response {
    let (code, invitation) = (table.code(), table.invitation().expose());
    let socket = format!("/socket/{code}?screen={}&lang={}&i={invitation}{query}", screen.id(), lang.code());
    let page = page.script("live.js");
    let page = if screen.speaks() { page.script("caller.js") } else { page };
    let live = html! {
        div class={ "live on-" (screen.id()) } data-socket=(socket) { (regions) }
        p #offline.notice.bad role="status" hidden { (t!(lang, "offline")) }
        #announcer.unseen role="status" {}
    };
    if screen == Screen::Remote { page.sheet(live) } else { page.stage(live) }
}
