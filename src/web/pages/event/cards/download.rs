//! A series as a file, and how far along that file is.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Weak};

use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_ENCODING;
use axum::response::IntoResponse;
use axum::{Extension, Form, Json};
use maud::{Markup, html};
use parking_lot::{Mutex, MutexGuard};
use serde::Deserialize;

use super::sample::Ticks;
use crate::export::pdf::{PageSize, PerPage};
use crate::export::{CardFile, PrintedKeys, not_rendered, png};
use crate::web::app::App;
use crate::web::background::WorkQueue;
use crate::web::request::{AtEvent, Reply};
use crate::web::ui::widgets::understood;
use crate::web::ui::{download, download_from_disk};
use crate::words::series::numbers_in_words;

/// The most cards whose holder is looked up while the host types.
const FEW_CARDS: u32 = 200;

/// Each holds its cards in memory, and a core.
static LONG_FILES: WorkQueue = WorkQueue::new(2);
static SHORT_FILES: WorkQueue = WorkQueue::new(2);

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub paper: Option<PageSize>,
    pub per_page: Option<PerPage>,
    /// Card numbers, or nothing for all.
    pub only: String,
    kind: FileKind,
    /// Made up by the page, which asks for progress by it.
    job: u32,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FileKind {
    #[default]
    Pdf,
    List,
    Sheet,
    Calling,
    Zip,
    Csv,
    Json,
}

/// The percentage done of each file being made. A job lives as long as its request, so leaving the page stops it.
#[derive(Clone, Default)]
pub struct Jobs(Arc<Mutex<HashMap<u32, Weak<AtomicUsize>>>>);

impl Jobs {
    fn running(&self) -> MutexGuard<'_, HashMap<u32, Weak<AtomicUsize>>> {
        let mut jobs = self.0.lock();
        jobs.retain(|_, job| job.strong_count() > 0);
        jobs
    }
}

pub async fn progress(Extension(jobs): Extension<Jobs>, Path(job): Path<u32>) -> Json<Option<usize>> {
    Json(jobs.running().get(&job).and_then(Weak::upgrade).map(|percent| percent.load(Relaxed)))
}

/// Which cards would be printed, as the host types. Where they are one person's it says whose, so that a slip is seen.
pub async fn found(State(app): State<App>, AtEvent(at): AtEvent, Form(choices): Form<Choices>) -> Markup {
    let (lang, store) = (at.visit.lang, app.hall.store());
    let described = async {
        let id = at.series()?;
        let numbers = store.find_cards(id, &choices.only).await?;
        let words = numbers_in_words(lang, &numbers);
        let cards = if numbers.count() <= FEW_CARDS { store.cards(id, numbers).await? } else { Vec::new() };
        let holder = cards
            .first()
            .and_then(|first| first.holder.as_ref().filter(|_| cards.iter().all(|card| card.holder == first.holder)));
        Ok(holder.map_or(words.clone(), |holder| format!("{words} · {holder}")))
    };
    if choices.only.trim().is_empty() {
        html! {}
    } else {
        understood(lang, described.await)
    }
}

pub async fn file(
    State(app): State<App>,
    Extension(jobs): Extension<Jobs>,
    AtEvent(at): AtEvent,
    Query(choices): Query<Choices>,
    Query(ticks): Query<Ticks>,
) -> Reply {
    let (lang, id) = (at.visit.lang, at.series()?);
    let series = app.hall.store().series(id).await?;
    let numbers = app.hall.store().find_cards(id, &choices.only).await?;
    let per_page = choices.per_page.unwrap_or(PerPage::usual(series.format));
    let paper = choices.paper.unwrap_or(PageSize::usual(lang.region));
    let (output, stem, extension, media) = match choices.kind {
        FileKind::Pdf => (CardFile::Pdf(paper, per_page), "cards-file", "pdf", "application/pdf"),
        FileKind::List => (CardFile::HolderList(paper), "cards-file-list", "pdf", "application/pdf"),
        FileKind::Sheet => (CardFile::CallSheet(paper), "cards-file-sheet", "pdf", "application/pdf"),
        FileKind::Calling => (CardFile::CallingCards(paper), "cards-file-calling", "pdf", "application/pdf"),
        FileKind::Zip => (CardFile::Zip, "cards-file", "zip", "application/zip"),
        FileKind::Csv => (CardFile::Csv, "cards-file", "csv", "text/csv; charset=utf-8"),
        FileKind::Json => (CardFile::Json, "cards-file", "json", "application/json"),
    };
    let name = format!("{}.{extension}", t!(lang, stem, series = id.to_string()));

    output.check(&series, numbers.count() as usize)?;
    // A buyer's few cards never wait behind a long file.
    let turn = if numbers.count() > FEW_CARDS { &LONG_FILES } else { &SHORT_FILES }.turn().await?;
    let cards = app.hall.store().cards(id, numbers).await?;
    let mut stationery = ticks
        .stationery(&app, &at, &series.title, PrintedKeys::Real(app.hall.store().keys(id).await?))
        .await
        .for_cards(app.hall.store(), series.stock())
        .await;
    stationery.stub &= output.has_stub();
    if let (CardFile::Zip, [one]) = (output, &cards[..]) {
        let (name, one) = (png::file_name(one, &stationery), one.clone());
        let drawn = turn.run(move || png::card(&one, &stationery)).await?;
        return Ok(download(&name, "image/png", drawn.map_err(not_rendered)?));
    }
    let percent = Arc::new(AtomicUsize::new(0));
    let job = Arc::downgrade(&percent);
    jobs.running().insert(choices.job, job.clone());
    let render = move || {
        let report = |done| job.upgrade().map(|percent| percent.store(done * 100 / cards.len(), Relaxed)).is_some();
        output.render(app.hall.folder().path(), &stationery, &series, &cards, &report)
    };
    let file = turn.run(render).await?.and_then(|file| download_from_disk(&name, media, file)).map_err(not_rendered)?;
    // A PDF is compressed already, and a second pass over a large one would take seconds.
    let as_it_is = output.is_drawn().then_some([(CONTENT_ENCODING, "identity")]);
    Ok((as_it_is, file).into_response())
}
