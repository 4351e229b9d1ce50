//! The banker's offer. It is all in integers, so that any machine and any verifier get the same cent.

use std::ops::RangeInclusive;

use crate::{Money, Stream};

/// Cases opened out of the 24 that a 26-case game opens, and the thousandths of the mean then offered.
/// All but the first are fitted to offers on the US show.
const SHARES: [(u64, u64); 10] =
    [(0, 0), (6, 138), (11, 275), (15, 384), (18, 530), (20, 648), (21, 769), (22, 891), (23, 927), (24, 992)];

/// Thousandths by which an offer is multiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mood(pub u64);

impl Mood {
    pub const EVEN: Self = Self(1000);
    pub const RANGE: RangeInclusive<u64> = 900..=1100;

    pub fn draw(stream: &mut Stream) -> Self {
        Self(Self::RANGE.start() + stream.below(Self::RANGE.count()) as u64)
    }
}

/// The offer when `closed` is what remains of a board of `cases`. The banker is told amounts, never places.
pub fn offer(closed: &[Money], cases: usize, mood: Mood) -> Money {
    let (Some(&lowest), Some(&highest)) = (closed.iter().min(), closed.iter().max()) else { return Money(0) };
    let total = u128::from(closed.iter().copied().sum::<Money>().0);
    let cents = total * u128::from(share(closed.len(), cases) * mood.0) / (closed.len() as u128 * 1_000_000);
    Money(sayable(u64::try_from(cents).unwrap_or(highest.0))).clamp(lowest, highest)
}

/// Thousandths of the mean, interpolated by how far the game has gone from no case opened to two left.
pub fn share(closed: usize, cases: usize) -> u64 {
    let to_open = cases.saturating_sub(2).max(1) as u64;
    // Progress in 24ths, multiplied by `to_open` to keep it whole.
    let progress = (cases.saturating_sub(closed) as u64).min(to_open) * 24;
    let next = SHARES.iter().position(|&(opened, _)| opened * to_open >= progress).unwrap_or(0).max(1);
    let ((from, low), (to, high)) = (SHARES[next - 1], SHARES[next]);
    low + (high - low) * (progress - from * to_open) / ((to - from) * to_open)
}

/// Two significant digits, halves rounded up: 8,100 rather than 8,137.62.
fn sayable(cents: u64) -> u64 {
    let unit = 10_u64.pow(cents.checked_ilog10().unwrap_or(0).saturating_sub(1));
    cents.saturating_add(unit / 2) / unit * unit
}
