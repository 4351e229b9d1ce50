//! A deck from a teacher's list, or from the file that another Kermés exported. `docs/decks.md` has the formats.

pub mod archive;
mod columns;
mod entry;
mod faces;
mod lines;
mod remark;

use hall::{Deck, Face, OwnDeck, Tongue};

pub use entry::Entry;
pub use remark::Remark;

use super::sheet::{self, Content};
use crate::illustrations::dictionary;
use crate::words::Lang;

/// Enough for five clues a face in the largest deck.
const MOST_LINES: usize = 1000;
/// Of a list that is typed or pasted.
pub const MOST_LETTERS: usize = 60_000;

/// A list, line by line.
#[derive(Default)]
pub struct List {
    pub entries: Vec<Entry>,
    /// What the host should know of how it was read.
    pub notes: Vec<Remark>,
}

impl List {
    pub fn of_file(file: &[u8]) -> Result<Self, Remark> {
        match sheet::open(file, MOST_LINES + 2).map_err(Remark::Sheet)? {
            Content::Text(text) => Self::of_text(&text),
            Content::Sheets(sheets) => {
                let mut sheets = sheets.into_iter().filter(|sheet| !sheet.rows.is_empty());
                let mut list = sheets.next().map(|sheet| columns::read(sheet.rows)).unwrap_or_default();
                list.notes.extend(sheets.filter_map(|sheet| sheet.name).map(|name| Remark::SheetUnused { name }));
                list.checked()
            }
        }
    }

    pub fn of_text(text: &str) -> Result<Self, Remark> {
        if text.chars().nth(MOST_LETTERS).is_some() {
            return Err(Remark::TooManyLetters { max: MOST_LETTERS });
        }
        lines::read(&text.replace("\r\n", "\n"))?.checked()
    }

    /// Refuses too many lines, and points out the few that have no clue where the rest do: a title, or a slip.
    fn checked(mut self) -> Result<Self, Remark> {
        if self.entries.len() > MOST_LINES {
            return Err(Remark::TooManyLines { max: MOST_LINES });
        }
        let alone = self.entries.iter().filter(|entry| entry.clue.is_none() && !entry::has_attachment(&entry.face));
        if 4 * alone.clone().count() <= self.entries.len() {
            self.notes.extend(alone.map(|entry| Remark::Alone { line: entry.line }));
        }
        Ok(self)
    }

    /// As the editor shows it, which reads back the same.
    pub fn to_text(&self) -> String {
        let joined = |between: &str, alone: &str| -> String {
            let line = |Entry { clue, face, .. }: &Entry| match clue {
                Some(clue) => format!("{clue}{between}{face}\n"),
                None => format!("{face}{alone}\n"),
            };
            self.entries.iter().map(line).collect()
        };
        let reads_back = |text: &String| {
            Self::of_text(text)
                .is_ok_and(|read| read.entries.iter().map(Entry::sides).eq(self.entries.iter().map(Entry::sides)))
        };
        // Nothing else splits a line that has a tab.
        Some(joined(" = ", "")).filter(reads_back).unwrap_or_else(|| joined("\t", "\t"))
    }

    /// With the clues on the cards, and the answers called.
    pub fn swapped(&self) -> Self {
        Self { entries: self.entries.iter().map(Entry::swapped).collect(), notes: Vec::new() }
    }

    /// Its faces, or else its faults.
    pub fn faces(&self, attachments: &[Face]) -> Result<Vec<Face>, Vec<Remark>> {
        faces::of(&self.entries, attachments)
    }

    /// The list of these faces. What a line cannot spell out is added to `attachments`.
    pub fn of_faces(faces: &[Face], attachments: &mut Vec<Face>, lang: Lang) -> Self {
        Self {
            entries: faces.iter().flat_map(|face| Entry::of_face(face, attachments, lang)).collect(),
            notes: Vec::new(),
        }
    }
}

/// What a file held. A list gives a deck with no name.
pub struct Found {
    pub own: OwnDeck,
    pub photos: Vec<Vec<u8>>,
    pub notes: Vec<Remark>,
    /// While it has any, the deck has no faces.
    pub faults: Vec<Remark>,
}

/// A deck's own file, or a list, whose sides the host may `swap`.
pub fn read_file(file: &[u8], swap: bool, lang: Lang) -> Result<Found, Remark> {
    if archive::is_archive(file) {
        let (deck, photos) = archive::read(file)?;
        return Ok(Found { own: editable(deck, lang), photos, notes: Vec::new(), faults: Vec::new() });
    }
    let mut list = List::of_file(file)?;
    if swap {
        list.entries = list.swapped().entries;
    }
    if list.entries.is_empty() {
        return Err(Remark::Empty);
    }
    let (faces, faults) = list.faces(&[]).map_or_else(|faults| (Vec::new(), faults), |faces| (faces, Vec::new()));
    let (language, clue_language) = languages_of(&faces, lang.language.tongue());
    let deck = Deck { language, clue_language: Some(clue_language), faces, ..Deck::default() };
    Ok(Found {
        own: OwnDeck { list: list.to_text(), deck, ..OwnDeck::default() },
        photos: Vec::new(),
        notes: list.notes,
        faults,
    })
}

/// A deck that can be edited, from one that is built in or was exported.
pub fn editable(deck: Deck, lang: Lang) -> OwnDeck {
    let mut attachments = Vec::new();
    OwnDeck { list: List::of_faces(&deck.faces, &mut attachments, lang).to_text(), attachments, deck, revision: 0 }
}

/// Those that the faces and the clues seem to be in, or else the `usual` one.
pub fn languages_of(faces: &[Face], usual: Tongue) -> (Tongue, Tongue) {
    let texts: Vec<&str> = faces.iter().map(|face| &*face.text).collect();
    let clues: Vec<&str> = faces.iter().flat_map(|face| &face.clues).map(|clue| &**clue).collect();
    (dictionary::language_of(&texts).unwrap_or(usual), dictionary::language_of(&clues).unwrap_or(usual))
}
