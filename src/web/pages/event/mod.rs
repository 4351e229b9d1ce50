//! An event's page, with a module for each of its steps, and the list of events.

mod actions;
mod cards;
mod details;
mod door;
mod list;
mod pictures;
mod plan;
mod report;
mod sales;
mod uploads;

use axum::{Extension, Router};

use crate::web::app::App;

pub fn host_routes() -> Router<App> {
    let steps = details::routes().merge(cards::routes()).merge(sales::routes());
    steps.layer(Extension(uploads::Uploads::default())).merge(actions::routes()).merge(list::routes())
}

/// Each of these decides for itself who may see it.
pub fn guest_routes() -> Router<App> {
    plan::routes().merge(report::routes()).merge(door::routes()).merge(pictures::routes())
}
