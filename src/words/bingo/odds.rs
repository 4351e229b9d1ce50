//! How long a round of Bingo takes, in words.

use games::Refusal;
use games::bingo::Pattern;
use games::bingo::odds::{self, Length, Method, Tie};
use games::cards::Format;

use super::pattern_name;
use crate::words::deck::{grid_name, stock_name};
use crate::words::odds::percent;
use crate::words::{Figure, Lang};

/// The first and last ball of the middle eight rounds in ten.
pub fn likely_range(length: &Length) -> (usize, usize) {
    (length.quantile(0.1), length.quantile(0.9))
}

/// At index *n*, the chance that the first winner comes on ball *n*.
pub fn chances(length: &Length) -> Vec<f64> {
    length.cdf.iter().scan(0.0, |before, &by_now| Some((by_now - std::mem::replace(before, by_now)).max(0.0))).collect()
}

/// "Línea, con 100 cartones de 75 bolas".
pub fn question(lang: Lang, format: Format, pattern: Pattern, cards: usize) -> String {
    t!(
        lang,
        "odds-bingo-question",
        pattern = pattern_name(lang, pattern),
        cards = cards,
        format = stock_name(lang, &format.into())
    )
}

/// What a host should know of a deck before printing it.
#[derive(Clone, Copy)]
pub struct Forecast {
    format: Format,
    cards: usize,
    /// The mean number of calls to a line, and to a full card.
    calls: [f64; 2],
    /// The chance that each is a tie.
    ties: [f64; 2],
}

impl Forecast {
    /// From this chance up, a tie is what the host should expect.
    const USUAL_TIE: f64 = 0.6;

    /// It simulates, and may take a second.
    pub fn of(format: Format, cards: usize) -> Result<Self, Refusal> {
        let [line, full] = [Pattern::Line, Pattern::Full].map(|pattern| odds::length_and_tie(format, pattern, cards));
        let both = [line?, full?];
        Ok(Self { format, cards, calls: both.map(|(calls, _)| calls), ties: both.map(|(_, tie)| tie) })
    }

    pub fn length(self, lang: Lang) -> String {
        let ([line, full], grid) =
            (self.calls.map(f64::round), grid_name(lang, self.format.grid().unwrap_or_default()));
        t!(lang, "deck-forecast", cards = self.cards, grid = grid, line = line, full = full)
    }

    pub fn warning(self, lang: Lang) -> Option<String> {
        match self.ties.map(|tie| tie >= Self::USUAL_TIE) {
            _ if self.cards > 1 && usize::from(self.format.balls()) == self.format.numbers() => {
                Some(t!(lang, "deck-all-win"))
            }
            [false, false] => None,
            [true, _] => Some(t!(
                lang,
                "deck-many-win",
                pattern = pattern_name(lang, Pattern::Line),
                chance = percent(lang, self.ties[0], 0)
            )),
            [_, true] => Some(t!(
                lang,
                "deck-many-win",
                pattern = pattern_name(lang, Pattern::Full),
                chance = percent(lang, self.ties[1], 0)
            )),
        }
    }
}

pub fn figures(lang: Lang, length: &Length, tie: Option<&Tie>) -> Vec<Figure> {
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
