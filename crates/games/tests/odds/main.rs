//! Odds, computer players, simulations and receipts.

mod adviser;
mod bingo_odds;
mod computers;
mod fairness;
mod memory_odds;
mod receipts;
mod simulations;
mod table;
mod vectors;

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}
