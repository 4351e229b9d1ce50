//! Receipts and finished rounds in words, for the commands and the pages alike.

use games::bingo::{Ball, Holder};
use games::memory::News;
use games::receipt::Summary;
use games::{Fingerprint, Public, knockout};

use super::bingo::pattern_name;
use super::{Figure, game_name, numbered};
use crate::lang::{Lang, printable};

/// Without the fingerprint from the screen, a receipt can only agree with itself.
pub fn verdict(lang: Lang, summary: &Summary) -> String {
    t!(lang, if summary.fingerprint_compared { "verify-sound" } else { "verify-consistent" })
}

/// What a sound receipt says, to be compared with what the room saw.
pub fn receipt(lang: Lang, summary: &Summary) -> Vec<Figure> {
    let mut figures = vec![Figure::new(t!(lang, "review-game"), game_name(lang, summary.game))];
    figures.extend(seal(lang, summary.fingerprint, &summary.phrase));
    figures.push(Figure::new(t!(lang, "review-seats"), lang.number(summary.seats as u64)));
    figures.extend(outcome(lang, &summary.outcome, "$", |holder| numbered(lang, holder)));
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
pub fn outcome(lang: Lang, game: &Public, currency: &str, name: impl Fn(Holder) -> String) -> Vec<Figure> {
    let (seat_name, money) = (|seat| name(Holder::Seat(seat)), |amount| lang.money(amount, currency));
    let figure = |id: &str, value: String| Figure::new(t!(lang, id), value);
    let series = |id: &str, items: Vec<String>| (!items.is_empty()).then(|| figure(id, items.join(" · ")));
    match game {
        Public::Memory(game) => {
            let result = match game.news {
                News::Ended { winner: Some(seat) } => Some(figure("review-winner", seat_name(seat))),
                News::Ended { winner: None } => Some(figure("review-winner", t!(lang, "review-draw"))),
                _ => None,
            };
            let scores = game.scores.iter().map(|score| format!("{}: {}", seat_name(score.seat), score.points));
            let digits: Vec<String> =
                game.faces.iter().map(|face| face.digit().map_or("?".to_owned(), |digit| digit.to_string())).collect();
            let rows = digits.chunks(game.size.columns().into()).map(|row| row.join("\u{a0}"));
            let details = [series("records-points", scores.collect()), series("review-board", rows.collect())];
            result.into_iter().chain(details.into_iter().flatten()).collect()
        }
        Public::Deal(game) => {
            let mut figures = vec![figure("review-contestant", seat_name(game.contestant))];
            if let Some((outcome, own)) = game.outcome.zip(game.own) {
                let answer = t!(lang, if outcome.dealt { "deal-yes" } else { "deal-no" });
                figures.push(figure("review-winnings", money(outcome.winnings())).note(answer));
                figures.push(Figure::new(t!(lang, "review-own-case", case = own.0), money(outcome.held.amount)));
            }
            figures.extend(series("deal-offers-so-far", game.offers.iter().map(|offer| money(offer.amount)).collect()));
            figures
        }
        Public::Bingo(game) => {
            let stages = game.stages.iter().zip(&game.winners).map(|(&pattern, winners)| {
                let names = lang.list_of(winners.holders.iter().map(|&holder| name(holder)), winners.count);
                let won = t!(lang, "review-stage", count = winners.count, names = names, ball = winners.on_ball);
                Figure::new(pattern_name(lang, pattern), won)
            });
            stages.chain(series("bingo-called", game.called.iter().map(Ball::to_string).collect())).collect()
        }
        Public::Knockout(game) => match game.phase {
            knockout::Phase::Revealed { winner: Some(seat), .. } => vec![figure("review-winner", seat_name(seat))],
            _ => Vec::new(),
        },
    }
}
