//! "Grabar mi voz": the host records each call of a deck, or each number, with the laptop's microphone.

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use games::cards::{Ball, Format};
use hall::{Problem, Saying, Tongue};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::web::app::App;
use crate::web::paths::deck_path;
use crate::web::request::{Reply, Visit};
use crate::web::ui::{Page, faces};
use crate::words::Language;
use crate::words::balls::nickname;
use crate::words::deck::face_name;

/// `recorder.js` stops a recording there, and makes of it a WAV of 44,100 bytes a second.
const MOST_SECONDS: usize = 15;
const MOST_BYTES: usize = 1_000_000;
/// Longer than any verse with its name.
const MOST_WORDS_BYTES: usize = 2000;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/recordings", get(play).post(keep))
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .route("/settings/voice/{language}", get(of_numbers))
        .route("/decks/{key}/voice", get(of_deck))
}

/// A [`Saying`] in a query.
#[derive(Serialize, Deserialize)]
struct Which {
    language: Tongue,
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<Ball>,
    #[serde(default)]
    words: String,
}

impl Which {
    fn address(saying: &Saying) -> String {
        let which = match saying.clone() {
            Saying::Ball(language, ball) => Self { language, ball: Some(ball), words: String::new() },
            Saying::Words(language, words) => Self { language, ball: None, words },
        };
        format!("/recordings?{}", serde_html_form::to_string(which).unwrap_or_default())
    }

    fn saying(self) -> hall::Result<Saying> {
        match self.ball {
            Some(ball) => Ok(Saying::Ball(self.language, ball)),
            None if (1..=MOST_WORDS_BYTES).contains(&self.words.len()) => Ok(Saying::Words(self.language, self.words)),
            None => Err(Problem::Malformed),
        }
    }
}

async fn play(State(app): State<App>, Query(which): Query<Which>) -> Reply {
    let wav = app.hall.store().recording(which.saying()?).await?;
    Ok(wav.map_or(StatusCode::NO_CONTENT.into_response(), |wav| ([(CONTENT_TYPE, "audio/wav")], wav).into_response()))
}

/// Nothing at all erases it.
async fn keep(State(app): State<App>, Query(which): Query<Which>, wav: Bytes) -> Reply<StatusCode> {
    let is_wav = wav.starts_with(b"RIFF") && wav.get(8..12) == Some(b"WAVE");
    if !wav.is_empty() && !is_wav {
        return Err(Problem::Malformed.into());
    }
    app.hall.store().keep_recording(which.saying()?, (!wav.is_empty()).then(|| wav.into())).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn of_numbers(State(app): State<App>, visit: Visit, Path(language): Path<Language>) -> Reply {
    let nicknames = app.hall.nicknames().await?;
    let row = |ball: Ball| {
        let words = html! { b { (ball.0) } " " (nickname(language.into(), &nicknames, ball).unwrap_or_default()) };
        (Saying::Ball(language.tongue(), ball), words)
    };
    page(&app, &visit, t!(visit.lang, "recorder-numbers"), "/settings", Format::Balls90.drum().map(row).collect()).await
}

async fn of_deck(State(app): State<App>, visit: Visit, Path(key): Path<String>) -> Reply {
    let (lang, key) = (visit.lang, key.as_str().into());
    let deck = app.hall.store().deck(&key, lang.language.tongue()).await?;
    let mut rows = Vec::new();
    for (ball, face) in (1..=u8::MAX).map(Ball).zip(&deck.faces) {
        rows.extend(face.clues.iter().map(|clue| (deck.saying_of_clue(clue), faces::text(clue))));
        let words = html! {
            @if let Some(picture) = &face.picture { img src=(faces::address(picture, true)) alt="" loading="lazy"; }
            span { @for line in &face.verse { (line) br; } b { (faces::text(&face_name(lang, &deck, ball))) } }
        };
        rows.push((deck.saying_of_face(face), words));
    }
    page(&app, &visit, t!(lang, "recorder-deck", name = &*deck.name), &deck_path(&key), rows).await
}

/// Each row is what is recorded, and what the host reads out.
async fn page(app: &App, visit: &Visit, title: String, back: &str, rows: Vec<(Saying, Markup)>) -> Reply {
    let lang = visit.lang;
    let recorded = app.hall.store().recorded(rows.iter().map(|(saying, _)| saying.clone()).collect()).await?;
    let faults = [
        ("insecure", "recorder-insecure"),
        ("denied", "recorder-denied"),
        ("silent", "recorder-silent"),
        ("failed", "deck-not-sent"),
    ];
    Ok(Page::new(visit, title).back(back).script("recorder.js").sheet(html! {
        p.dim.centred { (t!(lang, "recorder-how", seconds = MOST_SECONDS)) }
        #faults role="alert" { @for (fault, words) in faults { p.notice.bad data-fault=(fault) hidden { (t!(lang, words)) } } }
        ol.recorder data-seconds=(MOST_SECONDS) {
            @for (saying, words) in &rows {
                li.recorded[recorded.contains(saying)] data-address=(Which::address(saying)) {
                    p { (words) }
                    button.button.small data-do="undo" hidden { (t!(lang, "recorder-undo")) }
                    button.button.small.yes data-do="listen" { (t!(lang, "caller-listen")) }
                    button.button.small data-do="erase" { (t!(lang, "recorder-erase")) }
                    button.button.small data-do="record" { span.begin { (t!(lang, "recorder-record")) } span.end { (t!(lang, "recorder-stop")) } }
                }
            }
        }
    }))
}
