//! What perfect play is worth on a board without hints.

use serde::{Deserialize, Serialize};

use crate::Refusal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PerfectPlay {
    /// The mean number of moves that one player needs to clear the board.
    pub solitaire_turns: f64,
    /// By how many pairs, on average, the first of two players leads at the end.
    pub first_player_lead: f64,
}

impl PerfectPlay {
    pub const MAX_PAIRS: usize = 50;

    /// A position is the number of pairs left and how many of them have one cell known.
    pub fn of(pairs: usize) -> Result<Self, Refusal> {
        if !(1..=Self::MAX_PAIRS).contains(&pairs) {
            return Err(Refusal::PairCount { max: Self::MAX_PAIRS });
        }
        let mut values = vec![vec![Self::default(); pairs + 2]; pairs + 1];
        for left in 1..=pairs {
            values[left][left] = Self { solitaire_turns: left as f64, first_player_lead: left as f64 };
            for known in (0..left).rev() {
                values[left][known] = Self::position(left, known, &values[left - 1], &values[left]);
            }
        }
        Ok(values[pairs][0])
    }

    /// `fewer` and `same` hold the positions with one pair fewer and with as many, by their known cells.
    fn position(left: usize, known: usize, fewer: &[Self], same: &[Self]) -> Self {
        let unknown = (2 * left - known) as f64;
        // The first cell matches a known one, or is new.
        let (old, after_old) = (known as f64 / unknown, fewer[known.saturating_sub(1)]);
        // After a new one, a second unknown cell matches it, gives away a known cell's partner, or is new too.
        let (lucky, gift) = (1.0 / (unknown - 1.0), known as f64 / (unknown - 1.0));
        let (miss, after_pair, after_miss) = (1.0 - lucky - gift, fewer[known], same[known + 2]);

        let turns = gift + (lucky + gift) * after_pair.solitaire_turns + miss * after_miss.solitaire_turns;
        let two_unknown = (lucky - gift) * (1.0 + after_pair.first_player_lead) - miss * after_miss.first_player_lead;
        // Turning a known cell on purpose shows the rival less, and turning two of them passes.
        let after_new = if known >= 1 { two_unknown.max(-same[known + 1].first_player_lead) } else { two_unknown };
        let lead = old * (1.0 + after_old.first_player_lead) + (1.0 - old) * after_new;
        Self {
            solitaire_turns: 1.0 + old * after_old.solitaire_turns + (1.0 - old) * turns,
            first_player_lead: if known >= 2 { lead.max(0.0) } else { lead },
        }
    }
}
