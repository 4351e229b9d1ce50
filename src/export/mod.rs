//! Writing the files that people take away: cards as PDF, PNG, CSV or JSON, decks, registers, reports and receipts.

pub mod csv;
pub mod deck;
mod drawing;
pub mod json;
pub mod pdf;
pub mod png;
mod progress;
pub mod receipt;

use hall::{PaperCard, Problem, Series};

pub use drawing::Stationery;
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
    /// Builds the whole file in memory, so that a failed or cancelled export leaves no part of one on disk.
    pub fn render(
        self,
        stationery: &Stationery,
        series: &Series,
        cards: &[PaperCard],
        progress: Progress,
    ) -> hall::Result<Vec<u8>> {
        let rendered = match self {
            Self::Pdf(size, per_page) => pdf::cards(stationery, series, cards, size, per_page, progress),
            Self::HolderList(size) => pdf::holder_list(stationery, series, cards, size, progress),
            Self::CallSheet(size) => {
                pdf::call_sheet(stationery, stationery.faces.as_ref().ok_or(Problem::CardsOfBalls)?, size)
            }
            Self::CallingCards(size) => {
                pdf::calling_cards(stationery, stationery.faces.as_ref().ok_or(Problem::CardsOfBalls)?, size)
            }
            Self::Zip if cards.len() > png::MAX_IN_ZIP => {
                return Err(Problem::TooManyPictures { max: png::MAX_IN_ZIP });
            }
            Self::Zip => png::zip(cards, stationery, progress),
            Self::Csv => csv::cards(series, cards, progress),
            Self::Json => json::cards(series, cards),
        };
        rendered.map_err(not_rendered)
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

pub fn not_rendered(error: std::io::Error) -> Problem {
    Problem::CardsNotRendered { cause: error.to_string() }
}
