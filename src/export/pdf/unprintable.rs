//! Warning of the characters that the PDF's font lacks.

use hall::PaperCard;

use crate::export::drawing::{Stationery, Typeface};
use crate::words::Lang;

/// A warning that names the texts with characters that a PDF shows as boxes, if there are any.
pub fn unprintable_warning<'a>(lang: Lang, texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const NAMED: usize = 10;
    let font = Typeface::bold();
    let mut texts: Vec<String> = texts.into_iter().filter(|text| !font.can_draw(text)).map(str::to_owned).collect();
    texts.dedup();
    let count = texts.len();
    (count > 0).then(|| t!(lang, "cards-unprintable", names = lang.list_of(texts.into_iter().take(NAMED), count)))
}

/// The texts in a PDF of these cards that a user typed: the event's details and the holders' names.
pub fn typed_texts<'a>(stationery: &'a Stationery, cards: &'a [PaperCard]) -> impl Iterator<Item = &'a str> {
    stationery.texts().into_iter().chain(cards.iter().filter_map(|paper| paper.holder.as_deref()))
}
