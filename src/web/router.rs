//! Every route, and the layers that stand round them.

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use super::app::App;
use super::request::FORM_LIMIT;
use super::{api, assets, games, guards, live, packing, pages};

pub fn router(app: App) -> Router {
    let for_the_host = games::host_routes().merge(pages::host_routes());
    let routes = for_the_host
        .route_layer(from_fn_with_state(app.clone(), guards::host_only))
        // Each route from here on decides for itself who may use it.
        .route("/healthz", get("ok\n"))
        .merge(api::routes())
        .merge(assets::routes())
        .merge(live::routes())
        .merge(games::guest_routes())
        .merge(pages::guest_routes());
    with_own_list(routes)
        .layer(DefaultBodyLimit::max(FORM_LIMIT))
        .layer(from_fn_with_state(app.clone(), guards::same_origin))
        .layer(from_fn_with_state(app.clone(), pages::error::explain))
        .layer(from_fn(guards::headers))
        .layer(from_fn(packing::small_pages))
        .layer(CompressionLayer::new().compress_when(DefaultPredicate::new().and(SizeAbove::new(packing::SIZES.end))))
        .with_state(app)
}

/// A debug build lists its routes, so that the tests of who may use which cannot forget one. axum gives the list only
/// as part of a router's description.
fn with_own_list(routes: Router<App>) -> Router<App> {
    if !cfg!(debug_assertions) {
        return routes;
    }
    let paths: String =
        format!("{routes:?}").split('"').filter(|part| part.starts_with('/')).map(|path| format!("{path}\n")).collect();
    routes.route("/routes", get(paths))
}
