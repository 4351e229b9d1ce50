//! Balls and sets of cards in words.

use games::cards::{Ball, ColumnRule, Format};
use hall::Nicknames;

use super::Lang;

pub fn ball_name(format: Format, ball: Ball) -> String {
    format.letter(ball).map_or_else(|| ball.to_string(), |letter| format!("{letter} {ball}"))
}

/// As a caller shouts it.
pub fn nickname(lang: Lang, nicknames: &Nicknames, ball: Ball) -> Option<String> {
    if nicknames.off {
        return None;
    }
    let nickname = nicknames.own(lang.code(), ball).map_or_else(|| usual_nickname(lang, ball), str::to_owned);
    let mut letters = nickname.chars();
    let capitalised: String = letters.next()?.to_uppercase().chain(letters).collect();
    let punctuated = nickname.ends_with(['!', '?', '.', '…']) || nickname.starts_with(['¡', '¿']);
    Some(if punctuated { capitalised } else { t!(lang, "bingo-shout", words = capitalised) })
}

/// Empty for a ball that has none.
pub fn usual_nickname(lang: Lang, ball: Ball) -> String {
    lang.optional(&format!("nickname-{ball}")).unwrap_or_default()
}

/// What a set of cards is promised to share at most.
pub fn column_rule(lang: Lang, rule: ColumnRule) -> String {
    match rule {
        ColumnRule::TwoNumbers => t!(lang, "bingo-rule-numbers", count = 2),
        ColumnRule::ThreeNumbers => t!(lang, "bingo-rule-numbers", count = 3),
        ColumnRule::FourNumbers => t!(lang, "bingo-rule-numbers", count = 4),
        ColumnRule::OneColumn => t!(lang, "bingo-rule-column"),
    }
}

/// "Sin las columnas I, N y G", if any are left out.
pub fn left_out(lang: Lang, columns: &[usize]) -> Option<String> {
    let letters: Vec<String> =
        columns.iter().filter_map(|&column| Format::LETTERS.get(column)).map(char::to_string).collect();
    (!letters.is_empty()).then(|| t!(lang, "bingo-left-out", count = letters.len(), letters = lang.list(&letters)))
}

/// What was put right among a real drum's balls.
pub fn correction(lang: Lang, name: impl Fn(Ball) -> String, removed: Option<Ball>, added: Option<Ball>) -> String {
    match (removed, added) {
        (Some(wrong), Some(right)) => t!(lang, "correction-replaced", wrong = name(wrong), right = name(right)),
        (None, Some(ball)) => t!(lang, "correction-inserted", ball = name(ball)),
        (_, None) => t!(lang, "correction-taken-back", ball = removed.map(name)),
    }
}
