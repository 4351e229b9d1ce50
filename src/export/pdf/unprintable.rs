//! Warning of the characters that the PDF's font lacks.

use std::collections::BTreeSet;

use hall::{Deck, PaperCard};

use crate::export::drawing::{Faces, Stationery, Typeface};
use crate::illustrations::without_emoji;
use crate::words::Lang;

const NAMED: usize = 10;

/// A warning that names the texts with characters that a PDF shows as boxes, if there are any.
pub fn unprintable_warning<'a>(lang: Lang, texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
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

/// The same for a deck, whose emoji are drawn as pictures. It names the characters too, since they may be hard to spot.
pub fn deck_warning(lang: Lang, deck: &Deck) -> Option<String> {
    let font = Typeface::bold();
    let texts: Vec<String> = Faces::texts(deck).map(without_emoji).filter(|text| !font.can_draw(text)).collect();
    let missing: BTreeSet<String> =
        texts.iter().flat_map(|text| text.chars()).map(String::from).filter(|sign| !font.can_draw(sign)).collect();
    let [signs, texts] =
        [Vec::from_iter(missing), texts].map(|all| lang.list_of(all.iter().take(NAMED).cloned(), all.len()));
    (!signs.is_empty()).then(|| t!(lang, "deck-unprintable", signs = signs, texts = texts))
}
