//! "Elegir dibujos": a picture for each face, suggested by its words.

use axum::Form;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use hall::{Deck, DeckId, DeckKey, Face, Illustration, Line, Problem, Writer};
use maud::{Markup, html};
use serde::Deserialize;

use crate::illustrations::{self, dictionary};
use crate::import::deck::{List, Remark};
use crate::web::app::App;
use crate::web::paths::deck_path;
use crate::web::request::{Notice, Reply, Visit};
use crate::web::ui::widgets::{choice, hidden};
use crate::web::ui::{FormFields, Page, faces};

const SUGGESTED: usize = 2;
const FOUND: usize = 60;
/// In place of an emoji: the picture that the face has.
const KEPT: &str = "kept";

pub async fn page(State(app): State<App>, visit: Visit, Path(id): Path<DeckId>) -> Reply {
    let (lang, own, back) = (visit.lang, app.hall.store().own_deck(id).await?, deck_path(&DeckKey::Own(id)));
    if own.deck.faces.is_empty() {
        return Ok(visit.tell(Notice::Bad(t!(lang, "deck-empty")), &back));
    }
    // Once it has pictures, a face with none was left so on purpose.
    let is_first_time = own.deck.faces.iter().all(|face| !matches!(face.picture, Some(Illustration::Art(_))));
    Ok(Page::new(&visit, t!(lang, "deck-choose-pictures")).back(back).script("illustrate.js").sheet(html! {
        form.stack method="post" {
            (hidden("revision", &own.revision.to_string()))
            .row { p.dim { (t!(lang, "deck-pictures-how")) } button.button.primary { (t!(lang, "voucher-done")) } }
            .illustrate {
                @for (index, face) in own.deck.faces.iter().enumerate() {
                    @let (name, best) = (format!("face{index}"), best_picture(&own.deck, face).filter(|_| face.picture.is_none()));
                    fieldset.pills {
                        legend { (faces::text(&face.text)) }
                        @if let Some(picture) = &face.picture {
                            (choice(&name, KEPT, true, html! { img src=(faces::address(picture, true)) alt=(t!(lang, "deck-picture-kept")); }))
                        }
                        @for emoji in suggestions(face, best) { (option(&name, emoji, is_first_time && best == Some(emoji))) }
                        @if !face.text.is_empty() {
                            (choice(&name, "", face.picture.is_none() && !(is_first_time && best.is_some()), html! { (t!(lang, "deck-no-picture")) }))
                        }
                        button.button.small type="button" data-search=(name) { (t!(lang, "deck-other-picture")) }
                    }
                }
            }
            .row { button.button.primary { (t!(lang, "voucher-done")) } }
            small.centred { (t!(lang, "deck-credit")) }
        }
        section #search.panel hidden aria-label=(t!(lang, "deck-search-picture")) {
            .inline {
                label.field { span { (t!(lang, "deck-search-picture")) ": " b {} } input type="search" autocomplete="off"; }
                button.button.small type="button" data-close { (t!(lang, "cancel")) }
            }
            .found {}
        }
    }))
}

fn best_picture(deck: &Deck, face: &Face) -> Option<&'static str> {
    let of_clue =
        || face.clues.iter().find_map(|clue| dictionary::picture_of(clue, deck.clue_language.unwrap_or(deck.language)));
    dictionary::picture_of(&face.text, deck.language).or_else(of_clue)
}

fn suggestions(face: &Face, best: Option<&'static str>) -> Vec<&'static str> {
    let is_new =
        |emoji: &&str| best != Some(emoji) && face.picture.as_ref().is_none_or(|own| own.to_string() != *emoji);
    let others = dictionary::related(&face.text).filter(is_new);
    let mut all: Vec<&str> = best.into_iter().chain(others).collect();
    all.dedup();
    all.truncate(SUGGESTED);
    all
}

fn option(name: &str, emoji: &str, chosen: bool) -> Markup {
    choice(name, emoji, chosen, html! { img src=(faces::art_address(emoji)) alt=(emoji) loading="lazy"; })
}

#[derive(Deserialize)]
pub struct Search {
    name: String,
    text: String,
}

/// As more choices for the field `name`. An emoji that is typed is found too.
pub async fn search(visit: Visit, Query(Search { name, text }): Query<Search>) -> Markup {
    let typed = Some(text.trim()).filter(|text| illustrations::is_emoji(text));
    let found: Vec<&str> = typed.into_iter().chain(dictionary::search(&text)).take(FOUND).collect();
    html! {
        @for emoji in &found { (option(&name, emoji, false)) }
        @if found.is_empty() { p.dim { (t!(visit.lang, "deck-no-picture-found")) } }
    }
}

pub async fn choose(
    State(app): State<App>,
    visit: Visit,
    Path(id): Path<DeckId>,
    Form(fields): Form<FormFields>,
) -> Reply<Response> {
    let (store, back) = (app.hall.store(), deck_path(&DeckKey::Own(id)));
    let mut own = store.own_deck(id).await?;
    for (index, face) in own.deck.faces.iter_mut().enumerate() {
        let picture = match fields.text(&format!("face{index}")) {
            KEPT => continue,
            "" => None,
            emoji => Some(Illustration::Art(
                Line::new(emoji).ok().filter(|it| illustrations::is_emoji(it)).ok_or(Problem::Malformed)?,
            )),
        };
        // A verse and a colour go with the picture that they were written for.
        *face = Face { text: face.text.clone(), clues: face.clues.clone(), picture, ..Face::default() };
    }
    let list = List::of_faces(&own.deck.faces, &mut own.attachments, visit.lang);
    own.deck.faces = match list.faces(&own.attachments) {
        Ok(faces) => faces,
        Err(faults) => return Ok(visit.tell(Notice::Bad(Remark::all_in_words(&faults, visit.lang).join(" ")), &back)),
    };
    let writer = Writer { page: String::new(), read: fields.parse("revision")? };
    Ok(match store.save_deck(id, writer, list.to_text(), own.deck).await {
        Ok(()) => visit.saved(&back),
        Err(problem) => visit.refuse(&problem, &back),
    })
}
