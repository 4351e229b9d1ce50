//! Paper: name lists in, and cards out as PDF, CSV or JSON.

mod data;
pub mod names;
mod pdf;

pub use data::inert;
use games::bingo::{ColumnRule, Format};
use hall::{CardSet, PaperCard, Problem, Series};

pub use pdf::{PageSize, PerPage};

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

/// "300 cartones de 75 bolas".
pub fn size_in_words(lang: Lang, series: &Series, count: u32) -> String {
    t!(lang, "cards-size", count = count, balls = series.format.balls())
}

/// How much any two cards of a set can resemble each other.
pub fn rule_in_words(lang: Lang, series: &Series, set: CardSet) -> String {
    let rule = match series.column_rule(set) {
        _ if set.count() == 1 => return t!(lang, "paper-number", number = set.first.to_string()) + ".",
        Some(ColumnRule::TwoNumbers) => "two",
        Some(ColumnRule::ThreeNumbers) => "three",
        Some(ColumnRule::FourNumbers) => "four",
        Some(ColumnRule::OneColumn) => "column",
        None if series.format == Format::Balls90 => "strips",
        None => "different",
    };
    t!(lang, format!("cards-rule-{rule}"), numbers = set.numbers().to_string())
}

/// A warning that names the texts with characters that a PDF shows as boxes, if there are any.
pub fn unprintable<'a>(lang: Lang, texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const NAMED: usize = 10;
    let font = pdf::Typeface::bold();
    let mut texts: Vec<String> = texts.into_iter().filter(|text| !font.can_draw(text)).map(str::to_owned).collect();
    texts.dedup();
    if texts.len() > NAMED {
        let more = t!(lang, "and-more", count = texts.len() - NAMED);
        texts.splice(NAMED.., [more]);
    }
    (!texts.is_empty()).then(|| t!(lang, "cards-unprintable", names = lang.list(&texts)))
}

/// Everything that a PDF of these cards takes from its user.
pub fn texts<'a>(series: &'a Series, cards: &'a [PaperCard]) -> impl Iterator<Item = &'a str> {
    std::iter::once(series.title.as_str()).chain(cards.iter().filter_map(|paper| paper.holder.as_deref()))
}

fn carry_on(progress: Progress, done: usize) -> std::io::Result<()> {
    if progress(done) { Ok(()) } else { Err(std::io::ErrorKind::Interrupted.into()) }
}
