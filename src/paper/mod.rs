//! Paper: name lists in, and cards out as PDF, CSV or JSON.

mod data;
pub mod names;
mod pdf;
mod wording;

use hall::{PaperCard, Problem, Series};

pub use data::inert;
pub use pdf::{PageSize, PerPage};
pub use wording::{rule_in_words, size_in_words, texts, unprintable};

use crate::lang::Lang;

/// What to make of some cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    Cards(PageSize, PerPage),
    /// Who holds which serial, for the table at the door.
    List(PageSize),
    Csv,
    Json,
}

/// Told how many cards are done. It stops the job by answering `false`.
pub type Progress<'a> = &'a dyn Fn(usize) -> bool;

impl Output {
    /// The whole file, so that nothing is written until all of it exists.
    pub fn render(self, lang: Lang, series: &Series, cards: &[PaperCard], progress: Progress) -> hall::Result<Vec<u8>> {
        let rendered = match self {
            Self::Cards(size, per_page) => pdf::cards(lang, series, cards, size, per_page, progress),
            Self::List(size) => pdf::list(lang, series, cards, size, progress),
            Self::Csv => data::csv(series, cards, progress),
            Self::Json => data::json(series, cards),
        };
        rendered.map_err(|error| Problem::CardsNotRendered { cause: error.to_string() })
    }

    pub fn is_pdf(self) -> bool {
        matches!(self, Self::Cards(..) | Self::List(_))
    }
}

fn carry_on(progress: Progress, done: usize) -> std::io::Result<()> {
    if progress(done) { Ok(()) } else { Err(std::io::ErrorKind::Interrupted.into()) }
}
