//! Memoria with a deck: a quick game, once the host has said on what board and for how many.

use axum::Form;
use axum::extract::{Path, State};
use games::Kind;
use games::memory::Size;
use hall::{DeckChoice, Quick};
use maud::html;
use serde::Deserialize;

use super::form::name;
use crate::web::app::App;
use crate::web::games::quick::{self, AGAINST_COMPUTER};
use crate::web::request::{Reply, Visit};
use crate::web::ui::Page;
use crate::web::ui::widgets::choice;

pub async fn page(State(app): State<App>, visit: Visit, Path(key): Path<String>) -> Reply {
    let (lang, deck) = (visit.lang, app.hall.store().deck(&key.as_str().into(), visit.lang.language.tongue()).await?);
    let back = format!("/decks/{key}");
    if let Err(refusal) = deck.for_rules().require(Size::FourByThree.pairs()) {
        return Ok(visit.refuse(&refusal.into(), &back));
    }
    let sizes: Vec<Size> = Size::ALL.into_iter().filter(|size| size.pairs() <= deck.faces.len()).collect();
    let usual = sizes[usize::from(sizes.len() > 1)];
    Ok(Page::new(&visit, t!(lang, "deck-memory-title", name = &*deck.name)).back(back).sheet(html! {
        form.panel.narrow.deck-memory method="post" {
            p.dim { (t!(lang, if deck.has_clues() { "deck-memory-clues" } else { "deck-memory-twice" })) }
            fieldset.pills {
                legend { (t!(lang, "plan-size")) }
                @for size in sizes {
                    (choice("size", &name(size), size == usual, html! { strong { (size.rows()) "×" (size.columns()) } small { (t!(lang, "deck-pairs", count = size.pairs())) } }))
                }
            }
            fieldset.pills {
                legend { (t!(lang, "bingo-player-count")) }
                @for count in 1..=Quick::MAX_PLAYERS { (choice("players", &count.to_string(), count == 2, html! { (count) })) }
                (choice("players", &AGAINST_COMPUTER.to_string(), false, html! { (t!(lang, "practice-title")) }))
            }
            button.button.primary.large autofocus { (t!(lang, "deck-play-memory")) }
        }
    }))
}

#[derive(Deserialize)]
pub struct Fields {
    size: Size,
    players: usize,
    #[serde(default)]
    confirmed: bool,
}

pub async fn start(
    State(app): State<App>,
    visit: Visit,
    Path(key): Path<String>,
    Form(Fields { size, players, confirmed }): Form<Fields>,
) -> Reply {
    let (language, here) = (visit.lang.language.tongue(), format!("/decks/{key}/memory"));
    let deck = app.hall.store().deck(&key.as_str().into(), language).await?;
    let game =
        Quick { deck: Some((DeckChoice::of(&deck, language), size)), ..quick::game(visit.lang, Kind::Memory, players) };
    quick::start(&app, &visit, game, confirmed, &here, &[("size", &name(size)), ("players", &players.to_string())])
        .await
}
