//! Bingo in the browser.

mod calling;
mod deck;
mod documentation;
mod form;
mod menu;
mod odds;
mod parts;
mod replay;
mod stage;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use games::Kind;

use super::unfinished::Classic;
use crate::web::app::App;

const MENU: &str = "/bingo/menu";
const CALLER_OPTIONS: &str = "/caller/options";
/// The way back is to the hall, since the menu would only ask whether to come back to the game.
const CLASSIC: Classic =
    Classic { game: Kind::Bingo, back: "/", after_abandoning: || Redirect::to(MENU), passes: None };

/// The options menu is also the game's title screen, so the first ball is three clicks from the hall.
pub fn routes() -> Router<App> {
    Router::new()
        .route("/bingo", get(Redirect::to(MENU)))
        .route(MENU, get(menu::page).post(menu::start))
        .route("/bingo/documentation", get(documentation::page))
        .route("/odds", get(odds::page))
        .merge(calling::routes())
        .merge(CLASSIC.routes())
}
