//! Cards and decks as JSON, for other programs.

use std::io;

use games::cards::Card;
use hall::{Deck, Face, PaperCard, Serial, Series};
use serde::Serialize;
use serde_json::json;

pub fn cards(series: &Series, cards: &[PaperCard]) -> io::Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Entry<'a> {
        serial: Serial,
        number: u32,
        name: Option<&'a str>,
        rows: Card,
    }
    #[derive(Serialize)]
    struct File<'a> {
        series: u32,
        balls: u8,
        title: &'a str,
        #[serde(flatten)]
        deck: Option<serde_json::Value>,
        sets: Vec<serde_json::Value>,
        cards: Vec<Entry<'a>>,
    }
    let sets = series
        .sets
        .iter()
        .map(|&set| json!({ "first": set.first, "last": set.last, "column_rule": series.column_rule(set) }));
    let cards = cards.iter().map(|PaperCard { serial, card, holder }| Entry {
        serial: *serial,
        number: serial.number,
        name: holder.as_deref(),
        rows: *card,
    });
    let mut bytes = serde_json::to_vec(&File {
        series: series.id.0,
        balls: series.format.balls(),
        title: &series.title,
        deck: series.deck.as_deref().map(deck),
        sets: sets.collect(),
        cards: cards.collect(),
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub fn deck(deck: &Deck) -> serde_json::Value {
    let face = |face: &Face| json!({ "text": face.text, "clues": face.clues, "picture": face.picture.is_some(), "verse": face.verse });
    json!({
        "deck": deck.name,
        "language": deck.language,
        "clue_language": deck.clue_language.unwrap_or(deck.language),
        "grid": format!("{0}x{0}", deck.grid.side()),
        "free_centre": deck.grid.has_free_centre(),
        "faces": Vec::from_iter(deck.faces.iter().map(face)),
    })
}
