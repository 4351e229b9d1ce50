//! Cards for other programs.

use std::io;

use games::bingo::Card;
use hall::{PaperCard, Serial, Series};
use serde::Serialize;
use serde_json::json;

use super::{Progress, carry_on};

pub fn json(series: &Series, cards: &[PaperCard]) -> io::Result<Vec<u8>> {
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
        sets: sets.collect(),
        cards: cards.collect(),
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// A row a card. Without the byte-order mark, Excel would misread every accent.
pub fn csv(series: &Series, cards: &[PaperCard], progress: Progress) -> io::Result<Vec<u8>> {
    let mut file = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let columns = series.format.columns();
    let cells =
        (0..series.format.rows() * columns).map(|cell| format!("r{}c{}", cell / columns + 1, cell % columns + 1));
    file.write_record(["serial", "number", "name"].map(String::from).into_iter().chain(cells))?;
    for (done, PaperCard { serial, card, holder }) in cards.iter().enumerate() {
        carry_on(progress, done)?;
        file.serialize((serial, serial.number, holder.as_deref().map(inert), card.cells()))?;
    }
    file.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Text that no spreadsheet runs as a formula, even one that starts a new cell at a semicolon.
pub fn inert(text: &str) -> String {
    let guarded = |part: &str| {
        let runs = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if runs { format!("'{part}") } else { part.to_owned() }
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
