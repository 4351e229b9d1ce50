//! The browser's front end: pages rendered here, kept live over a socket.

mod access;
mod api;
mod art;
mod assets;
mod backup;
mod bingo;
mod caller;
mod cards;
mod chart;
mod classic;
mod deal;
mod doorway;
mod guard;
mod home;
mod impatient;
mod live;
mod memory;
mod nicknames;
mod odds;
mod pace;
mod page;
mod party;
mod places;
mod plan;
mod reach;
mod records;
mod report;
mod review;
mod server;
mod settings;
mod slow;
mod stage;
mod trouble;
mod visit;
mod widgets;

use std::ops::Deref;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use hall::{Hall, Token};
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

pub use reach::PublicUrl;
use reach::Reach;
pub use server::Server;

/// Routes that take a file raise this for themselves.
const FORM_LIMIT: usize = 64 * 1024;

/// Each compression takes 300 KB for a moment, which a joining crowd leaves as holes in the heap.
const SMALL_PAGE: u64 = 6000;

/// What every handler can reach.
#[derive(Clone)]
struct App(Arc<Shared>);

struct Shared {
    hall: Hall,
    reach: Reach,
    feeds: live::Feeds,
    check_up: party::CheckUp,
    espeak: caller::Espeak,
}

impl App {
    fn new(hall: Hall, reach: Reach) -> Self {
        Self(Arc::new(Shared {
            hall,
            reach,
            feeds: live::Feeds::default(),
            check_up: party::CheckUp::default(),
            espeak: caller::Espeak::default(),
        }))
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

pub fn host_link(url: &str, key: &Token) -> String {
    format!("{url}/host/{}", key.expose())
}

fn router(app: App) -> Router {
    // A route is the host's unless it is listed as anyone's, where it must decide for itself.
    let hosts = Router::new()
        .merge(classic::routes())
        .merge(memory::routes())
        .merge(deal::routes())
        .merge(bingo::routes())
        .merge(caller::host_routes())
        .merge(cards::routes())
        .merge(nicknames::routes())
        .merge(party::host_routes())
        .merge(odds::routes())
        .merge(records::routes())
        .merge(settings::routes())
        .merge(backup::routes())
        .route_layer(from_fn_with_state(app.clone(), guard::host_only));
    let anyones = Router::new()
        .route("/healthz", get("ok\n"))
        .merge(api::routes())
        .merge(home::routes())
        .merge(assets::routes())
        .merge(caller::guest_routes())
        .merge(party::guest_routes())
        .merge(plan::routes())
        .merge(report::routes())
        .merge(review::routes())
        .merge(live::routes());
    hosts
        .merge(anyones)
        .layer(DefaultBodyLimit::max(FORM_LIMIT))
        .layer(from_fn_with_state(app.clone(), guard::same_origin))
        .layer(from_fn_with_state(app.clone(), trouble::explain))
        .layer(axum::middleware::from_fn(guard::headers))
        .layer(CompressionLayer::new().compress_when(DefaultPredicate::new().and(SizeAbove::new(SMALL_PAGE))))
        .with_state(app)
}
