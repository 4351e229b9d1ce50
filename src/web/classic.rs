//! What the three classic games share: a title screen, the game's own page, and resuming or abandoning it.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use games::Kind;
use hall::{Command, Decision, Order, Table, Who};
use maud::{Markup, html};
use serde::Deserialize;

use super::live::{self, Screen};
use super::memory::practice;
use super::page::Page;
use super::trouble::Reply;
use super::visit::Visit;
use super::{App, art, widgets};
use crate::captions::{Scene, game_name};

pub fn routes() -> Router<App> {
    Kind::CLASSIC.into_iter().fold(Router::new(), |router, game| {
        router
            .route(&path(game, "play"), get(move |app, visit| play(app, visit, game)))
            .route(&path(game, "abandon"), post(move |app, form| abandon(app, form, game)))
    })
}

pub fn path(game: Kind, page: &str) -> String {
    format!("/{}/{page}", game.id())
}

/// The title screen, which leads to the game's menu or straight back into an unfinished game.
pub async fn title_screen(app: &App, visit: &Visit, game: Kind, heading: Markup, extra: Markup) -> Reply {
    let (lang, view) = (visit.lang, app.hall.classic_table(game).await?.view());
    let unfinished = view.unfinished().and(Scene::of(lang, &view));
    Ok(Page::new(visit, game_name(lang, game)).back("/").poster(html! {
        .title-screen {
            (art::picture(game))
            .words {
                (heading)
                (extra)
                .row data-arrows {
                    a.button.primary.large href=(path(game, "menu")) data-key="Enter Space" {
                        (t!(lang, "enter")) (widgets::key_hint(lang, "Enter"))
                    }
                    @if unfinished.is_some() { a.button.large href=(path(game, "play")) { (t!(lang, "unfinished-resume")) } }
                }
                .other-ways {
                    @if game == Kind::Memory { a href=(practice::PATH) { (t!(lang, "practice-title")) } }
                    @if view.decision.round > 0 { a href={ "/table/" (game.id()) "/rounds" } { (t!(lang, "review-rounds")) } }
                }
                @if let Some(scene) = unfinished { p.dim { (scene.unfinished()) } }
                @if let Some(trouble) = &view.trouble { p.notice.bad { (lang.problem(trouble)) } }
            }
        }
    }))
}

/// The question to put before a new game, if the last one is unfinished.
pub async fn resume_or_abandon(app: &App, visit: &Visit, game: Kind, back: &str) -> Reply<Option<Response>> {
    let (lang, view) = (visit.lang, app.hall.classic_table(game).await?.view());
    Ok(view.unfinished().and(Scene::of(lang, &view)).map(|scene| {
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
    let title = format!("/{}", game.id());
    let back = if game == Kind::Bingo { title.clone() } else { path(game, "menu") };
    Ok(game_page(&visit, &app.hall.classic_table(game).await?, &back, &title))
}

/// The table's game on one screen, or `otherwise` if it has none.
pub fn game_page(visit: &Visit, table: &Table, back: &str, otherwise: &str) -> Response {
    let (lang, view) = (visit.lang, table.view());
    let Some(scene) = Scene::of(lang, &view) else { return Redirect::to(otherwise).into_response() };
    let page = Page::new(visit, game_name(lang, scene.kind())).back(back);
    live::page(page, lang, table, Screen::Shared, "", Screen::Shared.stage(lang, &view))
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
