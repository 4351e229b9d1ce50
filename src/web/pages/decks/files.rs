//! The files that come to a deck and go from it: lists, photos, its own file, and its sample card.

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use games::cards::Grid;
use hall::{DeckId, DeckKey, Label, Occasion, Problem, Stock};
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::json;

use crate::export::{self, Stationery, not_rendered, png};
use crate::import::deck::{self, Entry, List, Remark, archive};
use crate::import::picture;
use crate::web::app::App;
use crate::web::background::WorkQueue;
use crate::web::pages::pictures::{self, refused};
use crate::web::paths::deck_path;
use crate::web::request::{Notice, Reply, Visit};
use crate::web::ui::download;
use crate::words::Lang;

/// One file at a time, from its first byte, which caps the memory that they take.
static FILES: WorkQueue = WorkQueue::new(1);
/// Words that a camera or a chat names a file with, which say nothing of what it shows.
const CAMERA_WORDS: [&str; 12] =
    ["img", "dsc", "dscn", "pxl", "image", "images", "imagen", "photo", "foto", "screenshot", "captura", "whatsapp"];

/// A button that has `decks.js` send each chosen file to `action`.
pub fn chooser(lang: Lang, label: &str, action: &str, photos: bool) -> Markup {
    let (max, too_large) = match photos {
        true => (picture::MAX_BYTES, picture::Fault::TooLarge.in_words(lang)),
        false => (archive::MAX_BYTES, too_large().in_words(lang)),
    };
    html! {
        label.button.chooser {
            (label)
            input.unseen type="file" multiple[photos] accept=[photos.then_some("image/*")] data-send=(action) data-max=(max) data-too-large=(too_large);
        }
    }
}

/// Where the script says how that went.
pub fn outcome(lang: Lang) -> Markup {
    html! { #sent role="status" data-failed=(t!(lang, "deck-not-sent")) data-unsaved=(t!(lang, "deck-not-saved")) data-sending=(t!(lang, "deck-sending", file = "%1")) {} }
}

fn too_large() -> Remark {
    Remark::FileTooLarge { max: archive::MAX_MEGABYTES }
}

#[derive(Deserialize)]
pub struct Named {
    #[serde(default)]
    name: String,
}

impl Named {
    /// The file's name as words.
    fn words(&self) -> String {
        let stem = self.name.rsplit_once('.').map_or(&*self.name, |(stem, _)| stem);
        let letters =
            stem.chars().filter(|&c| !hall::steers_text(c)).map(|c| if "_=[],;".contains(c) { ' ' } else { c });
        letters.take(Label::MAX - 10).collect::<String>().trim().to_owned()
    }
}

async fn read<T: Send + 'static>(
    body: Body,
    work: impl FnOnce(Bytes) -> Result<T, Remark> + Send + 'static,
) -> hall::Result<Result<T, Remark>> {
    let turn = FILES.turn().await?;
    match to_bytes(body, archive::MAX_BYTES).await {
        Ok(file) => turn.run(move || work(file)).await,
        Err(_) => Ok(Err(too_large())),
    }
}

/// As a new deck. A list with faults becomes one too, since the editor is where they are mended.
pub async fn import(State(app): State<App>, visit: Visit, Query(named): Query<Named>, body: Body) -> Reply {
    let (lang, store) = (visit.lang, app.hall.store());
    let mut found = match read(body, move |file| deck::read_file(&file, false, lang)).await? {
        Ok(found) => found,
        Err(fault) => return Ok(refused(&fault.in_words(lang))),
    };
    let names = [found.own.deck.name.to_string(), named.words(), t!(lang, "deck-untitled")];
    found.own.deck.name =
        store.free_deck_name(names.iter().find(|name| !name.is_empty()).map_or("", |name| name)).await?;
    let there = deck_path(&DeckKey::Own(store.add_deck(found.own, found.photos).await?));
    let notes = Some(Remark::all_in_words(&found.notes, lang).join(" ")).filter(|notes| !notes.is_empty());
    Ok((notes.map(|notes| visit.leave(Notice::Good(notes))), Json(json!({ "go": there }))).into_response())
}

/// As lines for the editor to add to its list.
pub async fn read_list(visit: Visit, body: Body) -> Reply {
    let lines = |file: Bytes| match archive::is_archive(&file) {
        true => Err(Remark::FileIsDeck),
        false => List::of_file(&file).and_then(|list| {
            if list.entries.is_empty() { Err(Remark::Empty) } else { Ok((list.to_text(), list.notes)) }
        }),
    };
    Ok(match read(body, lines).await? {
        Ok((lines, notes)) => {
            let added = t!(visit.lang, "deck-lines-added", count = lines.lines().count());
            let notes = [vec![added], Remark::all_in_words(&notes, visit.lang)].concat();
            Json(json!({ "lines": lines, "notes": notes })).into_response()
        }
        Err(fault) => refused(&fault.in_words(visit.lang)),
    })
}

/// As a line too, with the file's name for its text unless a camera made that up.
pub async fn attach(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<DeckId>,
    Query(named): Query<Named>,
    body: Body,
) -> Reply {
    let attached = match pictures::take(body).await? {
        Ok(photo) => app.hall.store().attach_photo(id, photo).await.map_err(|problem| visit.lang.problem(&problem)),
        Err(fault) => Err(fault.in_words(visit.lang)),
    };
    let words = named.words();
    let first = words.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    let is_made_up = first.is_empty() || CAMERA_WORDS.contains(&&*first) || words.matches(char::is_numeric).count() > 3;
    let line = |number| format!("{} {}\n", if is_made_up { "" } else { &words }, Entry::reference(visit.lang, number));
    Ok(attached.map_or_else(
        |reason| refused(&reason),
        |number| Json(json!({ "lines": line(number).trim_start() })).into_response(),
    ))
}

pub async fn export(State(app): State<App>, visit: Visit, Path(key): Path<String>) -> Reply {
    let deck = app.hall.store().deck(&key.as_str().into(), visit.lang.language.tongue()).await?;
    let stem =
        Some(png::plain_stem(&deck.name)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| png::plain_stem(&key));
    let file = export::deck::archive(app.hall.store(), &deck).await?;
    Ok(download(&format!("{stem}.{}", export::deck::EXTENSION), "application/octet-stream", file))
}

#[derive(Deserialize)]
pub struct Sample {
    grid: Grid,
}

/// A real card, as it would be printed.
pub async fn sample(
    State(app): State<App>,
    visit: Visit,
    Path(key): Path<String>,
    Query(Sample { grid }): Query<Sample>,
) -> Reply {
    let (store, lang) = (app.hall.store(), visit.lang);
    let stock = Stock::of_deck(store.deck(&key.as_str().into(), lang.language.tongue()).await?.on(grid))?;
    let paper = png::sample(stock.format).ok_or(Problem::NoCards)?;
    let stationery =
        Stationery::of_occasion(store, lang, &Occasion::default(), "", None).await.for_cards(store, stock).await;
    let drawn = tokio::task::spawn_blocking(move || png::card(&paper, &stationery)).await?;
    Ok(([(CONTENT_TYPE, "image/png")], drawn.map_err(not_rendered)?).into_response())
}
