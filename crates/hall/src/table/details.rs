//! What a host says of an event, for its cards, screens and report.

use serde::{Deserialize, Serialize};

use crate::{Label, PictureId, Problem, Result};

/// Each is printed as it was typed, and any may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub date: Label,
    pub place: Label,
    pub price: Label,
    pub logo: Option<PictureId>,
    pub sponsors: Vec<Sponsor>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sponsor {
    pub name: Label,
    pub logo: Option<PictureId>,
}

/// What a card carries besides its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Printing {
    pub details: bool,
    pub stub: bool,
    pub key: bool,
}

impl Details {
    pub const MAX_SPONSORS: usize = 12;

    pub(super) fn check(&self) -> Result<()> {
        match &self.sponsors {
            all if all.len() > Self::MAX_SPONSORS => Err(Problem::TooManySponsors { max: Self::MAX_SPONSORS }),
            all if all.iter().any(|sponsor| sponsor.name.is_empty()) => Err(Problem::SponsorUnnamed),
            _ => Ok(()),
        }
    }
}

impl Default for Printing {
    fn default() -> Self {
        Self { details: true, stub: false, key: false }
    }
}
