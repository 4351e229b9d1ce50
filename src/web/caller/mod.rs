//! The caller's voice: what a screen is to say for each ball, and the audio that the hall can give it.
//!
//! `assets/voice.js` tries the host's recordings, then the browser's own voice, then espeak-ng.

mod espeak;
mod phrase;
mod recordings;

use axum::Router;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use games::Public;
use games::bingo::{Ball, Format};
use hall::{Nicknames, TableView};
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::json;

pub use espeak::Espeak;
use phrase::Phrase;
use recordings::Recordings;

use super::App;
use super::access::AtTable;
use super::trouble::Reply;
use crate::lang::Lang;

/// What the sound test calls, unless the host has recorded other balls and not this one.
const SAMPLE: Ball = Ball(22);

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Source {
    Recording,
    Espeak,
}

pub fn host_routes() -> Router<App> {
    Router::new().route("/check-up/voice/{source}", get(for_check_up))
}

pub fn guest_routes() -> Router<App> {
    Router::new().route("/table/{code}/voice/{source}", get(for_table))
}

/// The last ball's call, for `assets/caller.js`, which decides from the rest whether it is news.
pub fn cue(lang: Lang, table: &TableView) -> Markup {
    let Some((format, called @ &[.., ball])) = draw(table) else { return html! {} };
    let calling = table.round.as_ref().map(|round| round.dressing.calling).unwrap_or_default();
    let call = json!({
        "round": table.decision.round,
        "count": called.len(),
        "ball": ball,
        "repeats": table.repeats,
        "from": format!("/table/{}/voice", table.code),
        "phrases": Phrase::call(lang, ball, calling).iter().map(|phrase| phrase.script(format, &table.nicknames)).collect::<Vec<_>>(),
    });
    html! { span hidden data-call=(call) {} }
}

/// For the check-up page: the hall's voices in one language. The script adds the browser's, which it alone knows.
pub async fn report(app: &App, lang: Lang, language: Lang) -> Reply<Markup> {
    let (recordings, nicknames) = (Recordings::list(app.hall.folder(), language).await, app.hall.nicknames().await?);
    let phrase = |ball| Phrase { language, ball, digits: false };
    let recorded = Format::Balls90.drum().filter(|&ball| recordings.has(phrase(ball), sample_format(ball)));
    let recorded: Vec<Ball> = recorded.collect();
    let ball = recorded.first().copied().filter(|_| !recorded.contains(&SAMPLE)).unwrap_or(SAMPLE);
    let (sample, format) = (phrase(ball), sample_format(ball));
    let has_espeak = app.espeak.say(language, sample.words(format, &nicknames)).await.is_some();
    Ok(html! {
        div data-sample=(sample.script(format, &nicknames)) {
            h3 { (t!(lang, "caller-voice-in", language = language.code())) }
            @if !recorded.is_empty() { p { (t!(lang, "caller-recorded", count = recorded.len())) } }
            @if recorded.len() < Format::Balls90.balls().into() {
                p data-browser-voice hidden { (t!(lang, "caller-browser")) " " b {} }
                p data-hall-voice { (t!(lang, if has_espeak { "caller-espeak" } else { "caller-no-voice" })) }
            }
        }
    })
}

/// How to record a voice of one's own.
pub fn recording_advice(app: &App, lang: Lang) -> Markup {
    let example = recordings::usual_place(app.hall.folder(), lang).join(format!("{SAMPLE}.mp3"));
    html! { small { (t!(lang, "caller-record-how")) " " code { (example.display()) } } }
}

/// Only the last ball is spoken, so a guest cannot keep the synthesiser from the TV by asking for others.
async fn for_table(
    State(app): State<App>,
    at: AtTable,
    Path((_, source)): Path<(String, Source)>,
    Query(phrase): Query<Phrase>,
) -> Response {
    let view = at.table.view();
    match draw(&view) {
        Some((format, &[.., last])) if last == phrase.ball => {
            audio(&app, source, phrase, format, &view.nicknames).await
        }
        _ => StatusCode::NO_CONTENT.into_response(),
    }
}

async fn for_check_up(State(app): State<App>, Path(source): Path<Source>, Query(phrase): Query<Phrase>) -> Reply {
    Ok(audio(&app, source, phrase, sample_format(phrase.ball), &app.hall.nicknames().await?).await)
}

/// A source with nothing to offer is no error: the screen goes on to the next.
async fn audio(app: &App, source: Source, phrase: Phrase, format: Format, nicknames: &Nicknames) -> Response {
    let found = match source {
        Source::Recording => Recordings::list(app.hall.folder(), phrase.language).await.read(phrase, format).await,
        Source::Espeak => {
            app.espeak.say(phrase.language, phrase.words(format, nicknames)).await.map(|wav| ("audio/wav", wav))
        }
    };
    found
        .map_or(StatusCode::NO_CONTENT.into_response(), |(kind, bytes)| ([(CONTENT_TYPE, kind)], bytes).into_response())
}

fn draw(table: &TableView) -> Option<(Format, &[Ball])> {
    match &table.round.as_ref()?.game {
        Public::Bingo(game) => Some((game.format, &game.called)),
        _ => None,
    }
}

/// With its letter, if it can have one.
fn sample_format(ball: Ball) -> Format {
    if (1..=Format::Balls75.balls()).contains(&ball.0) { Format::Balls75 } else { Format::Balls90 }
}
