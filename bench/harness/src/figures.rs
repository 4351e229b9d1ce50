//! Named numbers, and their quantiles.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

#[derive(Default)]
pub struct Figures(pub Vec<(String, f64)>);

impl Figures {
    pub fn with(mut self, name: impl Into<String>, value: f64) -> Self {
        self.0.push((name.into(), value));
        self
    }

    /// NaN if there is none, which meets no target.
    pub fn get(&self, name: &str) -> f64 {
        self.find(name).unwrap_or(f64::NAN)
    }

    /// Of each figure that the first run has, over the runs that have it.
    pub fn medians(runs: &[Self]) -> Self {
        let median = |name: &str| quantile(runs.iter().filter_map(|run| run.find(name)).collect(), 0.5);
        Self(runs.iter().take(1).flat_map(|run| &run.0).map(|(name, _)| (name.clone(), median(name))).collect())
    }

    fn find(&self, name: &str) -> Option<f64> {
        self.0.iter().find(|(known, _)| known == name).map(|&(_, value)| value)
    }
}

impl Serialize for Figures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Counts are written as integers.
        let number = |value: f64| match rounded(value) {
            whole if whole.fract() == 0.0 => serde_json::Value::from(whole as i64),
            other => other.into(),
        };
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, number(*value))))
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(name, value)| writeln!(f, "  {name:<28}{:>10}", rounded(*value)))
    }
}

/// By nearest rank, so it is always a value that was measured.
pub fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    let rank = (values.len() as f64 * share).ceil() as usize;
    values.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

pub fn ms(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_go_by_nearest_rank() {
        let values: Vec<f64> = (1..=200).rev().map(f64::from).collect();
        assert_eq!([0.5, 0.99, 1.0].map(|share| quantile(values.clone(), share)), [100.0, 198.0, 200.0]);
        assert!(quantile(Vec::new(), 0.5).is_nan());
    }

    #[test]
    fn a_median_is_of_the_runs_that_have_the_figure() {
        let run = |a| Figures::default().with("a", a);
        let medians = Figures::medians(&[run(9.0).with("b", 1.234), run(1.0), run(2.0)]);
        assert_eq!(serde_json::to_string(&medians).unwrap(), r#"{"a":2,"b":1.23}"#);
    }
}
