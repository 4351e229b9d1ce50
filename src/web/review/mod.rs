//! Looking back and checking: a table's rounds, their receipts, the adviser, and the page that verifies a receipt.

mod deal;
mod hindsight;
mod rounds;
mod verify;

use axum::Router;
use axum::routing::get;
use hall::{Problem, Result, Role, Table, Who};

pub use deal::offers_chart;

use super::App;
use super::visit::Visit;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/rounds", get(rounds::list))
        .route("/table/{code}/rounds/{number}", get(rounds::review))
        .route("/table/{code}/rounds/{number}/receipt.json", get(rounds::receipt))
        .route("/table/{code}/advice", get(deal::advice))
        .merge(verify::routes())
}

/// The table, for the host and those who are at it. Anyone else learns nothing, not even whether it exists.
async fn own_table(app: &App, visit: &Visit, code: &str) -> Result<Table> {
    let device = match visit.who() {
        Who::Host => return app.hall.table(code).await,
        Who::Stranger => return Err(Problem::NotAllowed),
        device @ Who::Device(_) => device,
    };
    let table = app.hall.table(code).await.map_err(|_| Problem::NotAllowed)?;
    match table.role(device).await {
        Ok(Role::Host | Role::Remote | Role::Seat(_)) => Ok(table),
        Ok(Role::Watcher) | Err(_) => Err(Problem::NotAllowed),
    }
}
