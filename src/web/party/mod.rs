//! Free tables: making one, and its TV, phones and remote.

pub mod access;
mod check_up;
pub mod controls;
pub mod desk;
mod invitation;
mod join;
pub mod knockout;
pub mod lobby;
pub mod phone;
mod voucher;

use axum::extract::{Query, State};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use games::Kind;
use hall::{Command, Order, Role, Who};
use maud::html;
use serde::Deserialize;

use access::AtTable;
pub use check_up::CheckUp;
pub use join::code_form;

use super::live::{self, Screen};
use super::page::Page;
use super::trouble::Reply;
use super::visit::Visit;
use super::{App, art, plan, widgets};
use crate::captions::game_name;

pub fn host_routes() -> Router<App> {
    Router::new()
        .route("/tables", get(tables).post(create))
        .route("/table/{code}/close", post(close))
        .merge(check_up::host_routes())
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

async fn tables(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, open) = (visit.lang, app.hall.open_tables().await?);
    Ok(Page::new(&visit, t!(lang, "menu-tables")).back("/").sheet(html! {
        p.dim.centred { (t!(lang, "tables-intro")) }
        form.booths method="post" data-arrows {
            @for game in Kind::CLASSIC {
                button.booth name="game" value=(game.id()) {
                    (art::picture(game))
                    strong { (game_name(lang, game)) }
                    span { (t!(lang, format!("tables-blurb-{}", game.id()))) }
                }
            }
        }
        @if !open.is_empty() {
            section.panel {
                h2 { (t!(lang, "tables-open")) }
                @for table in open {
                    .listed {
                        strong { (t!(lang, "table-title", code = spaced(&table.code))) }
                        span.dim { (t!(lang, "table-seated", count = table.seated)) " · " (t!(lang, "table-rounds", count = table.rounds)) }
                        a.button.small href=(path(&table.code, "remote")) { (t!(lang, "remote-title")) }
                        a.button.small href=(path(&table.code, "tv")) { (t!(lang, "tv-title")) }
                        (widgets::dangerous(lang, &path(&table.code, "close"), &t!(lang, "table-close"), &t!(lang, "table-close-question")))
                    }
                }
            }
        }
        p.centred { a.button href="/check-up" { (t!(lang, "check-up-title")) } }
    }))
}

#[derive(Deserialize)]
struct NewTable {
    game: Kind,
}

async fn create(State(app): State<App>, Form(NewTable { game }): Form<NewTable>) -> Reply<Redirect> {
    let table = app.hall.create_table(vec![plan::usual(game)]).await?;
    Ok(Redirect::to(&path(table.code(), "remote")))
}

async fn close(at: AtTable) -> Reply<Redirect> {
    at.table.order(Who::Host, Order::new(None, Command::Close)).await?;
    Ok(Redirect::to("/tables"))
}

/// Opened by the host it takes the keyboard too, and still shows nothing private.
async fn tv(State(app): State<App>, at: AtTable) -> Response {
    let (lang, view) = (at.visit.lang, at.table.view());
    let screen = if at.role.runs_table() { Screen::HostTv } else { Screen::Tv };
    let mut page = Page::new(&at.visit, t!(lang, "table-title", code = spaced(&view.code)));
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
    let mut page = Page::new(&at.visit, t!(lang, "table-title", code = spaced(&view.code)));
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
