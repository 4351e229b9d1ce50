//! What the command and the pages say about a series.

use games::bingo::{Format, Holder};
use hall::{CardSet, PaperCard, Series};

use super::pdf::Typeface;
use crate::captions::{self, bingo::column_rule};
use crate::lang::Lang;

/// "300 cartones de 75 bolas".
pub fn size_in_words(lang: Lang, series: &Series, count: u32) -> String {
    t!(lang, "cards-size", count = count, balls = series.format.balls())
}

/// How much any two cards of a set can resemble each other.
pub fn rule_in_words(lang: Lang, series: &Series, set: CardSet) -> String {
    if set.count() == 1 {
        return captions::numbered(lang, Holder::Paper(set.first)) + ".";
    }
    let rule = match series.column_rule(set) {
        Some(rule) => column_rule(lang, rule),
        None if series.format == Format::Balls90 => t!(lang, "cards-rule-strips"),
        None => t!(lang, "cards-rule-different"),
    };
    t!(lang, "cards-set", numbers = set.numbers().to_string(), rule = rule)
}

/// A warning that names the texts with characters that a PDF shows as boxes, if there are any.
pub fn unprintable<'a>(lang: Lang, texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const NAMED: usize = 10;
    let font = Typeface::bold();
    let mut texts: Vec<String> = texts.into_iter().filter(|text| !font.can_draw(text)).map(str::to_owned).collect();
    texts.dedup();
    let count = texts.len();
    (count > 0).then(|| t!(lang, "cards-unprintable", names = lang.list_of(texts.into_iter().take(NAMED), count)))
}

/// Everything that a PDF of these cards takes from its user.
pub fn texts<'a>(series: &'a Series, cards: &'a [PaperCard]) -> impl Iterator<Item = &'a str> {
    std::iter::once(series.title.as_str()).chain(cards.iter().filter_map(|paper| paper.holder.as_deref()))
}
