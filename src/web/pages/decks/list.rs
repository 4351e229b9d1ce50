//! Every deck, and the ways to a new one.

use axum::extract::{Path, State};
use axum::response::Redirect;
use games::cards::Ball;
use hall::{Deck, DeckId, DeckKey, OwnDeck};
use maud::{Markup, html};

use super::files;
use crate::web::app::App;
use crate::web::paths::{DECKS, deck_path};
use crate::web::request::{Reply, Visit};
use crate::web::ui::widgets::erased;
use crate::web::ui::{Page, faces};
use crate::words::Lang;

pub async fn page(State(app): State<App>, visit: Visit) -> Reply {
    let lang = visit.lang;
    let (mut own, mut built_in) = (Vec::new(), Vec::new());
    for (key, deck) in app.hall.store().decks(lang.language.tongue()).await? {
        match key {
            DeckKey::BuiltIn(_) => built_in.push((key, deck)),
            DeckKey::Own(id) if is_blank(&app, id, &deck).await? => {}
            DeckKey::Own(_) => own.push((key, deck)),
        }
    }
    Ok(Page::new(&visit, t!(lang, "way-decks")).back("/").script("decks.js").sheet(html! {
        .deck-ways {
            @for (key, deck) in built_in.iter().take(1) { (tile(lang, key, deck, 5)) }
            form.panel method="post" {
                h2 { (t!(lang, "deck-yours-title")) }
                p.dim { (t!(lang, "deck-yours-detail")) }
                .actions {
                    button.button.primary { (t!(lang, "deck-new")) }
                    (files::chooser(lang, &t!(lang, "deck-open-file"), &format!("{DECKS}/file"), false))
                }
                (files::outcome(lang))
            }
        }
        .shelf { @for (key, deck) in own.iter().chain(built_in.iter().skip(1)) { (tile(lang, key, deck, 3)) } }
        small.centred { (t!(lang, "deck-credit")) }
    }))
}

/// A fan of a few of its cards over its name.
fn tile(lang: Lang, key: &DeckKey, deck: &Deck, shown: usize) -> Markup {
    let count = deck.faces.len();
    html! {
        a.deck-tile href=(deck_path(key)) {
            span.fan aria-hidden="true" {
                @for place in 0..shown.min(count) { (faces::card(lang, deck, Ball((place * (count - 1) / (shown.min(count) - 1).max(1) + 1) as u8), true)) }
                @if count == 0 { span.deck-card.down {} }
            }
            strong { (faces::text(&deck.name)) } " "
            small {
                @if count == 0 { (t!(lang, "deck-has-faults")) } @else { (t!(lang, "deck-count", count = count)) }
                @if matches!(key, DeckKey::Own(_)) { " · " (t!(lang, "deck-is-yours")) }
            }
        }
    }
}

/// One that was opened and left with nothing in it is not listed, and is the next new one.
async fn is_blank(app: &App, id: DeckId, deck: &Deck) -> hall::Result<bool> {
    Ok(deck.faces.is_empty()
        && app.hall.store().own_deck(id).await.map(|own| own.revision == 1 && own.list.is_empty())?)
}

pub async fn create(State(app): State<App>, visit: Visit) -> Reply<Redirect> {
    let (store, language) = (app.hall.store(), visit.lang.language.tongue());
    for (key, deck) in store.decks(language).await? {
        if let DeckKey::Own(id) = key
            && is_blank(&app, id, &deck).await?
        {
            return Ok(Redirect::to(&deck_path(&key)));
        }
    }
    let name = store.free_deck_name(&t!(visit.lang, "deck-untitled")).await?;
    let deck = Deck { name, language, clue_language: Some(language), ..Deck::default() };
    Ok(Redirect::to(&deck_path(&DeckKey::Own(
        store.add_deck(OwnDeck { deck, ..OwnDeck::default() }, Vec::new()).await?,
    ))))
}

pub async fn erase(State(app): State<App>, visit: Visit, Path(id): Path<DeckId>) -> Reply {
    let wiped = app.hall.store().erase_deck(id).await?;
    Ok(visit.tell(erased(visit.lang, t!(visit.lang, "deck-erased"), wiped), DECKS))
}
