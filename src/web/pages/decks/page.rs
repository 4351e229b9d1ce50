//! One deck: its list or its cards, the card that it gives, and the three things to do with it.

use axum::Form;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect, Response};
use games::cards::Ball;
use hall::{Command, Deck, DeckKey, Order, OwnDeck, Problem, Series, Stock, Store, Who};
use maud::{Markup, html};

use super::editor::{self, Reading};
use crate::import::deck::editable;
use crate::web::app::App;
use crate::web::pages::advice;
use crate::web::paths::{DECKS, deck_path, path};
use crate::web::request::{Notice, Reply, Visit, refused_form};
use crate::web::ui::widgets::{hidden, more_options, understood};
use crate::web::ui::{FormFields, Page, faces};
use crate::words::Lang;
use crate::words::series::size_in_words;

/// A deck as its page has it. Of a built-in one, only `own.deck` and the grid's fields are filled in.
struct Opened {
    key: DeckKey,
    own: OwnDeck,
    reading: Reading,
    fields: FormFields,
}

impl Opened {
    /// As it is stored, or as a form that was `sent` has changed it.
    async fn new(app: &App, lang: Lang, key: &str, sent: Option<FormFields>) -> hall::Result<Self> {
        let (store, key) = (app.hall.store(), DeckKey::from(key));
        let (own, reading) = match (&key, &sent) {
            (DeckKey::Own(id), Some(fields)) => editor::save(store, lang, *id, fields).await?,
            (DeckKey::Own(id), None) => {
                let own = store.own_deck(*id).await?;
                let reading = Reading::of(&own);
                (own, reading)
            }
            (DeckKey::BuiltIn(_), _) => {
                let deck = store.deck(&key, lang.language.tongue()).await?;
                // Whoever has printed boards comes back to play with them.
                let usual = printed(store, &key, &deck).await?.first().and_then(|series| series.format.grid());
                let grid = sent.as_ref().map_or(Ok(usual.unwrap_or(deck.grid)), FormFields::grid)?;
                (OwnDeck { deck: Deck { grid, ..deck }, ..OwnDeck::default() }, Reading::default())
            }
        };
        Ok(Self { fields: sent.unwrap_or_else(|| editor::fields(lang, &own)), key, own, reading })
    }

    fn is_own(&self) -> bool {
        matches!(self.key, DeckKey::Own(_))
    }

    fn stock(&self) -> hall::Result<Stock> {
        Stock::of_deck(self.own.deck.clone().into())
    }

    /// The parts that follow the form as it is typed.
    async fn verdict(&self, lang: Lang) -> Markup {
        html! {
            #verdict.panel aria-live="polite" {
                (editor::remarks(lang, &self.own, &self.reading))
                @match self.stock() {
                    Ok(stock) => (advice::on_printing(lang, &stock, advice::A_CLASS).await),
                    Err(_) if !self.reading.faults.is_empty() => {},
                    Err(_) if self.own.deck.faces.is_empty() => p.dim { (t!(lang, "deck-empty")) },
                    Err(problem) => (understood(lang, Err(problem))),
                }
                @if self.is_own() && self.own.deck.has_clues() { p.dim { (languages(lang, &self.own.deck)) } }
            }
        }
    }

    fn sample(&self, lang: Lang) -> Markup {
        let deck = &self.own.deck;
        html! {
            figure #sample.sample {
                @if self.stock().is_ok() {
                    img src={ (deck_path(&self.key)) "/card.png?grid=" (deck.grid) "&edition=" (deck.edition()) } alt=(t!(lang, "cards-sample-alt"));
                } @else {
                    p.empty { (t!(lang, "deck-no-sample", count = deck.grid.faces())) }
                }
            }
        }
    }

    async fn page(&self, app: &App, visit: &Visit) -> Reply {
        let (lang, deck, here) = (visit.lang, &self.own.deck, deck_path(&self.key));
        let heading = html! { h1.unseen { (deck.name) } };
        let button = |class: &str, then: &str, label: &str| html! { button.button.(class) name="then" value=(then) { (t!(lang, label)) } };
        let printed = ways_to_printed(app.hall.store(), lang, &self.key, deck).await?;
        Ok(Page::new(visit, deck.name.to_string()).back(DECKS).guide(if deck.faces.iter().any(|face| !face.verse.is_empty()) { "loteria" } else { "class" }).heading(heading).script("decks.js").sheet(html! {
            form #deck.deck-page method="post" action=(here) data-save={ (here) "/save" } {
                // Enter presses a form's first button, which must not leave the page.
                button.unseen tabindex="-1" aria-hidden="true" {}
                header {
                    @if self.is_own() { input.title name="name" value=(self.fields.text("name")) aria-label=(t!(lang, "deck-name")) autocomplete="off"; }
                    @else { p.title aria-hidden="true" { (deck.name) } }
                    .actions {
                        (button("", "print", "deck-print"))
                        (button("", "memory", "deck-play-memory"))
                        (button("primary", "bingo", if deck.shout.is_some() { "deck-play-loteria" } else { "deck-play-bingo" }))
                    }
                }
                .stack {
                    (printed)
                    @if self.is_own() { (editor::list_fields(lang, &here, &self.fields)) } @else { (gallery(lang, deck)) }
                    (self.verdict(lang).await)
                    .actions {
                        (button("small", "voice", "recorder-open"))
                        (button("small", "copy", if self.is_own() { "deck-copy" } else { "deck-copy-to-edit" }))
                        (button("small", "export", "deck-export"))
                    }
                    @if self.is_own() {
                        (more_options(lang, html! {
                            (editor::language_fields(lang, &self.fields))
                            details.confirm {
                                summary.button.small { (t!(lang, "deck-erase")) }
                                p { (t!(lang, "deck-erase-question")) }
                                button.button.small.danger formaction={ (here) "/erase" } { (t!(lang, "confirm")) }
                            }
                        }))
                    }
                    small { (t!(lang, "deck-credit")) }
                }
                .stack.preview { (self.fields.grid_choice(lang)) (self.sample(lang)) }
            }
        }))
    }
}

fn languages(lang: Lang, deck: &Deck) -> String {
    let [clues, faces] = [deck.clue_language.unwrap_or(deck.language), deck.language]
        .map(|language| t!(lang, format!("tongue-{language}")));
    t!(lang, "deck-languages", clues = clues, faces = faces)
}

fn gallery(lang: Lang, deck: &Deck) -> Markup {
    html! {
        ol.gallery tabindex="0" aria-label=(t!(lang, "deck-count", count = deck.faces.len())) {
            @for (ball, face) in (1..=u8::MAX).map(Ball).zip(&deck.faces) {
                li { (faces::card(lang, deck, ball, true)) @if let Some(clue) = face.clues.first() { small { (faces::text(clue)) } } }
            }
        }
    }
}

/// The newest first. They stay as they were, whatever has become of the deck since.
async fn printed(store: &Store, key: &DeckKey, deck: &Deck) -> hall::Result<Vec<Series>> {
    let at_its_tables = store.series_of_deck(key).await?;
    let is_of_deck = |series: &Series| {
        at_its_tables.contains(&series.id) || series.deck.as_ref().is_some_and(|its| its.edition() == deck.edition())
    };
    Ok(store.all_series().await?.into_iter().filter(is_of_deck).take(3).collect())
}

async fn ways_to_printed(store: &Store, lang: Lang, key: &DeckKey, deck: &Deck) -> hall::Result<Markup> {
    let mut rows = Vec::new();
    for series in printed(store, key, deck).await? {
        rows.extend(store.occasion_of(series.id).await?.map(|occasion| (series, occasion.code)));
    }
    Ok(html! {
        #printed hidden[rows.is_empty()] {
            @for (series, code) in &rows {
                @let is_current = deck.format() == Ok(series.format);
                p.printed {
                    (t!(lang, if is_current { "deck-printed" } else { "deck-printed-earlier" }, size = size_in_words(lang, series, series.count()))) " "
                    a href=(path(code, "cards")) { (t!(lang, "deck-print-again")) } " · " a href=(path(code, "tv")) { (t!(lang, "deck-play-with-them")) }
                }
            }
        }
    })
}

pub async fn show(State(app): State<App>, visit: Visit, Path(key): Path<String>) -> Reply {
    Opened::new(&app, visit.lang, &key, None).await?.page(&app, &visit).await
}

pub async fn save(
    State(app): State<App>,
    visit: Visit,
    Path(key): Path<String>,
    Form(fields): Form<FormFields>,
) -> Reply<Markup> {
    let opened = Opened::new(&app, visit.lang, &key, Some(fields)).await?;
    let printed = ways_to_printed(app.hall.store(), visit.lang, &opened.key, &opened.own.deck).await?;
    Ok(html! { (printed) (opened.verdict(visit.lang).await) (opened.sample(visit.lang)) })
}

/// Whichever button was pressed, once the form is saved.
pub async fn act(
    State(app): State<App>,
    mut visit: Visit,
    Path(key): Path<String>,
    Form(fields): Form<FormFields>,
) -> Reply {
    if fields.text("then") == "discard" {
        return Ok(Redirect::to(&deck_path(&key.as_str().into())).into_response());
    }
    let opened = match Opened::new(&app, visit.lang, &key, Some(fields.clone())).await {
        Err(Problem::DeckGone) if !fields.text("list").is_empty() => return revive(&app, &visit, fields).await,
        opened => opened?,
    };
    visit.notice = Some(Notice::Bad(match carry_out(&app, &visit, &opened).await {
        Ok(Some(response)) => return Ok(response),
        Ok(None) => t!(visit.lang, "deck-mend-first"),
        Err(problem) => visit.lang.problem(&problem),
    }));
    Ok(refused_form(opened.page(&app, &visit).await?))
}

/// `None` if the list must be mended first.
async fn carry_out(app: &App, visit: &Visit, opened: &Opened) -> hall::Result<Option<Response>> {
    let (Opened { key, own, reading, fields }, store) = (opened, app.hall.store());
    let here = deck_path(key);
    let next = match (fields.text("then"), key) {
        _ if reading.refused.is_some() => return reading.refused.clone().map_or(Ok(None), Err),
        ("swap", DeckKey::Own(id)) if !reading.list.entries.is_empty() => {
            let mut swapped = fields.clone();
            swapped.set("list", reading.list.swapped().to_text());
            swapped.set("language", fields.text("clue_language"));
            swapped.set("clue_language", fields.text("language"));
            editor::save(store, visit.lang, *id, &swapped).await.map(|_| here)?
        }
        ("" | "overwrite" | "swap", _) => here,
        _ if !reading.is_sound() => return Ok(None),
        ("print", _) => path(app.hall.table_for_deck(key, own.deck.clone().into()).await?.code(), "cards"),
        ("bingo", _) => return play_bingo(app, visit, opened).await.map(Some),
        (then @ ("memory" | "pictures" | "voice"), _) => format!("{here}/{then}"),
        ("export", _) => format!("{here}/file"),
        ("copy", _) => {
            let mut copy = if opened.is_own() { own.clone() } else { editable(own.deck.clone(), visit.lang) };
            let name: String = own.deck.name.chars().take(60).collect();
            copy.deck.name = store.free_deck_name(&t!(visit.lang, "deck-copy-name", name = name)).await?;
            deck_path(&DeckKey::Own(store.add_deck(copy, Vec::new()).await?))
        }
        _ => return Err(Problem::Malformed),
    };
    Ok(Some(Redirect::to(&next).into_response()))
}

/// It asks first if that would end a round, or leave out cards that were printed from the deck as it was.
async fn play_bingo(app: &App, visit: &Visit, opened: &Opened) -> hall::Result<Response> {
    let (Opened { key, own, fields, .. }, store, lang) = (opened, app.hall.store(), visit.lang);
    let table = app.hall.table_for_deck(key, own.deck.clone().into()).await?;
    let (view, format) = (table.view(), own.deck.format());
    // The round may be the last class's, or this one's.
    if let Some(last) = view.unfinished().and_then(|round| round.game.last_ball()) {
        if fields.parse("instead_of") != Ok(view.decision.round) {
            let question = t!(lang, "deck-round-unfinished", count = last.count);
            let restart = (view.decision.round, "calling-restart");
            return Ok(ask(visit, opened, &question, (&view.code, "deck-round-go-on"), restart));
        }
        table.order(Who::Host, Order::new(Some(view.decision), Command::Leave)).await?;
    }
    if view.paper.is_none()
        && fields.text("instead_of").is_empty()
        && let Some(series) = printed(store, key, &own.deck).await?.into_iter().find(|it| Ok(it.format) != format)
        && let Some(older) = store.occasion_of(series.id).await?
    {
        let question = t!(lang, "deck-printed-question", size = size_in_words(lang, &series, series.count()));
        return Ok(ask(visit, opened, &question, (&older.code, "deck-play-with-them"), (0, "deck-play-without-them")));
    }
    Ok(Redirect::to(&path(table.code(), "tv")).into_response())
}

/// Whether to go to the TV of the table with that `code`, or to send the form again `instead_of` a round. Each has its label.
fn ask(
    visit: &Visit,
    opened: &Opened,
    question: &str,
    (code, go): (&str, &str),
    (instead_of, insist): (u32, &str),
) -> Response {
    let Opened { key, own, fields, .. } = opened;
    let (lang, here) = (visit.lang, deck_path(key));
    Page::new(visit, own.deck.name.to_string()).back(&here).sheet(html! {
        form.panel.narrow.centred method="post" action=(here) data-no-draft {
            p.lead role="alert" { (question) }
            @for name in ["name", "list", "revision", "page", "language", "clue_language", "grid", "free_centre", "then"] {
                (hidden(name, fields.text(name)))
            }
            a.button.primary href=(path(code, "tv")) autofocus { (t!(lang, go)) }
            button.button name="instead_of" value=(instead_of) { (t!(lang, insist)) }
        }
    })
}

/// Another window has erased the deck, and what is typed here would be lost with it.
async fn revive(app: &App, visit: &Visit, mut fields: FormFields) -> Reply {
    let (store, lang) = (app.hall.store(), visit.lang);
    let deck = Deck { name: store.free_deck_name(&t!(lang, "deck-untitled")).await?, ..Deck::default() };
    let id = store.add_deck(OwnDeck { deck, ..OwnDeck::default() }, Vec::new()).await?;
    fields.set("then", "overwrite");
    editor::save(store, lang, id, &fields).await?;
    Ok(visit.tell(Notice::Good(t!(lang, "deck-revived")), &deck_path(&DeckKey::Own(id))))
}
