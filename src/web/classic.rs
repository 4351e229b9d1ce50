//! What the classic games share: a title screen, the game's own page, and resuming or abandoning it.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use games::Kind;
use hall::{Command, Decision, Order, Table, TableView, Who};
use maud::{Markup, html};
use serde::Deserialize;

use super::page::Page;
use super::stage::{self, Screen};
use super::trouble::Reply;
use super::visit::Visit;
use super::{App, art, live, widgets};
use crate::captions::{Scene, game_name};
use crate::lang::Lang;

pub fn routes() -> Router<App> {
    Kind::CLASSIC.into_iter().fold(Router::new(), |router, game| {
        router
            .route(&path(game, "play"), get(move |app, visit| play(app, visit, game)))
            .route(&path(game, "abandon"), post(move |app, form| abandon(app, form, game)))
    })
}

fn path(game: Kind, page: &str) -> String {
    format!("/{}/{page}", game.id())
}

/// A game's moving picture beside its words: its title screen, or its menu.
pub fn beside_picture(game: Kind, words: Markup) -> Markup {
    html! { .title-screen { (art::picture(game)) .words { (words) } } }
}

/// The title screen, which leads to the game's menu or straight back into an unfinished game.
pub async fn title_screen(app: &App, visit: &Visit, game: Kind, heading: Markup, other_ways: Markup) -> Reply {
    let (lang, view) = (visit.lang, app.hall.classic_table(game).await?.view());
    let menu = path(game, "menu");
    let main_button = |path: &str, label: &str| {
        html! { a.button.primary.large href=(path) data-key="Enter Space" { (label) (widgets::key_hint(lang, "Enter")) } }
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
        .row data-arrows { (other_ways) (rounds_link(lang, &view)) }
        (trouble_notice(lang, &view))
    };
    Ok(Page::new(visit, game_name(lang, game)).back("/").poster(beside_picture(game, words)))
}

/// To the games played so far, if there are any.
pub fn rounds_link(lang: Lang, table: &TableView) -> Markup {
    html! { @if table.decision.round > 0 { a.button.small href={ "/table/" (table.code) "/rounds" } { (t!(lang, "review-rounds")) } } }
}

/// Why the last game could not be loaded or saved.
pub fn trouble_notice(lang: Lang, table: &TableView) -> Markup {
    html! { @if let Some(trouble) = &table.trouble { p.notice.bad { (lang.problem(trouble)) } } }
}

fn unfinished(lang: Lang, table: &TableView) -> Option<Scene<'_>> {
    table.unfinished().and(Scene::of(lang, table))
}

/// The question to put before a new game, if the last one is unfinished.
pub async fn resume_or_abandon(app: &App, visit: &Visit, game: Kind, back: &str) -> Reply<Option<Response>> {
    let (lang, view) = (visit.lang, app.hall.classic_table(game).await?.view());
    Ok(unfinished(lang, &view).map(|scene| {
        Page::new(visit, t!(lang, "unfinished-title")).back(back).sheet(html! {
            form.panel.narrow.centred method="post" action=(path(game, "abandon")) data-arrows {
                (art::picture(game))
                p.lead { (scene.unfinished()) }
                a.button.primary href=(path(game, "play")) autofocus { (t!(lang, "unfinished-resume")) }
                button.button name="round" value=(scene.round.number) { (t!(lang, "unfinished-abandon")) }
            }
        })
    }))
}

async fn play(State(app): State<App>, visit: Visit, game: Kind) -> Reply {
    // Bingo's menu would only ask whether to come back here.
    let back = if game == Kind::Bingo { "/".to_owned() } else { path(game, "menu") };
    Ok(game_page(&visit, &app.hall.classic_table(game).await?, &back, &format!("/{}", game.id())))
}

/// The table's game on one screen, or `otherwise` if it has none.
pub fn game_page(visit: &Visit, table: &Table, back: &str, otherwise: &str) -> Response {
    let (lang, view) = (visit.lang, table.view());
    let Some(scene) = Scene::of(lang, &view) else { return Redirect::to(otherwise).into_response() };
    let page = Page::new(visit, game_name(lang, scene.kind())).back(back);
    live::page(page, lang, table, Screen::Shared, "", stage::region(Screen::Shared, lang, &view))
}

#[derive(Deserialize)]
struct Abandon {
    /// So that an old tab cannot abandon a newer game.
    round: u32,
}

async fn abandon(State(app): State<App>, Form(Abandon { round }): Form<Abandon>, game: Kind) -> Reply<Redirect> {
    let order = Order::new(Some(Decision { round, step: 0 }), Command::Leave);
    app.hall.classic_table(game).await?.order(Who::Host, order).await?;
    Ok(match game {
        Kind::Memory => Redirect::to(&path(game, "start")),
        // Nothing is left to ask, and this kind of redirect posts again, which deals the next game.
        Kind::Deal => Redirect::temporary(&path(game, "start")),
        _ => Redirect::to(&path(game, "menu")),
    })
}
