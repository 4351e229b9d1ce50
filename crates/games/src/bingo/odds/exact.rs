//! The exact chance of a winner within each number of balls, by inclusion and exclusion over a pattern's ways.

use crate::cards::{Cells, Format};

/// A column has had from 0 to 15 of its balls, and a set of cells needs from 0 to 5 of them.
const DRAWN: usize = 16;
const NEEDED: usize = 6;
const FIRST_COLUMN: Cells = 0b00001_00001_00001_00001_00001;

pub(super) fn one_card(format: Format, ways: &[Cells]) -> Vec<f64> {
    let balls = usize::from(format.balls());
    let mut signs = [0.0; Cells::BITS as usize];
    unions(ways).for_each(|(cells, sign)| signs[format.numbers_in(cells)] += sign);
    let terms = || signs.iter().enumerate().filter(|&(_, &sign)| sign != 0.0);
    rising((0..=balls).map(|drawn| terms().map(|(needed, sign)| sign * all_drawn(needed, drawn, balls)).sum()))
}

/// For independent 75-ball cards. They share one draw, so their wins are not independent; but they are once it is
/// known how many balls each column has had. This sums over all 16⁵ such counts.
pub(super) fn many_cards(ways: &[Cells], cards: usize) -> Vec<f64> {
    let mut terms = vec![0.0; NEEDED.pow(5)];
    for (cells, sign) in unions(ways) {
        let needed = |column: usize| Format::Balls75.numbers_in(cells & FIRST_COLUMN << column);
        terms[(0..5).fold(0, |index, column| index * NEEDED + needed(column))] += sign;
    }
    let mut sum = Sum {
        cards: cards as f64,
        covers: std::array::from_fn(|drawn| std::array::from_fn(|needed| all_drawn(needed, drawn, 15))),
        choices: std::array::from_fn(|drawn| all_drawn(drawn, drawn, 15).recip().round()),
        draws: [0.0; 76],
        winning: [0.0; 76],
    };
    sum.over_columns(&terms, 0, 1.0);
    rising(sum.winning.iter().zip(sum.draws).map(|(winning, draws)| winning / draws))
}

struct Sum {
    cards: f64,
    /// By the balls that a column has had: the chance that they cover so many cells, and how many sets they can be.
    covers: [[f64; NEEDED]; DRAWN],
    choices: [f64; DRAWN],
    /// By the balls called: how many sets they can be, and the same weighted by the chance of a winner.
    draws: [f64; 76],
    winning: [f64; 76],
}

impl Sum {
    /// `terms` holds a coefficient for each count of cells needed in the columns that are not yet fixed.
    fn over_columns(&mut self, terms: &[f64], balls: usize, draws: f64) {
        if let [one_card] = *terms {
            self.draws[balls] += draws;
            if one_card > 0.0 {
                // 1 − (1 − p)^cards, keeping its digits when p is tiny.
                self.winning[balls] -= draws * (self.cards * (-one_card.min(1.0)).ln_1p()).exp_m1();
            }
            return;
        }
        let mut rest = vec![0.0; terms.len() / NEEDED];
        for drawn in 0..DRAWN {
            let stride = rest.len();
            for (index, term) in rest.iter_mut().enumerate() {
                *term = (0..NEEDED).map(|needed| terms[needed * stride + index] * self.covers[drawn][needed]).sum();
            }
            self.over_columns(&rest, balls + drawn, draws * self.choices[drawn]);
        }
    }
}

/// The cells of every non-empty set of ways, with its sign.
fn unions(ways: &[Cells]) -> impl Iterator<Item = (Cells, f64)> {
    (1..1_u32 << ways.len()).map(move |set| {
        let chosen = (0..).zip(ways).filter(|(index, _)| set >> index & 1 == 1);
        (chosen.fold(0, |cells, (_, way)| cells | way), if set.count_ones() % 2 == 1 { 1.0 } else { -1.0 })
    })
}

/// The chance that `needed` given balls are all among the first `drawn` of `balls`.
fn all_drawn(needed: usize, drawn: usize, balls: usize) -> f64 {
    (0..needed).map(|found| drawn.saturating_sub(found) as f64 / (balls - found) as f64).product()
}

/// Keeps rounding from making a chance fall, or pass 1.
fn rising(chances: impl Iterator<Item = f64>) -> Vec<f64> {
    let highest_yet = |highest: &mut f64, chance: f64| {
        if chance > *highest {
            *highest = chance.min(1.0);
        }
        Some(*highest)
    };
    chances.scan(0.0, highest_yet).collect()
}
