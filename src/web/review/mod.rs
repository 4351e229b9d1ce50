//! Looking back and checking: a table's rounds, their receipts, the adviser, and the page that verifies a receipt.

mod adviser;
mod hindsight;
mod rounds;
mod verify;

use axum::Router;
use axum::routing::get;

use super::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/rounds", get(rounds::list))
        .route("/table/{code}/rounds/{number}", get(rounds::review))
        .route("/table/{code}/rounds/{number}/receipt.json", get(rounds::receipt))
        .route("/table/{code}/advice", get(adviser::advice))
        .merge(verify::routes())
}
