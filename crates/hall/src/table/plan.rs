//! A round as the host plans it.

use games::bingo::{self, Format, Pattern};
use games::{Kind, Options, deal, memory};
use serde::{Deserialize, Serialize};

use crate::{Label, Problem, Result, SeriesId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub options: Options,
    #[serde(default)]
    pub dressing: Dressing,
    #[serde(default)]
    pub pace: Pace,
}

/// The host's own words for a round. They are no part of its rules, so they stay out of its receipt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dressing {
    /// For each stage of Bingo, or each amount on Deal's board. Any may be empty or missing.
    pub prizes: Vec<Label>,
    /// Empty for `$`.
    pub currency: Label,
    pub calling: Calling,
    pub high_contrast: bool,
    /// Of the printed cards in play. The table fills it in when it deals.
    pub series: Option<SeriesId>,
}

/// How each ball is spoken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Calling {
    pub twice: bool,
    pub digits: bool,
    pub both_languages: bool,
}

/// How Bingo's balls come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// One on each key press.
    #[default]
    Manual,
    Seconds(u32),
}

impl Plan {
    const MAX_ROUNDS: usize = 50;

    pub fn new(options: impl Into<Options>) -> Self {
        Self { options: options.into(), dressing: Dressing::default(), pace: Pace::Manual }
    }

    /// What a new table, or a new round, starts with.
    pub fn usual(game: Kind) -> Self {
        match game {
            Kind::Memory => Self::new(memory::Options::CLASSIC),
            Kind::Deal | Kind::Knockout => Self::new(deal::Options::classic()),
            Kind::Bingo => Self::usual_bingo(Format::default()),
        }
    }

    pub fn usual_bingo(format: Format) -> Self {
        Self { pace: Pace::Seconds(7), ..Self::new(bingo::Options { format, ..bingo::Options::default() }) }
    }

    /// Few numbers, slowly and clearly, and nobody loses for being slow to call.
    pub fn care_home() -> Self {
        let (format, stages) = (Format::Balls30, vec![Pattern::Line, Pattern::Full]);
        let calling = Calling { twice: true, ..Calling::default() };
        Self {
            options: bingo::Options { format, stages, late_claims: true, ..bingo::Options::default() }.into(),
            dressing: Dressing { calling, high_contrast: true, ..Dressing::default() },
            pace: Pace::Seconds(20),
        }
    }

    pub fn check(&self) -> Result<()> {
        self.pace.check()?;
        match &self.options {
            Options::Deal(options) => Ok(options.check()?),
            // Printed cards belong to the table, which adds them when it deals.
            Options::Bingo(options) if !options.paper.is_empty() => Err(Problem::Malformed),
            Options::Bingo(options) => Ok(options.check()?),
            Options::Memory(_) | Options::Knockout(_) => Ok(()),
        }
    }

    pub(crate) fn check_all(programme: &[Self]) -> Result<()> {
        if programme.len() > Self::MAX_ROUNDS {
            return Err(Problem::ProgrammeTooLong { max: Self::MAX_ROUNDS });
        }
        programme.iter().try_for_each(Self::check)
    }
}

impl Dressing {
    pub fn prize(&self, index: usize) -> Option<&str> {
        self.prizes.get(index).map(|prize| &**prize).filter(|prize| !prize.is_empty())
    }

    pub fn currency(&self) -> &str {
        if self.currency.is_empty() { "$" } else { &self.currency }
    }
}

impl Pace {
    pub const MIN_SECONDS: u32 = 1;
    pub const MAX_SECONDS: u32 = 60;

    pub fn check(self) -> Result<()> {
        match self {
            Self::Manual | Self::Seconds(Self::MIN_SECONDS..=Self::MAX_SECONDS) => Ok(()),
            Self::Seconds(_) => Err(Problem::PaceOutOfRange { min: Self::MIN_SECONDS, max: Self::MAX_SECONDS }),
        }
    }
}
