//! Receipts and finished rounds in words, for the commands and the pages alike.

use games::receipt::Summary;
use games::{Fingerprint, Participant, Public, with_game};
use hall::Presentation;

use super::{Figure, InWords, Lang, game_name, numbered, printable};

/// Without the fingerprint from the screen, a receipt can only agree with itself.
pub fn verdict(lang: Lang, summary: &Summary) -> String {
    t!(lang, if summary.fingerprint_compared { "verify-sound" } else { "verify-consistent" })
}

/// What a sound receipt says, to be compared with what the room saw.
pub fn receipt(lang: Lang, summary: &Summary) -> Vec<Figure> {
    let mut figures = vec![Figure::new(t!(lang, "review-game"), game_name(lang, summary.game))];
    figures.extend(seal(lang, summary.fingerprint, &summary.phrase));
    figures.push(Figure::new(t!(lang, "review-seats"), lang.number(summary.seats as u64)));
    figures.extend(outcome(lang, &summary.outcome, &Presentation::default(), |holder| numbered(lang, holder)));
    figures
}

/// What a sound receipt still leaves open.
pub fn caveats(lang: Lang, summary: &Summary) -> Vec<String> {
    let caveats = [
        (!summary.fingerprint_compared, "verify-not-compared"),
        (summary.abandoned, "verify-abandoned"),
        (summary.real_drum, "verify-real-drum"),
        (true, "verify-compare"),
    ];
    caveats.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| t!(lang, id)).collect()
}

/// What fixed a round's chance.
pub fn seal(lang: Lang, fingerprint: Fingerprint, phrase: &str) -> [Figure; 2] {
    /// Far more than a host can type: only a forged receipt has more.
    const SHOWN: usize = 500;
    let text: String = phrase.chars().take(SHOWN).chain(phrase.chars().nth(SHOWN).map(|_| '…')).collect();
    let quoted = t!(lang, "review-phrase-text", length = text.len(), text = printable(&text));
    [
        Figure::new(t!(lang, "review-fingerprint"), fingerprint.to_string()),
        Figure::new(t!(lang, "review-phrase"), quoted),
    ]
}

/// How a round ended, or how far it got.
pub fn outcome(
    lang: Lang,
    game: &Public,
    presentation: &Presentation,
    name: impl Fn(Participant) -> String,
) -> Vec<Figure> {
    with_game!(game, |G, Public(game)| G::outcome(lang, game, presentation, &name))
}
