//! A deck's faces in pages. `fit.js` shrinks whatever has the class `fit` until its text fits.

use games::cards::Ball;
use hall::{Deck, Face, Illustration};
use maud::{Markup, html};

use crate::illustrations::{self, Piece};
use crate::words::Lang;
use crate::words::deck::{face_name, is_short};

/// A photo is fetched `small` for a cell.
pub fn address(picture: &Illustration, small: bool) -> String {
    match picture {
        Illustration::Photo(id) => format!("/pictures/{id}{}", if small { "/small" } else { "" }),
        Illustration::Art(art) => art_address(art),
    }
}

pub fn art_address(art: &str) -> String {
    format!("/art/{}", illustrations::file_name(art))
}

/// A user's text, with its emoji as pictures.
pub fn text(text: &str) -> Markup {
    html! {
        @for piece in illustrations::pieces(text) {
            @match piece {
                Piece::Words(words) => (words),
                Piece::Emoji(emoji) => img.emoji src=(art_address(emoji)) alt=(emoji);,
            }
        }
    }
}

/// Text that takes as much of its box as it can. A number or a letter is set larger than a word.
pub fn fitted(words: &str) -> Markup {
    html! { span.fit.short[is_short(words)] { span { (text(words)) } } }
}

/// Its picture over its text, filling whatever it is put in.
pub fn face(lang: Lang, deck: &Deck, ball: Ball) -> Markup {
    sized(lang, deck, ball, true)
}

/// The same on its own ground, as a card in the caller's hand.
pub fn card(lang: Lang, deck: &Deck, ball: Ball, small: bool) -> Markup {
    html! {
        span.deck-card.(ground(deck, ball)) {
            @if deck.is_numbered() { i aria-hidden="true" { (ball) } }
            (sized(lang, deck, ball, small))
        }
    }
}

/// The class that gives it its colour.
pub fn ground(deck: &Deck, ball: Ball) -> String {
    deck.face(ball).and_then(|face| face.colour).map(|colour| format!("on-{colour}")).unwrap_or_default()
}

fn sized(lang: Lang, deck: &Deck, ball: Ball, small: bool) -> Markup {
    let Some(Face { text, picture, .. }) = deck.face(ball) else { return html! {} };
    html! {
        span.face.pictured[picture.is_some()] lang=(deck.language) {
            @if let Some(picture) = picture {
                span.art { img src=(address(picture, small)) alt=(if text.is_empty() { face_name(lang, deck, ball) } else { String::new() }); }
            }
            @if !text.is_empty() { (fitted(text)) }
        }
    }
}

/// A clue in a face's place.
pub fn clue(deck: &Deck, clue: &str) -> Markup {
    html! { span.face.clue lang=(deck.clue_language.unwrap_or(deck.language)) { (fitted(clue)) } }
}
