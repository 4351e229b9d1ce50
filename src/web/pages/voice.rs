//! The audio that the hall gives a screen for each ball.

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use games::LastBall;
use games::cards::Format;
use hall::{Nicknames, Saying};
use serde::Deserialize;

use crate::voice::{FaceCall, Length, Phrase, Recordings};
use crate::web::app::App;
use crate::web::request::{AtTable, Reply};
use crate::words::{Language, Scene};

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
    Router::new()
        .route("/table/{code}/voice/{source}", get(for_table))
        .route("/table/{code}/news/{source}", get(news))
        .route("/table/{code}/face/{count}/{source}", get(face))
}

/// Only the last ball and the sample are spoken, so a guest cannot keep the synthesiser from the TV by asking for others.
async fn for_table(
    State(app): State<App>,
    at: AtTable,
    Path((_, source)): Path<(String, Source)>,
    Query(phrase): Query<Phrase>,
) -> Response {
    let view = at.table.view();
    match view.round.as_ref().and_then(|round| round.game.last_ball()) {
        Some(LastBall { ball, format, .. }) if ball == phrase.ball && format.faces().is_none() => {
            audio(&app, source, phrase, format, &view.nicknames).await
        }
        _ if phrase.ball == Phrase::SAMPLE => {
            audio(&app, source, phrase, Phrase::sample_format(phrase.ball), &view.nicknames).await
        }
        _ => StatusCode::NO_CONTENT.into_response(),
    }
}

/// The last face, or its clue, if `count` are out. A request names no face, so it cannot ask for an answer.
async fn face(
    State(app): State<App>,
    at: AtTable,
    Path((_, count, source)): Path<(String, usize, Source)>,
) -> Response {
    let view = at.table.view();
    let scene = Scene::of(at.visit.lang, &view)
        .filter(|scene| scene.round.game.last_ball().is_some_and(|last| last.count == count));
    answer(match (source, scene.and_then(FaceCall::of)) {
        (_, None) => None,
        (Source::Recording, Some(call)) => recorded_here(&app, call.saying).await,
        (Source::Espeak, Some(call)) => {
            app.espeak.speak(call.words, call.language, Length::Full).await.map(|wav| ("audio/wav", wav))
        }
    })
}

/// With the laptop's microphone.
async fn recorded_here(app: &App, saying: Saying) -> Option<(&'static str, Bytes)> {
    Some(("audio/wav", app.hall.store().recording(saying).await.ok()??.into()))
}

#[derive(Deserialize)]
struct News {
    language: Language,
}

/// The words are the table's own, so a request cannot choose them. Nobody has recorded them.
async fn news(
    State(app): State<App>,
    at: AtTable,
    Path((_, source)): Path<(String, Source)>,
    Query(News { language }): Query<News>,
) -> Response {
    let words = Scene::of(language.into(), &at.table.view()).and_then(Scene::spoken);
    match (source, words) {
        (Source::Espeak, Some(words)) => {
            answer(app.espeak.speak(words, language.tongue(), Length::Full).await.map(|wav| ("audio/wav", wav)))
        }
        _ => answer(None),
    }
}

async fn for_check_up(State(app): State<App>, Path(source): Path<Source>, Query(phrase): Query<Phrase>) -> Reply {
    Ok(audio(&app, source, phrase, Phrase::sample_format(phrase.ball), &app.hall.nicknames().await?).await)
}

async fn audio(app: &App, source: Source, phrase: Phrase, format: Format, nicknames: &Nicknames) -> Response {
    answer(match source {
        Source::Recording => match recorded_here(app, Saying::Ball(phrase.language.tongue(), phrase.ball)).await {
            Some(found) if !phrase.digits => Some(found),
            _ => Recordings::list(app.hall.folder(), phrase.language).await.read(phrase, format).await,
        },
        Source::Espeak => {
            let words = phrase.words(format, nicknames);
            app.espeak.speak(words, phrase.language.tongue(), phrase.length).await.map(|wav| ("audio/wav", wav))
        }
    })
}

/// A source with nothing to offer is no error: the screen goes on to the next.
fn answer(found: Option<(&'static str, Bytes)>) -> Response {
    found
        .map_or(StatusCode::NO_CONTENT.into_response(), |(kind, bytes)| ([(CONTENT_TYPE, kind)], bytes).into_response())
}
