//! A round as the host plans it.

use std::ops::Not;
use std::sync::Arc;

use games::{Kind, Options, Pool};
use serde::{Deserialize, Serialize};

use crate::{Deck, Label, PictureId, Problem, Result, SeriesId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub options: Options,
    #[serde(default, rename = "dressing")]
    pub presentation: Presentation,
    #[serde(default)]
    pub pace: Pace,
    /// Whoever has won anything earlier in the night sits it out.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub without_winners: bool,
}

/// How a round is shown and spoken. It is no part of the rules, so it stays out of the receipt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Presentation {
    /// For each stage of Bingo, or each amount on Deal's board. Any may be empty or missing.
    pub prizes: Vec<Label>,
    /// For each of `prizes`, as far as any has one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub backing: Vec<Backing>,
    /// Of the tickets numbered from 1, where a list of names is drawn from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<Label>,
    /// Empty for `$`.
    pub currency: Label,
    pub calling: Calling,
    pub high_contrast: bool,
    /// What the numbers stand for, if they are a deck's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<Arc<Deck>>,
    /// Of the printed cards in play. The table fills it in when it deals.
    pub series: Option<SeriesId>,
}

/// What is shown with a prize's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Backing {
    pub photo: Option<PictureId>,
    pub sponsor: Label,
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
        Self {
            options: options.into(),
            presentation: Presentation::default(),
            pace: Pace::Manual,
            without_winners: false,
        }
    }

    /// What a new table, or a new round, starts with.
    pub fn usual(game: Kind) -> Self {
        Self { pace: if game.is_paced() { Pace::USUAL } else { Pace::Manual }, ..Self::new(game.usual_options()) }
    }

    pub fn with_deck(self, deck: Option<Arc<Deck>>) -> Self {
        Self { presentation: Presentation { deck, ..self.presentation }, ..self }
    }

    pub fn check(&self) -> Result<()> {
        self.pace.check()?;
        // Printed cards belong to the table, which adds them when it deals, so a plan may not bring its own.
        if self.options.clone().with_pool(Pool::default()) != self.options {
            return Err(Problem::Malformed);
        }
        if self.options.faces() != self.presentation.deck.as_ref().map(|deck| deck.for_rules()) {
            return Err(Problem::Malformed);
        }
        if self.presentation.names.len() > Presentation::MAX_NAMES {
            return Err(Problem::TooManyNames { max: Presentation::MAX_NAMES });
        }
        Ok(self.options.check()?)
    }

    /// Whether who may play it depends on who has won before.
    pub(super) fn looks_back(&self) -> bool {
        self.without_winners || self.options.intake().bars_own_winners
    }
}

impl Presentation {
    pub const MAX_NAMES: usize = 1000;

    pub fn name_of_ticket(&self, number: u32) -> Option<&str> {
        self.names.get((number as usize).checked_sub(1)?).map(|name| &**name)
    }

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
