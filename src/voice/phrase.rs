//! One thing for the caller to say, and about how long that takes.

use games::cards::{Ball, Format};
use hall::Nicknames;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::words::balls::nickname;
use crate::words::{Lang, Language};

/// What the voice says of a ball. A request can choose nothing else, so no words from outside reach the synthesiser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Phrase {
    pub language: Language,
    pub ball: Ball,
    /// The number digit by digit, in place of its letter and nickname.
    #[serde(default)]
    pub digits: bool,
    #[serde(default)]
    pub length: Length,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    /// The letter, the number and the nickname.
    #[default]
    Full,
    /// No nickname.
    Short,
    /// No nickname, and faster.
    Quick,
    /// The number alone, as fast as can be understood.
    Bare,
}

impl Length {
    pub fn words_a_minute(self) -> u32 {
        match self {
            Self::Full | Self::Short => 150,
            Self::Quick => 200,
            Self::Bare => 380,
        }
    }
}

impl Phrase {
    /// The ball that is called to try a voice.
    pub const SAMPLE: Ball = Ball(22);

    pub fn new(language: Language, ball: Ball) -> Self {
        Self { language, ball, digits: false, length: Length::Full }
    }

    /// For a ball that is spoken outside any round: a format in which it has its letter, if it can have one.
    pub fn sample_format(ball: Ball) -> Format {
        if (1..=Format::Balls75.balls()).contains(&ball.0) { Format::Balls75 } else { Format::Balls90 }
    }

    /// "Ene, 33. ¡La edad de Cristo!" or "3, 3."
    pub fn words(self, format: Format, nicknames: &Nicknames) -> String {
        let Self { language, ball, digits, length } = self;
        if digits {
            return format!("{}, {}.", ball.0 / 10, ball.0 % 10);
        }
        let letter = format.letter(ball).filter(|_| length != Length::Bare);
        let letter = letter.map(|letter| t!(Lang::from(language), "caller-letter", letter = letter.to_string()) + ",");
        let parts = [letter, Some(format!("{ball}.")), self.nickname(nicknames)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// How long it may take to say. The figures are espeak-ng's for its slowest ball, and other voices are about as fast.
    pub(super) fn milliseconds(self, nicknames: &Nicknames) -> u32 {
        let number = match self.length {
            _ if self.digits => 1300,
            Length::Full | Length::Short => 1900,
            Length::Quick => 1400,
            Length::Bare => 650,
        };
        // A digit is a whole word.
        let letters = |words: String| words.chars().map(|c| if c.is_ascii_digit() { 7 } else { 1 }).sum::<u32>();
        number + self.nickname(nicknames).map_or(0, |words| 250 + 65 * letters(words))
    }

    /// As `voice.js` takes it.
    pub fn script(self, format: Format, nicknames: &Nicknames) -> Value {
        json!({
            "language": self.language.code(),
            "ball": self.ball,
            "digits": self.digits,
            "length": self.length,
            "wordsAMinute": self.length.words_a_minute(),
            "words": self.words(format, nicknames),
        })
    }

    fn nickname(self, nicknames: &Nicknames) -> Option<String> {
        let has_one = self.length == Length::Full && !self.digits;
        has_one.then(|| nickname(self.language.into(), nicknames, self.ball)).flatten()
    }
}
