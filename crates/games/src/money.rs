//! Play money.

use std::iter::Sum;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// Whole cents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Money(pub u64);

impl Money {
    /// The most that a case may hold.
    pub const MAX: Self = Self::units(1_000_000_000);

    pub const fn units(units: u64) -> Self {
        Self(units * 100)
    }

    /// To the nearest cent; nothing for no amounts.
    pub fn mean(amounts: &[Self]) -> Self {
        let count = amounts.len().max(1) as u64;
        Self((amounts.iter().copied().sum::<Self>().0 + count / 2) / count)
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.fold(0, |total, amount| total.saturating_add(amount.0)))
    }
}

/// Reads an amount as either language writes it: `1.500`, `1,500.50`, `0,5`, `$ 20 000`.
/// Cents have at most two digits, so a separator before three digits can only group thousands.
impl FromStr for Money {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let unreadable = || Refusal::AmountUnreadable { text: text.trim().chars().take(40).collect() };
        let figure = text.trim_matches(|c: char| c.is_whitespace() || "$€£".contains(c));
        let (whole, point, cents) = match figure.rfind(['.', ',']) {
            Some(at) if (2..=3).contains(&(figure.len() - at)) => {
                (&figure[..at], figure[at..].chars().next(), &figure[at + 1..])
            }
            _ => (figure, None, "0"),
        };
        // One mark groups all the thousands, and it is not the one before the cents.
        let mark = whole.chars().find(|&c| (c == '.' || c == ',' || c.is_whitespace()) && Some(c) != point);
        let groups: Vec<&str> = whole.split(|c| Some(c) == mark).collect();
        let grouped_well = groups.len() == 1
            || (groups[0].len() <= 3 && !groups[0].starts_with('0') && groups[1..].iter().all(|g| g.len() == 3));
        let digits = |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        if !grouped_well || !groups.iter().chain([&cents]).all(digits) {
            return Err(unreadable());
        }
        match format!("{}{cents:0<2}", groups.concat()).parse() {
            Ok(cents) if Self(cents) <= Self::MAX => Ok(Self(cents)),
            _ => Err(Refusal::AmountTooLarge { max: Self::MAX.0 / 100 }),
        }
    }
}
