//! A round as the host plans it.

use games::{Kind, Options};
use serde::{Deserialize, Serialize};

use crate::{Label, Problem, Result, SeriesId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub options: Options,
    #[serde(default, rename = "dressing")]
    pub presentation: Presentation,
    #[serde(default)]
    pub pace: Pace,
}

/// How a round is shown and spoken. It is no part of the rules, so it stays out of the receipt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Presentation {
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

/// How the balls come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// One on each key press.
    #[default]
    Manual,
    Seconds(u32),
}

impl Plan {
    pub fn new(options: impl Into<Options>) -> Self {
        Self { options: options.into(), presentation: Presentation::default(), pace: Pace::Manual }
    }

    /// What a new table, or a new round, starts with.
    pub fn usual(game: Kind) -> Self {
        Self { pace: if game.is_paced() { Pace::USUAL } else { Pace::Manual }, ..Self::new(game.usual_options()) }
    }

    pub fn check(&self) -> Result<()> {
        self.pace.check()?;
        // Printed cards belong to the table, which adds them when it deals, so a plan may not bring its own.
        if !self.options.clone().replace_paper(Vec::new()).is_empty() {
            return Err(Problem::Malformed);
        }
        Ok(self.options.check()?)
    }
}

impl Presentation {
    pub fn prize(&self, index: usize) -> Option<&str> {
        self.prizes.get(index).map(|prize| &**prize).filter(|prize| !prize.is_empty())
    }

    pub fn currency(&self) -> &str {
        if self.currency.is_empty() { "$" } else { &self.currency }
    }
}

impl Pace {
    pub const USUAL: Self = Self::Seconds(7);
    pub const MIN_SECONDS: u32 = 1;
    pub const MAX_SECONDS: u32 = 60;

    pub fn check(self) -> Result<()> {
        match self {
            Self::Manual | Self::Seconds(Self::MIN_SECONDS..=Self::MAX_SECONDS) => Ok(()),
            Self::Seconds(_) => Err(Problem::PaceOutOfRange { min: Self::MIN_SECONDS, max: Self::MAX_SECONDS }),
        }
    }
}
