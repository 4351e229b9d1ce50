//! A seat's page.

use std::collections::HashMap;

use axum::extract::Path;
use games::{Seat, with_game};
use hall::Problem;
use maud::{Markup, html};

use crate::web::live;
use crate::web::live::regions::phone::{own_region, screen_for};
use crate::web::live::{OnStage, Screen, regions};
use crate::web::paths::{path, title};
use crate::web::request::{AtTable, Reply};
use crate::web::ui::Page;
use crate::words::Scene;

/// The host's look at a seat's phone, to play for someone who has none or has left.
pub async fn acting_for(Path(path): Path<HashMap<String, String>>, at: AtTable) -> Reply {
    at.require_runs_table()?;
    let seat = path.get("seat").and_then(|seat| seat.parse().ok()).ok_or(Problem::NoSuchSeat)?;
    page(&at, Seat(seat), true).await
}

pub async fn page(at: &AtTable, seat: Seat, acting_for: bool) -> Reply {
    let own = at.table.seat_view(seat).await?;
    if !own.standing.is_present() {
        return Err(Problem::NoSuchSeat.into());
    }
    let (lang, view) = (at.visit.lang, at.table.view());
    let mut page = Page::new(&at.visit, title(lang, &view.code)).for_guests().script("marks.js");
    let mut query = String::new();
    if acting_for {
        (page, query) = (page.back(path(&view.code, "remote")), format!("&seat={seat}"));
    }
    let regions = html! { (regions::stage(screen_for(&own), lang, &view)) (own_region(lang, &view, &own)) };
    Ok(live::page(page, lang, &at.table, Screen::Crowd, &query, regions))
}

/// What the TV shows the room anyway.
pub async fn called(at: AtTable) -> Markup {
    let view = at.table.view();
    let called = |scene: Scene| with_game!(&scene.round.game, |G, Public(game)| G::called(scene, game));
    Scene::of(at.visit.lang, &view).and_then(called).unwrap_or_default()
}
