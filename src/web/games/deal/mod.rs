//! Trato o no trato in the browser.

mod adviser;
mod documentation;
mod form;
mod menu;
mod odds;
mod offers;
mod sign_in;
mod stage;

use axum::Router;
use axum::response::Redirect;
use axum::routing::{get, post};
use games::deal::{Deal, Public};
use games::{Kind, Participant};
use hall::PastRound;
use maud::{Markup, html};

use super::InReview;
use super::unfinished::Classic;
use crate::web::app::App;
use crate::web::request::Cookie;
use crate::words::Lang;

const MENU: &str = "/deal/menu";
const SIGN_IN: &str = "/deal/sign-in";
/// Nothing is left to ask after abandoning, and this kind of redirect posts again, which deals the next game.
const CLASSIC: Classic = Classic {
    game: Kind::Deal,
    back: MENU,
    after_abandoning: || Redirect::temporary("/deal/start"),
    passes: Some(Cookie::Player),
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/deal", get(menu::splash))
        .route(SIGN_IN, get(sign_in::page).post(sign_in::enter))
        .route(MENU, get(menu::page))
        .route("/deal/start", get(menu::unfinished).post(menu::start))
        .route("/deal/documentation", get(documentation::page))
        .route("/deal/how", get(menu::how_to_play))
        .route("/deal/records", get(menu::deal_records))
        .route("/deal/leave", post(sign_in::leave))
        .route("/odds/deal", get(odds::page))
        .merge(CLASSIC.routes())
}

pub fn guest_routes() -> Router<App> {
    Router::new().route("/table/{code}/advice", get(adviser::advice))
}

impl InReview for Deal {
    fn review(lang: Lang, round: &PastRound, game: &Public, _: &dyn Fn(Participant) -> String) -> Markup {
        html! { @if !game.offers.is_empty() { section.panel.charted { (offers::chart(lang, round.presentation.currency(), game)) } } }
    }
}
