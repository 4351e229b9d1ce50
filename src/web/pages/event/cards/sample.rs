//! The preview, which is a real card, and the choices that change it.

use axum::Form;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use games::cards::{Format, card_set};
use games::{Chance, Secret};
use hall::{CardRanges, Command, Keys, Occasion, PaperCard, Printing, Problem, Serial, SeriesId};
use serde::Deserialize;

use crate::export::{Stationery, png};
use crate::web::app::App;
use crate::web::request::{AtEvent, AtTable, Reply};

/// The form's tick boxes. One that is not ticked is not sent.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Ticks {
    /// Whether the request comes from that form at all.
    ticked: bool,
    details: bool,
    stub: bool,
    key: bool,
}

impl Ticks {
    fn printing(self) -> Option<Printing> {
        self.ticked.then_some(Printing { details: self.details, stub: self.stub, key: self.key })
    }

    /// As ticked, or else as the event has it.
    pub async fn stationery(self, app: &App, at: &AtTable, title: &str, keys: Keys) -> Stationery {
        let (view, stored) = (at.table.view(), at.table.watch_as_host().borrow().printing);
        let (code, name, details) = (view.code.clone(), view.name.clone(), view.details.clone());
        let occasion = Occasion { code, name, details, printing: self.printing().unwrap_or(stored) };
        Stationery::of_occasion(app.hall.store(), at.visit.lang, &occasion, title, Some(keys)).await
    }
}

pub async fn save_printing(AtEvent(at): AtEvent, Form(ticks): Form<Ticks>) -> Reply<StatusCode> {
    at.order(Command::Printing(ticks.printing().ok_or(Problem::Malformed)?)).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct Sample {
    balls: Option<Format>,
}

/// The event's first card, or one like it while it has none. Its key opens nothing, since the screen may be the TV's too.
pub async fn picture(
    State(app): State<App>,
    AtEvent(at): AtEvent,
    Query(ticks): Query<Ticks>,
    Query(sample): Query<Sample>,
) -> Reply {
    let store = app.hall.store();
    let (title, paper) = match at.series() {
        Ok(id) => (store.series(id).await?.title, store.cards(id, CardRanges::one(1)).await?.pop()),
        Err(_) => {
            let mut stream = Chance::new(&Secret::from_seed("sample"), "", "").stream("cards");
            let card = card_set(sample.balls.unwrap_or_default(), 1, &[], &mut stream).pop();
            (
                String::new(),
                card.map(|card| PaperCard { serial: Serial { series: SeriesId(0), number: 1 }, card, holder: None }),
            )
        }
    };
    let (paper, stationery) =
        (paper.ok_or(Problem::NoCards)?, ticks.stationery(&app, &at, &title, Keys::sample()).await);
    let drawn = tokio::task::spawn_blocking(move || png::card(&paper, &stationery)).await?;
    Ok(([(CONTENT_TYPE, "image/png")], drawn.map_err(|error| Problem::CardsNotRendered { cause: error.to_string() })?)
        .into_response())
}
