//! Memoria's title screen and its menu of five.

use axum::extract::State;
use axum::response::Response;
use games::Kind;
use hall::MemoryMenu;
use maud::html;

use super::{CLASSIC, PRACTICE_PAGE, START};
use crate::web::app::App;
use crate::web::games::{classic, quick};
use crate::web::request::{Reply, Visit};
use crate::web::ui::{Page, widgets};

pub async fn title(State(app): State<App>, visit: Visit) -> Reply {
    let heading = html! { h1 { (t!(visit.lang, "memory-title")) } };
    let practice = html! { a.button.small href=(PRACTICE_PAGE) { (t!(visit.lang, "practice-choose")) } };
    classic::title_screen(&app, &visit, Kind::Memory, heading, quick::buttons(visit.lang, Kind::Memory, 2), practice)
        .await
}

/// Whoever comes back to the menu has left the game, and the next people must not find them signed in.
pub async fn page(visit: Visit) -> Response {
    let path = |option| match option {
        MemoryMenu::Documentation => "/memory/documentation",
        MemoryMenu::Enrol => "/memory/enrol",
        MemoryMenu::Play => START,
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
        (quick::buttons(lang, Kind::Memory, 2))
    };
    let page = Page::new(&visit, t!(lang, "game-memory")).back("/memory");
    CLASSIC.sign_in(&visit, &[], page.poster(classic::beside_picture(Kind::Memory, words)))
}
