//! Free tables: making one, and its TV, phones and remote.

pub mod access;
mod addresses;
mod check_up;
mod closed;
pub mod controls;
pub mod desk;
mod invitation;
mod join;
pub mod knockout;
pub mod lobby;
pub mod phone;
mod tables;
mod voucher;

use axum::Router;
use axum::extract::{Query, State};
use axum::response::Response;
use axum::routing::get;
use hall::Role;
use maud::html;
use serde::Deserialize;

use access::AtTable;
pub use check_up::CheckUp;
pub use join::code_form;

use super::App;
use super::live::{self, Screen};
use super::page::Page;
use super::trouble::Reply;
use crate::lang::Lang;

pub fn host_routes() -> Router<App> {
    tables::routes().merge(check_up::host_routes())
}

/// Each of these takes an [`AtTable`], which says what the visitor is at that table.
pub fn guest_routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/tv", get(tv))
        .route("/table/{code}/remote", get(remote))
        .route("/table/{code}/seat/{seat}", get(phone::acting_for))
        .merge(join::routes())
        .merge(voucher::routes())
        .merge(check_up::guest_routes())
}

pub fn path(code: &str, page: &str) -> String {
    format!("/table/{code}/{page}")
}

/// "234 578", as it is read out.
pub fn spaced(code: &str) -> String {
    code.split_at_checked(code.len() / 2).map_or_else(|| code.to_owned(), |(a, b)| format!("{a}\u{a0}{b}"))
}

/// "Mesa 234 578".
fn title(lang: Lang, code: &str) -> String {
    t!(lang, "table-title", code = spaced(code))
}

/// Opened by the host it takes the keyboard too, and still shows nothing private.
async fn tv(State(app): State<App>, at: AtTable) -> Response {
    let (lang, view) = (at.visit.lang, at.table.view());
    let screen = if at.role.runs_table() { Screen::HostTv } else { Screen::Tv };
    let mut page = Page::new(&at.visit, title(lang, &view.code));
    if at.role.runs_table() {
        page = page.back(path(&view.code, "remote"));
    }
    let regions = html! {
        (screen.stage(lang, &view))
        (invitation::sign(&app, lang, &at.table))
        p.wake-sound { (t!(lang, "tv-wake-sound")) }
    };
    live::page(page, lang, &at.table, screen, "", regions)
}

#[derive(Deserialize)]
struct Search {
    #[serde(default)]
    find: String,
}

async fn remote(State(app): State<App>, Query(Search { find }): Query<Search>, at: AtTable) -> Reply {
    at.require_running()?;
    let (lang, view) = (at.visit.lang, at.table.view());
    let mut page = Page::new(&at.visit, title(lang, &view.code));
    if at.role == Role::Host {
        page = page.back("/tables");
    }
    let regions = html! {
        (Screen::Remote.stage(lang, &view))
        (desk::region(lang, &at.table, &find).await?)
        (desk::links(&app, &at))
    };
    Ok(live::page(page, lang, &at.table, Screen::Remote, &format!("&find={}", hex::encode(find)), regions))
}
