//! A choice of card numbers, written as in a print dialogue.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize, Serializer};

use super::{MAX_CARDS, spelling};
use crate::{Problem, Result};

/// At least one card number: `1-120, 135`. Kept in ascending order, with whatever touches or overlaps joined.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct CardRanges(Vec<RangeInclusive<u32>>);

impl CardRanges {
    const MAX_PARTS: usize = 250;

    pub fn ranges(&self) -> &[RangeInclusive<u32>] {
        &self.0
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.0.iter().cloned().flatten()
    }

    pub fn contains(&self, number: u32) -> bool {
        self.0.iter().any(|range| range.contains(&number))
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|range| range.end() - range.start() + 1).sum()
    }

    pub fn one(number: u32) -> Self {
        Self::between(number, number)
    }

    /// `None` for no numbers, or for more ranges than can be read back.
    pub fn of(numbers: impl IntoIterator<Item = u32>) -> Option<Self> {
        let joined = Self::joining(numbers.into_iter().map(|number| (number, number)).collect());
        joined.ok().filter(|joined| joined.0.len() <= Self::MAX_PARTS)
    }

    /// `first` is at least 1, and at most `last`.
    pub(super) fn between(first: u32, last: u32) -> Self {
        Self(vec![first..=last])
    }
}

impl fmt::Display for CardRanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |range: &RangeInclusive<u32>| match range.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        f.write_str(&self.0.iter().map(written).collect::<Vec<_>>().join(", "))
    }
}

impl CardRanges {
    /// Reads numbers and ranges as people write them, for a series of `count` cards.
    ///
    /// A comma or a space before three digits may end a number or group its thousands. Both readings are tried, and
    /// where both make sense in this series, neither is taken.
    pub fn read(typed: &str, count: u32) -> Result<Self> {
        let plain = spelling::plain(typed);
        let Some((grouped, text)) = spelling::with_thousands_joined(&plain) else { return Self::listed(&plain) };
        let fits = |ranges: &Self| ranges.0.last().is_some_and(|last| *last.end() <= count);
        match (Self::listed(&plain), Self::listed(&grouped)) {
            (Ok(_), Err(_)) if spelling::is_forced(&plain) => Err(Problem::RangeAmbiguous { text }),
            (Ok(_), grouped) if spelling::is_forced(&plain) => grouped,
            (Ok(_), Ok(grouped)) if fits(&grouped) => Err(Problem::RangeAmbiguous { text }),
            (Err(_), Ok(grouped)) => Ok(grouped),
            (listed, _) => listed,
        }
    }

    /// From the first and last number of each part, in any order.
    pub(super) fn joining(mut parts: Vec<(u32, u32)>) -> Result<Self> {
        parts.sort_unstable();
        let mut joined: Vec<RangeInclusive<u32>> = Vec::new();
        for (first, last) in parts {
            match joined.last_mut() {
                Some(before) if first <= before.end() + 1 => *before = *before.start()..=last.max(*before.end()),
                _ => joined.push(first..=last),
            }
        }
        if joined.is_empty() { Err(Problem::RangesEmpty) } else { Ok(Self(joined)) }
    }

    /// Reads a text in which every comma and space ends a number.
    fn listed(plain: &str) -> Result<Self> {
        let parts = spelling::parts(plain).take(Self::MAX_PARTS + 1).map(range).collect::<Result<Vec<_>>>()?;
        if parts.len() > Self::MAX_PARTS {
            return Err(Problem::RangesTooMany { max: Self::MAX_PARTS });
        }
        Self::joining(parts)
    }
}

fn range(part: &str) -> Result<(u32, u32)> {
    let text = || part.chars().take(20).collect();
    let number = |written: &str| {
        let digits = spelling::digits(written).ok_or_else(|| Problem::RangeUnreadable { text: text() })?;
        let number = digits.parse().ok().filter(|number| (1..=MAX_CARDS).contains(number));
        number.ok_or_else(|| Problem::RangeOutOfBounds { text: text(), max: MAX_CARDS })
    };
    let (first, last) = part.split_once('-').unwrap_or((part, part));
    let (first, last) = (number(first)?, number(last)?);
    if first <= last { Ok((first, last)) } else { Err(Problem::RangeBackwards { text: text() }) }
}

impl Serialize for CardRanges {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl TryFrom<String> for CardRanges {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::listed(&text).map_err(|_| "not a list of card numbers")
    }
}
