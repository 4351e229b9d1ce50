//! One face of a deck.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::{Label, Line, PictureId};

pub type Clue = Line<160>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Face {
    /// Empty if its picture stands alone.
    pub text: Label,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Illustration>,
    /// One of them is called in its place.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<Clue>,
    /// The lines that are shown with it, and said before its name.
    #[serde(skip_serializing_if = "Vec::is_empty", with = "lines")]
    pub verse: Vec<Label>,
    /// Of its ground, on a screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
}

/// Written as the picture's id, the drawing's file name, or the emoji itself.
#[derive(Clone, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Illustration {
    Photo(PictureId),
    /// One that comes with the program.
    Art(Line<40>),
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[display(rename_all = "lowercase")]
pub enum Colour {
    Night,
    Sky,
    Rose,
    Gold,
    Teal,
    Violet,
    Leaf,
    Coral,
}

/// A language that a deck can be spoken in. There are more of them than the hall is translated into.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[display(rename_all = "lowercase")]
pub enum Tongue {
    #[default]
    Es,
    En,
    Fr,
    Pt,
    It,
    De,
}

impl Tongue {
    pub const ALL: [Self; 6] = [Self::Es, Self::En, Self::Fr, Self::Pt, Self::It, Self::De];
}

impl Face {
    /// All that is said of it.
    pub fn sung(&self) -> String {
        let mut verse = self.verse.iter().map(|line| &**line).collect::<Vec<_>>().join(" ");
        verse.extend(verse.ends_with(char::is_alphanumeric).then_some('.'));
        format!("{verse} {}", self.text).trim().to_owned()
    }
}

/// A few lines as one text, which is easier to write by hand than a list.
mod lines {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Label;

    const MOST: usize = 4;

    pub fn serialize<S: Serializer>(lines: &[Label], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&lines.iter().map(|line| &**line).collect::<Vec<_>>().join("\n"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Label>, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.splitn(MOST, '\n').map(|line| line.to_owned().try_into().map_err(D::Error::custom)).collect()
    }
}
