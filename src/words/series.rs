//! What the command and the pages say about a series of paper cards.

use games::Participant;
use games::cards::Format;
use hall::{CardRanges, CardSet, Series};

use super::balls::column_rule;
use super::deck::stock_name;
use super::numbered;
use crate::words::Lang;

const RANGES_NAMED: usize = 12;

/// Such as "300 cartones de 75 bolas".
pub fn size_in_words(lang: Lang, series: &Series, count: u32) -> String {
    t!(lang, "cards-size", count = count, format = stock_name(lang, &series.stock()))
}

/// What some typed numbers were understood as: "51 cartones: del 1 al 50 y 60".
pub fn numbers_in_words(lang: Lang, numbers: &CardRanges) -> String {
    let parts = numbers.ranges().iter().take(RANGES_NAMED).map(|range| match (*range.start(), *range.end()) {
        (first, last) if first == last => t!(lang, "cards-number", number = first.to_string()),
        (first, last) => t!(lang, "cards-range", first = first.to_string(), last = last.to_string()),
    });
    t!(lang, "cards-understood", count = numbers.count(), numbers = lang.list_of(parts, numbers.ranges().len()))
}

/// How much any two cards of a set can resemble each other.
pub fn rule_in_words(lang: Lang, series: &Series, set: CardSet) -> String {
    if set.count() == 1 {
        return numbered(lang, Participant::Paper(set.first)) + ".";
    }
    let rule = match series.column_rule(set) {
        Some(rule) => column_rule(lang, rule),
        None if series.format == Format::Balls90 => t!(lang, "cards-rule-strips"),
        None if series.deck.is_some() => t!(lang, "cards-rule-deck"),
        None => t!(lang, "cards-rule-different"),
    };
    t!(lang, "cards-set", numbers = set.numbers().to_string(), rule = rule)
}
