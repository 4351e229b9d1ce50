//! A free table's TV, phones and remote.

mod check_up;
mod join;
mod key;
mod phone;
mod remote;
mod seat_request;
mod tv;
mod voucher;

use axum::Router;
use axum::routing::get;

pub use join::code_form;

use crate::web::app::App;

pub fn host_routes() -> Router<App> {
    check_up::routes()
}

/// Each of these takes an `AtTable`, which says what the visitor is at that table.
pub fn guest_routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/tv", get(tv::page))
        .route("/table/{code}/remote", get(remote::page))
        .route("/table/{code}/seat/{seat}", get(phone::acting_for))
        .route("/table/{code}/called", get(phone::called))
        .merge(join::routes())
        .merge(key::routes())
        .merge(voucher::routes())
        .merge(check_up::hello::routes())
        .merge(seat_request::routes())
}
