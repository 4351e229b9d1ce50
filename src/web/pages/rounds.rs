//! A table's rounds: the list, the review of one, and its receipt.

use axum::Router;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use games::{Participant, with_game};
use hall::{PastRound, Problem, RoundEntry, RoundState, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use crate::export;
use crate::web::app::App;
use crate::web::background::WorkQueue;
use crate::web::games::InReview;
use crate::web::paths::path;
use crate::web::request::{AtTable, Reply, TableMember, Visit};
use crate::web::ui::{Page, chart, download};
use crate::words::{Lang, numbered, receipts as words, round_title};

/// A whole room may ask for a round the moment that it ends.
static REPLAYS: WorkQueue = WorkQueue::new(2);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/rounds", get(list))
        .route("/table/{code}/rounds/{number}", get(review))
        .route("/table/{code}/rounds/{number}/receipt.json", get(receipt))
}

#[derive(Deserialize)]
struct Paging {
    from: Option<u32>,
}

async fn list(State(app): State<App>, TableMember(at): TableMember, Query(paging): Query<Paging>) -> Reply {
    let (lang, view) = (at.visit.lang, at.table.view());
    let rounds = app.hall.rounds(&view.code, paging.from.unwrap_or(u32::MAX)).await?;
    let older = rounds.last().filter(|oldest| oldest.number > 1).map(|oldest| oldest.number - 1);
    Ok(Page::new(&at.visit, t!(lang, "review-rounds")).back(at.home()).script("local-time.js").sheet(html! {
        section.panel {
            p.dim { (t!(lang, "review-rounds-detail")) }
            @if rounds.is_empty() { p.empty { (t!(lang, "review-no-rounds")) } }
            ol.past-rounds { @for entry in &rounds { (row(lang, &view, entry)) } }
            .row {
                @if let Some(from) = older { a.button.small href={ "?from=" (from) } { (t!(lang, "review-older")) } }
                a href="/verify" { (t!(lang, "verify-title")) }
            }
        }
    }))
}

fn row(lang: Lang, view: &TableView, entry: &RoundEntry) -> Markup {
    let goes_on = |round: &hall::RoundView| round.number == entry.number && !round.is_over();
    let in_play = entry.state == RoundState::Open || view.round.as_ref().is_some_and(goes_on);
    html! {
        li {
            strong { (title(lang, entry)) }
            @if in_play {
                span.badge { (t!(lang, "review-in-play")) }
            } @else {
                a.button.small href={ "/table/" (view.code) "/rounds/" (entry.number) } { (t!(lang, "review-see")) }
            }
            (when(lang, entry))
            code { (entry.fingerprint) }
        }
    }
}

async fn review(State(app): State<App>, TableMember(at): TableMember, Path((_, number)): Path<(String, u32)>) -> Reply {
    let (lang, list) = (at.visit.lang, path(at.table.code(), "rounds"));
    with_past_round(app, at, number, move |visit, round| {
        let name = |participant| round.names.get(&participant).cloned().unwrap_or_else(|| numbered(lang, participant));
        // A receipt knows a seat only by its number.
        let name_and_seat = |participant| match participant {
            Participant::Seat(seat) if round.names.contains_key(&participant) => {
                t!(lang, "review-seat-named", name = name(participant), number = seat.0)
            }
            _ => name(participant),
        };
        let game = round.game.public();
        Ok(Page::new(visit, title(lang, &round.entry)).back(&list).script("local-time.js").script("replay.js").script("fit.js").sheet(html! {
            .columns {
                section.panel {
                    h2 { (t!(lang, "review-result")) }
                    (when(lang, &round.entry))
                    (chart::facts(&words::outcome(lang, &game, &round.presentation, name_and_seat)))
                }
                section.panel {
                    h2 { (t!(lang, "review-receipt")) }
                    p.dim { (t!(lang, "review-receipt-detail")) }
                    (chart::facts(&words::seal(lang, round.entry.fingerprint, &round.receipt.phrase)))
                    @if game.has_real_drum() { p { (t!(lang, "verify-real-drum")) } }
                    .row {
                        a.button.primary href={ (list) "/" (number) "/receipt.json" } download { (t!(lang, "review-download")) }
                        a href="/verify" { (t!(lang, "verify-title")) }
                    }
                }
            }
            (with_game!(&game, |G, Public(game)| G::review(lang, &round, game, &name)))
        }))
    })
    .await
}

async fn receipt(
    State(app): State<App>,
    TableMember(at): TableMember,
    Path((_, number)): Path<(String, u32)>,
) -> Reply {
    with_past_round(app, at, number, move |_, PastRound { entry, receipt, .. }| {
        let mark = hex::encode(&entry.fingerprint.0[..4]);
        let ordinal = if entry.ordinal == 0 { String::new() } else { format!("-{}", entry.ordinal) };
        let name = format!("kermes-{}{ordinal}-{mark}.json", entry.game.id());
        Ok(download(&name, "application/json", export::receipt::to_json(&receipt)?.into()))
    })
    .await
}

/// Answers with `respond`, off the event loop, if the round is over.
async fn with_past_round(
    app: App,
    at: AtTable,
    number: u32,
    respond: impl FnOnce(&Visit, PastRound) -> Reply + Send + 'static,
) -> Reply {
    let (visit, code) = (at.visit, at.table.code());
    let turn = REPLAYS.turn().await?;
    match app.hall.past_round(code, number).await {
        Ok(round) => turn.run(move || respond(&visit, round)).await?,
        Err(Problem::NoRound) => Ok(StatusCode::NOT_FOUND.into_response()),
        Err(Problem::RoundUnfinished) => Ok(not_yet(&visit, code)),
        Err(problem) => Err(problem.into()),
    }
}

fn not_yet(visit: &Visit, code: &str) -> Response {
    let page = Page::new(visit, t!(visit.lang, "review-in-play")).back(path(code, "rounds"));
    let reason = html! { section.panel.narrow.centred { p.lead { (t!(visit.lang, "review-not-yet")) } } };
    (StatusCode::CONFLICT, page.sheet(reason)).into_response()
}

fn title(lang: Lang, entry: &RoundEntry) -> String {
    round_title(lang, entry.ordinal, entry.game, entry.deck.as_deref())
}

/// The script puts the time into the reader's zone.
fn when(lang: Lang, entry: &RoundEntry) -> Markup {
    html! {
        p.dim.when {
            time datetime=(entry.started) { (entry.started.replace('T', " ").replace('Z', " UTC")) }
            @if entry.state == RoundState::Abandoned { " " span.badge.abandoned { (t!(lang, "review-abandoned")) } }
        }
    }
}
