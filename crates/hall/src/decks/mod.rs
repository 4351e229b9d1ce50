//! Decks: what the numbers of a round stand for. A round or a series keeps a whole copy of its own, so that editing or
//! erasing a deck changes no printed card or record.

mod built_in;
mod face;
mod recordings;
mod shelf;

use std::sync::Arc;

use games::cards::{Ball, Faces, Format, Grid};
use games::{Fingerprint, Refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use built_in::{LOTERIA, built_in_file};
pub use face::{Clue, Colour, Face, Illustration, Tongue};
pub use recordings::Saying;
pub use shelf::{DeckId, DeckKey, OwnDeck, Writer};

use crate::{Label, Line, Name, Problem, Result};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    pub name: Label,
    /// Of the faces, and of the clues if theirs is another.
    pub language: Tongue,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue_language: Option<Tongue>,
    /// That of the cards. In a deck as it is offered, the usual one.
    pub grid: Grid,
    /// What a winner shouts, if not "¡Bingo!".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shout: Option<Line<20>>,
    pub faces: Vec<Face>,
}

impl Deck {
    /// What the rules know of it. Clues, verses and colours are on no card, so a change to them leaves cards good.
    pub fn for_rules(&self) -> Faces {
        let printed: Vec<_> = self.faces.iter().map(|face| (&face.text, &face.picture)).collect();
        Faces { digest: digest(&printed), count: self.faces.len().try_into().unwrap_or(u8::MAX) }
    }

    pub fn format(&self) -> Result<Format, Refusal> {
        Format::of_deck(self.for_rules(), self.grid)
    }

    /// Changes with anything in it but its grid, so that a form which is out of date chooses no deck by mistake.
    pub fn edition(&self) -> String {
        hex::encode(digest(&(&self.name, self.language, self.clue_language, &self.faces)))
    }

    pub fn on(&self, grid: Grid) -> Arc<Self> {
        Arc::new(Self { grid, ..self.clone() })
    }

    pub fn face(&self, ball: Ball) -> Option<&Face> {
        self.faces.get(usize::from(ball.0).checked_sub(1)?)
    }

    /// The one clue that a round uses for a face. Its fingerprint chooses, which every screen and the report have.
    pub fn clue(&self, ball: Ball, round: Fingerprint) -> Option<&Clue> {
        let clues = &self.face(ball)?.clues;
        clues.get(u64::from_be_bytes(digest(&(round, ball))).checked_rem(clues.len() as u64)? as usize)
    }

    pub fn has_clues(&self) -> bool {
        self.faces.iter().any(|face| !face.clues.is_empty())
    }

    /// Whether its faces are known by their numbers too, as lotería's are.
    pub fn is_numbered(&self) -> bool {
        self.faces.iter().any(|face| face.colour.is_some())
    }

    /// Faces that are typed by their texts, with commas between them, as the numbers that the rules read.
    pub(crate) fn as_numbers(&self, typed: &str) -> Result<String> {
        let pieces: Vec<&str> = match self.find(typed) {
            Some(_) => vec![typed],
            None if typed.contains(char::is_alphabetic) => typed.split([',', ';']).collect(),
            None => typed.split([',', ';', ' ']).collect(),
        };
        let number = |piece: &str| match self.find(piece) {
            Some(index) => Ok((index + 1).to_string()),
            None if self.is_numbered() && piece.parse::<u8>().is_ok() => Ok(piece.to_owned()),
            None => Err(Problem::NoSuchFace { text: piece.chars().take(Label::MAX).collect() }),
        };
        let numbers = pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).map(number);
        Ok(numbers.collect::<Result<Vec<_>>>()?.join(" "))
    }

    /// The only face with this text: exactly, or else whatever its case and accents, or else after its article.
    fn find(&self, typed: &str) -> Option<usize> {
        let (typed, key) = (typed.trim(), Name::key_of(typed));
        let only = |matches: &dyn Fn(&str) -> bool| {
            let mut found = self.faces.iter().enumerate().filter(|(_, face)| !key.is_empty() && matches(&face.text));
            found.next().filter(|_| found.next().is_none()).map(|(index, _)| index)
        };
        only(&|text| text == typed)
            .or_else(|| only(&|text| Name::key_of(text) == key))
            .or_else(|| only(&|text| Name::key_of(text).split_once(' ').is_some_and(|(_, noun)| noun == key)))
    }
}

fn digest(value: &impl Serialize) -> [u8; 8] {
    let digest = Sha256::digest(serde_json::to_vec(value).unwrap_or_default());
    std::array::from_fn(|index| digest[index])
}
