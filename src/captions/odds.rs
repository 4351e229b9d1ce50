//! Odds, simulations and receipts in words, for the commands and the pages alike.

use games::bingo::odds::{Length, Method, Tie};
use games::bingo::{Ball, Format, Holder, Pattern};
use games::deal::Advice;
use games::memory::{News, PerfectPlay};
use games::receipt::Summary;
use games::{Fingerprint, Money, Public, knockout};

use super::bingo::pattern_name;
use super::game_name;
use crate::lang::{Lang, printable};

/// One answer, such as "Bolas en promedio: 16,2".
pub struct Figure {
    pub label: String,
    pub value: String,
    /// How it was reached, or what to make of it.
    pub note: Option<String>,
}

impl Figure {
    pub fn new(label: String, value: String) -> Self {
        Self { label, value, note: None }
    }

    pub fn note(self, note: String) -> Self {
        Self { note: Some(note), ..self }
    }
}

/// The first and last ball of the middle eight rounds in ten.
pub fn likely_range(length: &Length) -> (usize, usize) {
    (length.quantile(0.1), length.quantile(0.9))
}

/// At index *n*, the chance that the first winner comes on ball *n*.
pub fn chances(length: &Length) -> Vec<f64> {
    length.cdf.iter().scan(0.0, |before, &by_now| Some((by_now - std::mem::replace(before, by_now)).max(0.0))).collect()
}

pub fn percent(lang: Lang, share: f64, places: usize) -> String {
    t!(lang, "percent", figure = lang.decimal(share * 100.0, places))
}

pub fn signed(lang: Lang, figure: f64, places: usize) -> String {
    let sign = if figure < 0.0 { "−" } else { "" };
    format!("{sign}{}", lang.decimal(figure.abs(), places))
}

/// "Línea, con 100 cartones de 75 bolas".
pub fn bingo_question(lang: Lang, format: Format, pattern: Pattern, cards: usize) -> String {
    t!(lang, "odds-bingo-question", pattern = pattern_name(lang, pattern), cards = cards, balls = format.balls())
}

pub fn bingo(lang: Lang, length: &Length, tie: Option<&Tie>) -> Vec<Figure> {
    let simulated = |games: u64, error: String| t!(lang, "odds-simulated", games = games, error = error);
    let method = match length.method {
        Method::Exact => t!(lang, "odds-exact"),
        Method::Simulated { games, standard_error } => simulated(games, lang.decimal(standard_error, 3)),
    };
    let (low, high) = likely_range(length);
    let mut figures = vec![
        Figure::new(t!(lang, "odds-mean-balls"), lang.decimal(length.mean, 2)).note(method),
        Figure::new(t!(lang, "odds-likely-balls"), t!(lang, "odds-range", low = low, high = high))
            .note(t!(lang, "odds-likely-note")),
    ];
    figures.extend(tie.map(|tie| {
        Figure::new(t!(lang, "odds-tie"), percent(lang, tie.chance, 1))
            .note(simulated(tie.games, percent(lang, tie.standard_error, 2)))
    }));
    figures
}

pub fn memory(lang: Lang, play: PerfectPlay) -> Vec<Figure> {
    // The recursion leaves a rounding error where the true lead is none.
    let lead = if play.first_player_lead.abs() < 1e-12 { 0.0 } else { play.first_player_lead };
    let favoured = [(lead > 0.0, "first"), (lead < 0.0, "second")].into_iter().find(|&(leads, _)| leads);
    vec![
        Figure::new(t!(lang, "odds-solitaire"), lang.decimal(play.solitaire_turns, 2))
            .note(t!(lang, "odds-solitaire-note")),
        Figure::new(t!(lang, "odds-lead"), signed(lang, lead, 4)).note(t!(
            lang,
            "odds-lead-note",
            favoured = favoured.map_or("neither", |(_, who)| who)
        )),
    ]
}

/// The position, before any opinion of it. The offer is `made`, or else only likely.
pub fn deal(lang: Lang, advice: &Advice, made: bool, currency: &str) -> Vec<Figure> {
    let offer = if made { "odds-offer" } else { "odds-likely-offer" };
    vec![
        Figure::new(t!(lang, "odds-mean-amount"), estimate(lang, advice.mean, currency)),
        Figure::new(t!(lang, offer), estimate(lang, advice.offer, currency)),
        Figure::new(t!(lang, "odds-case-beats"), percent(lang, advice.case_beats_offer, 0)),
    ]
}

/// What playing on is worth to each kind of player, and so their answer; or why it is too early to say.
pub fn play_on(lang: Lang, advice: &Advice, currency: &str) -> Result<[Figure; 3], String> {
    let worth = advice.play_on.ok_or_else(|| t!(lang, "odds-too-early", max = Advice::MAX_CLOSED))?;
    let opinion = |(player, sum): (&str, Money)| {
        let answer = if advice.offer >= sum { "deal-yes" } else { "deal-no" };
        Figure::new(t!(lang, format!("odds-{player}")), estimate(lang, sum, currency)).note(t!(lang, answer))
    };
    Ok([("cautious", worth.cautious), ("neutral", worth.neutral), ("bold", worth.bold)].map(opinion))
}

/// Cents are noise in a large mean.
pub fn estimate(lang: Lang, amount: Money, currency: &str) -> String {
    lang.money(if amount < Money::units(1000) { amount } else { Money::units((amount.0 + 50) / 100) }, currency)
}

/// A seat or a printed card without its name, as a receipt has it.
pub fn numbered(lang: Lang, holder: Holder) -> String {
    match holder {
        Holder::Seat(seat) => t!(lang, "seat-number", number = seat.0),
        Holder::Paper(number) => t!(lang, "paper-number", number = number.to_string()),
    }
}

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
                let mut names: Vec<String> = winners.holders.iter().map(|&holder| name(holder)).collect();
                if winners.count > names.len() {
                    names.push(t!(lang, "and-more", count = winners.count - names.len()));
                }
                let won =
                    t!(lang, "review-stage", count = winners.count, names = lang.list(&names), ball = winners.on_ball);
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
