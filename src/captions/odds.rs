//! Odds and simulations in words, for the commands and the pages alike.

use std::cmp::Ordering;

use games::Money;
use games::bingo::odds::{Length, Method, Tie};
use games::bingo::{Format, Pattern};
use games::deal::Advice;
use games::memory::PerfectPlay;

use super::Figure;
use super::bingo::pattern_name;
use crate::lang::Lang;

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
    let favoured = match lead.total_cmp(&0.0) {
        Ordering::Greater => "first",
        Ordering::Less => "second",
        Ordering::Equal => "neither",
    };
    vec![
        Figure::new(t!(lang, "odds-solitaire"), lang.decimal(play.solitaire_turns, 2))
            .note(t!(lang, "odds-solitaire-note")),
        Figure::new(t!(lang, "odds-lead"), signed(lang, lead, 4)).note(t!(lang, "odds-lead-note", favoured = favoured)),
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
