//! Writing the files that people take away: cards as PDF, PNG, CSV or JSON, decks, registers, reports and receipts.

pub mod csv;
pub mod deck;
mod drawing;
pub mod json;
pub mod pdf;
pub mod png;
mod progress;
pub mod receipt;

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use hall::{PaperCard, Problem, Series};

pub use drawing::{PrintedKeys, Stationery};
use pdf::{PageSize, PerPage};
use progress::Progress;

/// The kinds of file that cards can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardFile {
    Pdf(PageSize, PerPage),
    /// A PDF of who holds which card, for the people at the entrance.
    HolderList(PageSize),
    /// PDFs for whoever calls a deck: its faces in a list to tick, and as cards to cut out.
    CallSheet(PageSize),
    CallingCards(PageSize),
    /// A PNG of each.
    Zip,
    Csv,
    Json,
}

impl CardFile {
    /// Refuses what it cannot make, before any work is done.
    pub fn check(self, series: &Series, cards: usize) -> hall::Result<()> {
        match self {
            Self::CallSheet(_) | Self::CallingCards(_) if series.deck.is_none() => Err(Problem::CardsOfBalls),
            Self::Zip if cards > png::MAX_IN_ZIP => Err(Problem::TooManyPictures { max: png::MAX_IN_ZIP }),
            _ => Ok(()),
        }
    }

    /// The file is made in `folder` with no name, so it takes little memory, and no failure or kill leaves any of it.
    pub fn render(
        self,
        folder: &Path,
        stationery: &Stationery,
        series: &Series,
        cards: &[PaperCard],
        progress: Progress,
    ) -> io::Result<File> {
        let mut file = BufWriter::new(tempfile::tempfile_in(folder)?);
        let (out, faces) = (&mut file, stationery.faces.as_ref().ok_or(io::ErrorKind::InvalidInput));
        match self {
            Self::Pdf(size, per_page) => pdf::cards(out, stationery, series, cards, size, per_page, progress),
            Self::HolderList(size) => pdf::holder_list(out, stationery, series, cards, size, progress),
            Self::CallSheet(size) => pdf::call_sheet(out, stationery, faces?, size),
            Self::CallingCards(size) => pdf::calling_cards(out, stationery, faces?, size),
            Self::Zip => png::zip(out, cards, stationery, progress),
            Self::Csv => out.write_all(&csv::cards(series, cards, progress)?),
            Self::Json => out.write_all(&json::cards(series, cards)?),
        }?;
        file.rewind()?;
        Ok(file.into_inner()?)
    }

    /// A picture goes to its buyer, and has no stub to tear off.
    pub fn has_stub(self) -> bool {
        self != Self::Zip
    }

    /// Whether it is set in the embedded font. Such a file is compressed already.
    pub fn is_drawn(self) -> bool {
        !matches!(self, Self::Csv | Self::Json)
    }
}

pub fn not_rendered(error: io::Error) -> Problem {
    Problem::CardsNotRendered { cause: hall::describe_file_error(&error) }
}
