//! Live pages: a few named regions, rendered here and replaced over a socket as the table changes.

pub mod regions;
mod screen;
mod socket;
mod stage;

use std::time::UNIX_EPOCH;

use axum::response::Response;
use hall::Table;
use maud::{Markup, html};

pub use screen::Screen;
pub use socket::routes;
pub use stage::{OnStage, SeatPart, Sound, ballot, picture, watch_the_tv};

use super::ui::Page;
use crate::words::Lang;

/// In a socket's query: the page leaves the speaking to another window on the same computer.
pub const SILENT: &str = "&silent";

/// A page whose `regions` follow the table. `query` goes on the end of its socket's address.
pub fn page(page: Page, lang: Lang, table: &Table, screen: Screen, query: &str, regions: Markup) -> Response {
    let (code, invitation) = (table.code(), table.invitation().expose());
    let socket = format!("/socket/{code}?screen={}&lang={}&i={invitation}{query}", screen.id(), lang.tag());
    let page = page.script("live.js");
    let page = if screen.runs_table() { page.script("checking.js") } else { page };
    let page = if screen.speaks() && !query.contains(SILENT) { page.script("caller.js") } else { page };
    let now = UNIX_EPOCH.elapsed().unwrap_or_default();
    let live = html! {
        div class={ "live on-" (screen.id()) } data-socket=(socket) data-now=(now.as_millis()) { (regions) }
        (connection_notices(lang))
        #announcer.unseen role="status" {}
    };
    if screen == Screen::Remote { page.sheet(live) } else { page.stage(live, screen.is_handheld()) }
}

/// `undelivered.js` fills them in, and puts what was pressed and the hall's reason in place of `%1` and `%2`.
fn connection_notices(lang: Lang) -> Markup {
    html! {
        p #offline.notice.bad role="status" hidden {
            (t!(lang, "offline")) " " span data-words=(t!(lang, "orders-waiting", orders = "%1")) {}
        }
        #undelivered.notice.bad hidden
            data-refused=(t!(lang, "order-refused", order = "%1", reason = "%2"))
            data-expired=(t!(lang, "order-expired", order = "%1")) {
            div aria-live="assertive" {}
            button.button.small type="button" { (t!(lang, "understood")) }
        }
    }
}
