//! What there is to say of a list or a deck's file.

use serde::Serialize;

use crate::import::sheet;
use crate::words::Lang;

/// Each has the message `list-{code}`, but for a sheet's own.
#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    // Notes.
    Heading {
        line: usize,
    },
    Alone {
        line: usize,
    },
    Commas {
        line: usize,
    },
    ColumnUnused {
        name: String,
    },
    SheetUnused {
        name: String,
    },

    // Faults.
    Empty,
    TooManyLetters {
        max: usize,
    },
    TooManyLines {
        max: usize,
    },
    TooManyFaces {
        count: usize,
        max: usize,
    },
    NoAnswer {
        line: usize,
    },
    NoClue {
        line: usize,
    },
    TooLong {
        line: usize,
        max: usize,
    },
    Characters {
        line: usize,
    },
    NoSuchPhoto {
        line: usize,
    },
    PhotoAsClue {
        line: usize,
    },
    TwoAnswers {
        line: usize,
        earlier: usize,
        clue: String,
    },
    FileTooLarge {
        max: usize,
    },
    FileDamaged,
    FileNewer,
    FileIsDeck,
    #[serde(untagged)]
    Sheet(sheet::Error),
}

impl Remark {
    pub const SHOWN: usize = 8;

    /// The first few, since one mistake can be on every line.
    pub fn all_in_words(remarks: &[Self], lang: Lang) -> Vec<String> {
        let more = remarks
            .len()
            .checked_sub(Self::SHOWN + 1)
            .map(|more| format!("… {}", t!(lang, "and-more", count = more + 1)));
        remarks.iter().take(Self::SHOWN).map(|remark| remark.in_words(lang)).chain(more).collect()
    }

    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Heading { line } | Self::Alone { line } | Self::Commas { line } | Self::NoAnswer { line } => {
                Some(line)
            }
            Self::NoClue { line } | Self::TooLong { line, .. } | Self::Characters { line } => Some(line),
            Self::NoSuchPhoto { line } | Self::PhotoAsClue { line } | Self::TwoAnswers { line, .. } => Some(line),
            _ => None,
        }
    }

    pub fn in_words(&self, lang: Lang) -> String {
        if let Self::Sheet(error) = self { error.in_words(lang) } else { lang.coded("list", self) }
    }
}
