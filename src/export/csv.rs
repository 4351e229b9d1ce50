//! Cards and registers as CSV, and text that is safe to put in any CSV file.

use std::io;

use games::cards::Ball;
use hall::{Deck, Face, PaperCard, RegisterEntry, Series};

use super::progress::{self, Progress};
use crate::words::Lang;
use crate::words::occasion::status_name;

/// One row for each card. The file starts with a byte-order mark, without which Excel would misread every accent.
pub fn cards(series: &Series, cards: &[PaperCard], progress: Progress) -> io::Result<Vec<u8>> {
    let mut file = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let columns = series.format.columns();
    let cells =
        (0..series.format.rows() * columns).map(|cell| format!("r{}c{}", cell / columns + 1, cell % columns + 1));
    file.write_record(["serial", "number", "name"].map(String::from).into_iter().chain(cells))?;
    for (done, PaperCard { serial, card, holder }) in cards.iter().enumerate() {
        progress::report(progress, done)?;
        let about = (serial, serial.number, holder.as_deref().map(escape_formulas));
        match &series.deck {
            Some(deck) => {
                file.serialize((about, Vec::from_iter(card.cells().iter().map(|&number| face_text(deck, number)))))?
            }
            None => file.serialize((about, card.cells()))?,
        }
    }
    file.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A picture that stands alone is written as its number.
fn face_text(deck: &Deck, number: u8) -> String {
    let text = |face: &Face| if face.text.is_empty() { format!("#{number}") } else { escape_formulas(&face.text) };
    deck.face(Ball(number)).map(text).unwrap_or_default()
}

/// `import::register` reads it back as it is.
pub fn register(lang: Lang, entries: &[RegisterEntry]) -> io::Result<Vec<u8>> {
    let headings = ["cards-card", "cards-serial", "sales-status", "sales-holder", "sales-contact", "sales-seller"];
    let row = |RegisterEntry { serial, status, holder, contact, seller }: &RegisterEntry| {
        let typed = [holder, contact, seller].map(|text| text.clone().unwrap_or_default());
        [[serial.number.to_string(), serial.to_string(), status_name(lang, *status)], typed].concat()
    };
    table([headings.map(|id| t!(lang, id)).into()].into_iter().chain(entries.iter().map(row)))
}

/// Rows that are shorter than the first are filled out.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    let (mut file, mut width) = (csv::Writer::from_writer("\u{feff}".as_bytes().to_vec()), 0);
    for mut row in rows {
        width = width.max(row.len());
        row.resize(width, String::new());
        file.write_record(row.iter().map(|cell| escape_formulas(cell)))?;
    }
    file.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Puts a `'` before text that a spreadsheet would run as a formula. It does so after each semicolon too, since a
/// spreadsheet set up for Spanish starts a new cell there.
fn escape_formulas(text: &str) -> String {
    let escaped = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"', '\'']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    text.split(';').map(escaped).collect::<Vec<_>>().join(";")
}
