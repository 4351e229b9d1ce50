//! "Récords": every game's records, and the panels that the games' own pages show.

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post};
use games::Kind;
use hall::Records;
use maud::{Markup, html};

use super::page::Page;
use super::trouble::Reply;
use super::visit::{Notice, Visit};
use super::{App, art, widgets};
use crate::captions::{self, game_name};
use crate::lang::Lang;

pub fn routes() -> Router<App> {
    Router::new().route("/records", get(all)).route("/records/reset-bingo", post(reset_bingo))
}

async fn all(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, records) = (visit.lang, app.hall.store().records().await?);
    Ok(Page::new(&visit, t!(lang, "menu-records")).back("/").sheet(html! {
        .columns {
            (panel(lang, Kind::Memory, sheet(lang, Kind::Memory, &records)))
            (panel(lang, Kind::Bingo, bingo_scoreboard(lang, &records)))
        }
        (panel(lang, Kind::Deal, sheet(lang, Kind::Deal, &records)))
    }))
}

pub fn panel(lang: Lang, game: Kind, content: Markup) -> Markup {
    html! { section.panel.records { header { (art::picture(game)) h2 { (game_name(lang, game)) } } (content) } }
}

pub fn sheet(lang: Lang, game: Kind, records: &Records) -> Markup {
    widgets::table(&captions::records(lang, game, records))
}

pub fn bingo_scoreboard(lang: Lang, records: &Records) -> Markup {
    html! {
        (sheet(lang, Kind::Bingo, records))
        @if !records.bingo.is_empty() {
            (widgets::dangerous(lang, "/records/reset-bingo", &t!(lang, "records-reset"), &t!(lang, "records-reset-question")))
        }
    }
}

async fn reset_bingo(State(app): State<App>, visit: Visit) -> Reply {
    app.hall.reset_bingo_scoreboard().await?;
    Ok(visit.tell(Notice::Good(t!(visit.lang, "records-reset-done")), "/records"))
}
