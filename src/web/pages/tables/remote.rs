//! The remote's page.

use axum::extract::{Query, State};
use hall::{CALLER, Exit, Role, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use super::{check_up, join};
use crate::web::app::App;
use crate::web::live;
use crate::web::live::{Screen, regions};
use crate::web::pages::steps::{self, Step};
use crate::web::paths::{named, path};
use crate::web::request::{AtTable, Reply};
use crate::web::ui::Page;
use crate::words::Lang;

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    find: String,
}

pub async fn page(State(app): State<App>, Query(Search { find }): Query<Search>, at: AtTable) -> Reply {
    if !at.role.runs_table() && at.exit().await? == Some(Exit::Unpaired) {
        return Ok(join::turned_away(&at, "remote-unpaired", "join-play", ""));
    }
    at.require_runs_table()?;
    let (lang, view) = (at.visit.lang, at.table.view());
    let mut page = Page::new(&at.visit, named(lang, &view.name, &view.code)).script("way-in.js").script("tabs.js");
    if steps::has_steps(&at) {
        at.table.read_register().await?;
        page = page.back(steps::way_back(&at)).guide("help").heading(steps::heading(&at, Step::Live));
    } else if at.role == Role::Host {
        page = page.back(at.home());
    } else if at.table.seat_of(at.visit.device()).await?.is_some() {
        page = page.back(format!("/table/{}", view.code));
    }
    let regions = html! {
        (regions::stage(Screen::Remote, lang, &view))
        (check_up::offer(&at))
        (regions::host_panel::region(lang, &at.table, &find).await?)
        @if view.code != CALLER { (ways(&app, &at)) (tabs(lang, &view)) }
    };
    let query = format!("&{}", serde_html_form::to_string([("find", find)]).unwrap_or_default());
    Ok(live::page(page, lang, &at.table, Screen::Remote, &query, regions))
}

/// The way in for guests, and the table's other screens.
fn ways(app: &App, at: &AtTable) -> Markup {
    let (lang, code) = (at.visit.lang, at.table.code());
    html! {
        section.panel.ways.paired[at.role == Role::Remote] data-pane="people" {
            (regions::invitation::region(lang, &at.table, &app.way_in.now()))
            nav {
                a.button.second-way-to-tv[steps::has_steps(at)] href=(path(code, "tv")) target="_blank" { (t!(lang, "event-open-tv")) }
                @if at.role == Role::Host {
                    form method="post" action=(path(code, "voucher")) { button.button.small { (t!(lang, "remote-pair")) } }
                    a.button.small href="/check-up" { (t!(lang, "check-up-title")) }
                }
            }
        }
    }
}

/// A wide screen has room for all three at once, and hides these.
fn tabs(lang: Lang, table: &TableView) -> Markup {
    html! {
        nav.remote-tabs {
            @for (tab, label) in [("game", "tab-game"), ("people", "tab-people"), ("programme", "tab-programme")] {
                a href={ "#" (tab) } { (t!(lang, label)) }
            }
            @if table.paper.is_some() { a href=(path(&table.code, "door")) { (t!(lang, "step-sales")) } }
        }
    }
}
