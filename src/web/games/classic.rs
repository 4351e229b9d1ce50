//! What the classic games share: a title screen, and the game's own page.

use axum::response::{IntoResponse, Redirect, Response};
use games::Kind;
use hall::{Table, TableView};
use maud::{Markup, html};

use crate::web::app::App;
use crate::web::live;
use crate::web::live::{Screen, picture, regions};
use crate::web::request::{Reply, Visit};
use crate::web::ui::Page;
use crate::web::ui::orders;
use crate::words::{Lang, Scene, game_name};

pub fn path(game: Kind, page: &str) -> String {
    format!("/{}/{page}", game.id())
}

/// A game's moving picture beside its words: its title screen, or its menu.
pub fn beside_picture(game: Kind, words: Markup) -> Markup {
    html! { .title-screen { (picture(game)) .words { (words) } } }
}

/// The title screen, which leads to the game's menu or straight back into an unfinished game.
pub async fn title_screen(
    app: &App,
    visit: &Visit,
    game: Kind,
    heading: Markup,
    quick: Markup,
    links: Markup,
) -> Reply {
    let (lang, view) = (visit.lang, app.hall.classic_table(game).await?.view());
    let menu = path(game, "menu");
    let main_button = |path: &str, label: &str| {
        html! { a.button.primary.large href=(path) data-key="Enter Space" { (label) (orders::key_hint(lang, "Enter")) } }
    };
    let words = html! {
        (heading)
        @if let Some(scene) = unfinished(lang, &view) {
            p.lead { (scene.unfinished()) }
            .row data-arrows {
                (main_button(&path(game, "play"), &t!(lang, "unfinished-resume")))
                a.button.large href=(menu) { (t!(lang, "go-to-menu")) }
            }
        } @else {
            .row data-arrows { (main_button(&menu, &t!(lang, "enter"))) }
        }
        (quick)
        .row data-arrows { (links) (rounds_link(lang, &view)) }
        (problem_notice(lang, &view))
    };
    Ok(Page::new(visit, game_name(lang, game)).back("/").poster(beside_picture(game, words)))
}

pub fn documentation_link(lang: Lang, game: Kind) -> Markup {
    html! { a.button.small href=(path(game, "documentation")) { (t!(lang, "documentation")) } }
}

/// To the games played so far, if there are any.
pub fn rounds_link(lang: Lang, table: &TableView) -> Markup {
    html! { @if table.decision.round > 0 { a.button.small href={ "/table/" (table.code) "/rounds" } { (t!(lang, "review-rounds")) } } }
}

/// Why the last game could not be loaded or saved.
pub fn problem_notice(lang: Lang, table: &TableView) -> Markup {
    html! { @if let Some(problem) = &table.problem { p.notice.bad { (lang.problem(problem)) } } }
}

pub fn unfinished(lang: Lang, table: &TableView) -> Option<Scene<'_>> {
    table.unfinished().and(Scene::of(lang, table))
}

/// The table's game on one screen, or `otherwise` if it has none.
pub fn game_page(visit: &Visit, table: &Table, back: &str, otherwise: &str) -> Response {
    let (lang, view) = (visit.lang, table.view());
    let Some(scene) = Scene::of(lang, &view) else { return Redirect::to(otherwise).into_response() };
    let page = Page::new(visit, game_name(lang, scene.kind())).back(back);
    live::page(page, lang, table, Screen::Shared, "", regions::stage(Screen::Shared, lang, &view))
}
