//! An event's printed cards, as its table knows them.

use std::collections::HashMap;

use games::cards::{Card, Format};
use games::{Kind, Participant};
use serde::{Deserialize, Serialize};

use crate::{CardRanges, Name, Problem, SeriesId};

/// The register in a few figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paper {
    pub series: SeriesId,
    pub format: Format,
    pub count: u32,
    pub sold: u32,
    /// Those that can win, unless there are none or they are too scattered to list.
    pub numbers: Option<CardRanges>,
}

impl Paper {
    /// Why a round of another format cannot be played with it.
    pub fn misfit(&self) -> Problem {
        match self.format {
            Format::Deck(..) => Problem::PaperOtherDeck,
            format => Problem::PaperOtherFormat { balls: format.balls() },
        }
    }
}

/// What a round is dealt from. It is read just before each deal, so the register is never out of date.
#[derive(Default)]
pub(crate) struct Supply {
    pub series: Option<SeriesId>,
    /// In ascending order.
    pub cards: Vec<SuppliedCard>,
    /// `None` if the round was not thought to need them.
    pub earlier: Option<Vec<EarlierWin>>,
}

pub(crate) struct SuppliedCard {
    pub number: u32,
    pub card: Card,
    pub holder: Option<String>,
    /// The end of the buyer's phone number, which tells namesakes apart however it was written.
    pub phone: Option<String>,
    pub is_sold: bool,
}

pub(crate) struct EarlierWin {
    pub game: Kind,
    pub winner: Participant,
    pub name: Option<String>,
    pub series: Option<SeriesId>,
}

/// Tells the holders of cards apart by their names, and namesakes by their phones. A card with no phone goes with the
/// first of its name that has one.
#[derive(Default)]
pub(crate) struct Namesakes(HashMap<String, HashMap<String, usize>>);

impl Namesakes {
    /// The name's key, and which of its bearers this is, counted from 0.
    pub fn person(&mut self, name: &str, phone: Option<&str>) -> (String, usize) {
        let key = Name::key_of(name);
        let namesake = phone.map_or(0, |phone| {
            let phones = self.0.entry(key.clone()).or_default();
            let next = phones.len();
            *phones.entry(phone.to_owned()).or_insert(next)
        });
        (key, namesake)
    }
}
