//! Trato o no trato's pages: the splash screen, signing in, and the menu.

pub mod board;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use games::Kind;
use hall::{ClassicGame, DealMenu, Pass, Problem, SignedIn};
use maud::html;
use serde::Deserialize;

use super::page::Page;
use super::trouble::Reply;
use super::visit::{Cookie, Visit};
use super::widgets::{self, field, password};
use super::{App, art, classic, records};
use crate::captions;

const MENU: &str = "/deal/menu";
const SIGN_IN: &str = "/deal/sign-in";

pub fn routes() -> Router<App> {
    Router::new()
        .route("/deal", get(splash))
        .route(SIGN_IN, get(async |visit: Visit| sign_in_forms(&visit, &Fields::default())).post(sign_in))
        .route(MENU, get(menu))
        .route("/deal/start", get(unfinished).post(start))
        .route("/deal/how", get(how_to_play))
        .route("/deal/records", get(deal_records))
        .route("/deal/leave", post(leave))
}

async fn splash(State(app): State<App>, visit: Visit) -> Reply {
    let credits = captions::credits(visit.lang, &app.hall.settings().await?.credits);
    let credits = html! { dl.credits { @for (label, text) in credits { div { dt { (label) } dd { (text) } } } } };
    classic::title_screen(&app, &visit, Kind::Deal, html! { h1 { (t!(visit.lang, "game-deal")) } }, credits).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    name: String,
    password: String,
    register: bool,
    phrase: String,
}

fn sign_in_forms(visit: &Visit, fields: &Fields) -> Response {
    let lang = visit.lang;
    Page::new(visit, t!(lang, "game-deal")).back("/deal").sheet(html! {
        .columns.snug {
            @for (register, title, button) in [(false, "deal-have-account", "sign-in"), (true, "deal-new-player", "register")] {
                @let tried = register == fields.register;
                form.panel method="post" aria-label=(t!(lang, title)) {
                    h2 { (t!(lang, title)) }
                    (field(&t!(lang, "field-user-name"), "name", if tried { &fields.name } else { "" }, tried))
                    (password(&t!(lang, "field-password"), false))
                    button.button.primary[!register] name="register" value=(register) { (t!(lang, button)) }
                    @if register { small { (t!(lang, "deal-password-rule")) } }
                }
            }
        }
    })
}

async fn sign_in(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Response {
    let player = match fields.register {
        true => app.hall.register(&fields.name, &fields.password).await,
        false => app.hall.sign_in(&fields.name, &fields.password).await,
    };
    match player {
        Ok(player) => (visit.set(Cookie::Player, player.pass.0.expose()), Redirect::to(MENU)).into_response(),
        Err(problem) => {
            (StatusCode::UNPROCESSABLE_ENTITY, sign_in_forms(&visit.refused(&problem), &fields)).into_response()
        }
    }
}

async fn signed_in(app: &App, visit: &Visit) -> hall::Result<SignedIn> {
    app.hall.bearer(&Pass(visit.token(Cookie::Player).ok_or(Problem::NotSignedIn)?)).await
}

async fn menu(State(app): State<App>, visit: Visit) -> Reply {
    let Ok(player) = signed_in(&app, &visit).await else { return Ok(Redirect::to(SIGN_IN).into_response()) };
    let (lang, table) = (visit.lang, app.hall.classic_table(Kind::Deal).await?.view());
    Ok(Page::new(&visit, t!(lang, "game-deal")).back("/deal").poster(html! {
        .title-screen {
            (art::picture(Kind::Deal))
            .words {
                h1 { (t!(lang, "game-deal")) }
                p.lead { (t!(lang, "greeting", name = player.name)) }
                form.wide method="post" {
                    .menu data-arrows data-other-key=(t!(lang, "menu-other-key", first = "1", last = "4")) {
                        @for (option, key, label) in DealMenu::OPTIONS {
                            @let label = widgets::menu_label(key, &t!(lang, label));
                            @match option {
                                DealMenu::Play => button formaction="/deal/start" data-key=(key) { (label) },
                                DealMenu::HowToPlay => a href="/deal/how" data-key=(key) { (label) },
                                DealMenu::Records => a href="/deal/records" data-key=(key) { (label) },
                                DealMenu::Leave => button formaction="/deal/leave" data-key=(key) { (label) },
                            }
                        }
                    }
                    (widgets::fair_deal(lang, &table))
                }
            }
        }
    }))
}

async fn start(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let player = match signed_in(&app, &visit).await {
        Ok(player) => player.pass,
        Err(problem) => return Ok(visit.refuse(&problem, SIGN_IN)),
    };
    match app.hall.start_classic(ClassicGame::Deal { player }, &fields.phrase).await {
        Ok(_) => Ok(Redirect::to("/deal/play").into_response()),
        Err(Problem::RoundUnfinished) => Ok(Redirect::to("/deal/start").into_response()),
        Err(problem) => Err(problem.into()),
    }
}

async fn unfinished(State(app): State<App>, visit: Visit) -> Reply {
    let question = classic::resume_or_abandon(&app, &visit, Kind::Deal, MENU).await?;
    Ok(question.unwrap_or_else(|| Redirect::to(MENU).into_response()))
}

async fn how_to_play(visit: Visit) -> Response {
    let lang = visit.lang;
    Page::new(&visit, t!(lang, "deal-menu-how")).back(MENU).sheet(html! {
        section.panel { ol.steps { @for step in t!(lang, "deal-how").lines() { li { (step) } } } }
        p.centred { a.button href=(MENU) data-key="Enter" { (t!(lang, "back-to-menu")) } }
    })
}

async fn deal_records(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, records) = (visit.lang, app.hall.store().records().await?);
    Ok(Page::new(&visit, t!(lang, "deal-menu-records")).back(MENU).sheet(html! {
        section.panel { (records::sheet(lang, Kind::Deal, &records)) }
        p.centred { a.button href=(MENU) data-key="Enter" { (t!(lang, "back-to-menu")) } }
    }))
}

async fn leave(visit: Visit) -> impl IntoResponse {
    (visit.set(Cookie::Player, ""), Redirect::to("/"))
}
