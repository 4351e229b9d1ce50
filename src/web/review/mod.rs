//! Looking back and checking: a table's rounds, their receipts, the adviser, and the page that verifies a receipt.

mod deal;
mod hindsight;
mod rounds;
mod verify;

use axum::Router;
use axum::routing::get;

pub use deal::offers_chart;

use super::App;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/rounds", get(rounds::list))
        .route("/table/{code}/rounds/{number}", get(rounds::review))
        .route("/table/{code}/rounds/{number}/receipt.json", get(rounds::receipt))
        .route("/table/{code}/advice", get(deal::advice))
        .merge(verify::routes())
}
