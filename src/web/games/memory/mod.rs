//! Memoria in the browser. Each option of its menu has a module.

mod deck;
mod documentation;
mod enrolment;
mod form;
mod hindsight;
mod menu;
mod odds;
mod practice;
mod record;
mod sign_in;
mod stage;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use games::Kind;

use super::unfinished::Classic;
use crate::web::app::App;
use crate::web::request::Cookie;

const MENU: &str = "/memory/menu";
const PRACTICE_PAGE: &str = "/memory/practice";
const START: &str = "/memory/start";
const SECOND_PLAYER: &str = "/memory/start/second";
const CLASSIC: Classic =
    Classic { game: Kind::Memory, back: MENU, after_abandoning: || Redirect::to(START), passes: Some(Cookie::Rivals) };

pub fn routes() -> Router<App> {
    Router::new()
        .route("/memory", get(menu::title))
        .route(MENU, get(menu::page))
        .route("/memory/documentation", get(documentation::page))
        .route("/memory/enrol", get(enrolment::page).post(enrolment::enrol))
        .route(START, get(sign_in::first_page).post(sign_in::first))
        .route(SECOND_PLAYER, get(sign_in::second_page).post(sign_in::second))
        .route("/memory/record", get(record::page))
        .route("/decks/{key}/memory", get(deck::page).post(deck::start))
        .route("/odds/memory", get(odds::page))
        .merge(practice::routes())
        .merge(CLASSIC.routes())
}
