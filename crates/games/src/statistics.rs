//! How far to trust a figure that came from a sample.

/// Of the mean of `count` numbers with this sum and this sum of squares; 0 for fewer than two.
pub(crate) fn standard_error(count: u64, sum: u128, squares: u128) -> f64 {
    if count < 2 {
        return 0.0;
    }
    let count = count as f64;
    ((squares as f64 - (sum as f64).powi(2) / count).max(0.0) / (count - 1.0) / count).sqrt()
}
