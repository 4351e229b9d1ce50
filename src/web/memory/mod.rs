//! Memoria's title screen and its menu of five. Each option has a module.

mod documentation;
mod enrolment;
mod practice;
mod record;
mod sign_in;

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use games::Kind;
use hall::MemoryMenu;
use maud::html;

use super::page::Page;
use super::places::{MEMORY_MENU as MENU, MEMORY_PRACTICE};
use super::trouble::Reply;
use super::visit::Visit;
use super::{App, classic, widgets};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/memory", get(title))
        .route(MENU, get(menu))
        .route("/memory/documentation", get(documentation::page))
        .route("/memory/enrol", get(enrolment::page).post(enrolment::enrol))
        .route("/memory/start", get(sign_in::page).post(sign_in::next_player))
        .route("/memory/record", get(record::page))
        .merge(practice::routes())
}

async fn title(State(app): State<App>, visit: Visit) -> Reply {
    let heading = html! { h1 { (t!(visit.lang, "memory-title")) } };
    let practice = html! { a.button.small href=(MEMORY_PRACTICE) { (t!(visit.lang, "practice-title")) } };
    classic::title_screen(&app, &visit, Kind::Memory, heading, practice).await
}

async fn menu(visit: Visit) -> Response {
    let path = |option| match option {
        MemoryMenu::Documentation => "/memory/documentation",
        MemoryMenu::Enrol => "/memory/enrol",
        MemoryMenu::Play => "/memory/start",
        MemoryMenu::Record => "/memory/record",
        MemoryMenu::Leave => "/",
    };
    let lang = visit.lang;
    let words = html! {
        h1 { (t!(lang, "game-memory")) }
        nav.menu data-arrows data-other-key=(t!(lang, "menu-other-key", first = "a", last = "e")) {
            @for (option, key, label) in MemoryMenu::OPTIONS {
                a href=(path(option)) data-key=(key) { (widgets::menu_label(key, &t!(lang, label))) }
            }
        }
    };
    Page::new(&visit, t!(lang, "game-memory")).back("/memory").poster(classic::beside_picture(Kind::Memory, words))
}
