//! How many balls a round takes, and how often it ends in a tie.
//!
//! ```
//! use games::bingo::{Pattern, odds};
//! use games::cards::{Format};
//!
//! let length = odds::length(Format::Balls75, Pattern::Line, 100)?;
//! assert!((length.mean - 16.1519).abs() < 1e-4);
//! assert!(length.quantile(0.1) < 16 && length.quantile(0.9) > 16);
//! # Ok::<(), games::Refusal>(())
//! ```

mod exact;
mod sample;

use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::Refusal;
use crate::cards::Format;
use sample::Sample;

/// More cards than a hall can hold, on screens and on paper together. No more are simulated or verified.
pub const MAX_CARDS: usize = 250_000;

/// The number of balls to the first winner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Length {
    pub mean: f64,
    /// At index *n*, the chance of a winner within *n* balls.
    pub cdf: Vec<f64>,
    #[serde(flatten)]
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "method", rename_all = "snake_case")]
pub enum Method {
    /// For independent cards.
    Exact,
    /// With the sets of cards that the game deals. The error is the mean's.
    Simulated { games: u64, standard_error: f64 },
}

/// How often more than one card completes on the winning ball. Always simulated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tie {
    pub chance: f64,
    pub standard_error: f64,
    pub games: u64,
}

/// Exact for any number of 75-ball cards and for one card of the other formats; otherwise simulated.
pub fn length(format: Format, pattern: Pattern, cards: usize) -> Result<Length, Refusal> {
    let ways = pattern.ways(format)?;
    let (cdf, method) = match (format, cards) {
        (Format::Balls75, 1..) => (exact::many_cards(&ways, cards), Method::Exact),
        (_, 1) => (exact::one_card(format, &ways), Method::Exact),
        _ => {
            let sample = Sample::play(format, &ways, check_cards(cards)?);
            (sample.cdf(), Method::Simulated { games: sample.games(), standard_error: sample.standard_error() })
        }
    };
    Ok(Length { mean: cdf.iter().map(|won| 1.0 - won).sum(), cdf, method })
}

/// For planning a night, in microseconds: the balls within which a tenth of rounds end, the mean, and nine tenths. It
/// takes the cards to win independently, which sharing one draw makes untrue by up to a ball or two.
pub fn rough_length(format: Format, pattern: Pattern, cards: usize) -> Result<[f64; 3], Refusal> {
    let one_card = exact::one_card(format, &pattern.ways(format)?);
    let unwon: Vec<f64> = one_card.iter().map(|won| (1.0 - won).powf(cards as f64)).collect();
    let within = |share: f64| unwon.iter().filter(|&&unwon| 1.0 - unwon < share).count() as f64;
    Ok([within(0.1), unwon.iter().sum(), within(0.9)])
}

/// The same question always gets the same answer: the simulation's seed is fixed.
pub fn tie(format: Format, pattern: Pattern, cards: usize) -> Result<Tie, Refusal> {
    let sample = Sample::play(format, &pattern.ways(format)?, check_cards(cards)?);
    let games = sample.games();
    let chance = sample.ties as f64 / games as f64;
    Ok(Tie { chance, standard_error: (chance * (1.0 - chance) / games as f64).sqrt(), games })
}

/// The mean number of balls and the chance of a tie, from one small simulation: enough for a sentence, and quick.
pub fn length_and_tie(format: Format, pattern: Pattern, cards: usize) -> Result<(f64, f64), Refusal> {
    let sample = Sample::play_at_most(Sample::FEW_BATCHES, format, &pattern.ways(format)?, check_cards(cards)?);
    Ok((sample.cdf().iter().map(|won| 1.0 - won).sum(), sample.ties as f64 / sample.games() as f64))
}

impl Length {
    /// The fewest balls within which that `share` of rounds have a winner: 0.1 and 0.9 give a likely range.
    pub fn quantile(&self, share: f64) -> usize {
        self.cdf.iter().position(|&won| won > 0.0 && won >= share).unwrap_or(self.cdf.len().saturating_sub(1))
    }
}

pub(crate) fn check_cards(cards: usize) -> Result<usize, Refusal> {
    if (1..=MAX_CARDS).contains(&cards) { Ok(cards) } else { Err(Refusal::CardCount { max: MAX_CARDS }) }
}
