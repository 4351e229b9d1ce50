//! The preview, which is a real card, and the choices that change it.

use axum::Form;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use hall::{CardRanges, Command, MAX_CARDS, Occasion, Printing, Problem};
use maud::Markup;
use serde::Deserialize;

use crate::export::{PrintedKeys, Stationery, not_rendered, png};
use crate::web::app::App;
use crate::web::pages::advice;
use crate::web::request::{AtEvent, AtTable, Reply};
use crate::web::ui::widgets::understood;
use crate::web::ui::{FormFields, whole_number};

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
    pub async fn stationery(self, app: &App, at: &AtTable, title: &str, keys: PrintedKeys) -> Stationery {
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

/// Gives a form the decks to choose from, and fills it in as the event's next round is unless it has been already.
pub async fn prepare(app: &App, at: &AtTable, fields: &mut FormFields) -> hall::Result<()> {
    let next = at.table.view().next.clone();
    let deck =
        next.as_ref().and_then(|plan| plan.presentation.deck.clone().filter(|_| plan.options.paper_format().is_some()));
    if fields.text("balls").is_empty() {
        fields.set_stock(
            deck.as_ref().and(next.and_then(|plan| plan.options.paper_format())).unwrap_or_default(),
            deck.as_deref(),
        );
    }
    fields.offer_decks(app.hall.store(), at.visit.lang, deck).await
}

/// The event's first card, or one like it while it has none.
pub async fn picture(
    State(app): State<App>,
    AtEvent(at): AtEvent,
    Query(ticks): Query<Ticks>,
    Query(mut chosen): Query<FormFields>,
) -> Reply {
    let store = app.hall.store();
    let (title, stock, paper) = match at.series() {
        Ok(id) => {
            let series = store.series(id).await?;
            (series.title.clone(), series.stock(), store.cards(id, CardRanges::one(1)).await?.pop())
        }
        Err(_) => {
            prepare(&app, &at, &mut chosen).await?;
            let stock = chosen.stock()?;
            (String::new(), stock.clone(), png::sample(stock.format))
        }
    };
    let stationery = ticks.stationery(&app, &at, &title, PrintedKeys::Masked).await.for_cards(store, stock).await;
    let paper = paper.ok_or(Problem::NoCards)?;
    let drawn = tokio::task::spawn_blocking(move || png::card(&paper, &stationery)).await?;
    Ok(([(CONTENT_TYPE, "image/png")], drawn.map_err(not_rendered)?).into_response())
}

/// What the chosen deck would give, as the form is filled in.
pub async fn forecast(
    State(app): State<App>,
    AtEvent(at): AtEvent,
    Form(mut chosen): Form<FormFields>,
) -> Reply<Markup> {
    prepare(&app, &at, &mut chosen).await?;
    let cards = whole_number(chosen.text("count")).filter(|count| (1..=MAX_CARDS).contains(count));
    Ok(match chosen.stock() {
        Ok(stock) => advice::on_printing(at.visit.lang, &stock, cards.unwrap_or(advice::A_CLASS)).await,
        Err(problem) => understood(at.visit.lang, Err(problem)),
    })
}
