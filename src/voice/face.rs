//! What is said for a deck's face, or for its clue, in the deck's own language.

use games::LastBall;
use hall::{Pace, Saying, Tongue};
use serde_json::{Value, json};

use super::Length;
use super::call::BREATH_MS;
use crate::illustrations::without_emoji;
use crate::words::Scene;

/// About what espeak-ng takes, pauses included.
const MS_A_LETTER: u32 = 75;

pub struct FaceCall {
    /// By which the host's recording of it is found.
    pub saying: Saying,
    pub language: Tongue,
    pub words: String,
    times: usize,
}

impl FaceCall {
    /// To end before the next face comes, it is said once only, and then without its verse.
    pub fn of(scene: Scene) -> Option<Self> {
        let (deck, labels, LastBall { ball, is_hidden, .. }) =
            (scene.deck()?, scene.labels(), scene.round.game.last_ball()?);
        let fits = |words: &str, times: u32| match scene.table.pace {
            Pace::Seconds(seconds) if !scene.table.paused => {
                times * (BREATH_MS + MS_A_LETTER * words.chars().count() as u32) <= seconds * 1000
            }
            _ => true,
        };
        let face = deck.face(ball)?;
        let (saying, language, words) = match labels.clue(ball).filter(|_| is_hidden) {
            Some(clue) => (deck.saying_of_clue(clue), deck.clue_language.unwrap_or(deck.language), clue.to_string()),
            None if face.verse.is_empty() || !fits(&face.sung(), 1) => {
                (deck.saying_of_face(face), deck.language, labels.short(ball))
            }
            None => (deck.saying_of_face(face), deck.language, face.sung()),
        };
        let times = if scene.round.presentation.calling.twice && fits(&words, 2) { 2 } else { 1 };
        Some(Self { saying, language, words: in_speech(&words, language), times })
    }

    /// As `voice.js` takes it.
    pub fn script(&self) -> Vec<Value> {
        let length = Length::Full;
        vec![
            json!({ "language": self.language, "length": length, "wordsAMinute": length.words_a_minute(), "words": self.words });
            self.times
        ]
    }
}

/// Voices pass over a sum's signs, or give them their typographic names.
fn in_speech(text: &str, language: Tongue) -> String {
    let words = match language {
        Tongue::Es => ["más", "menos", "por", "entre"],
        Tongue::En => ["plus", "minus", "times", "divided by"],
        Tongue::Fr => ["plus", "moins", "fois", "divisé par"],
        Tongue::Pt => ["mais", "menos", "vezes", "dividido por"],
        Tongue::It => ["più", "meno", "per", "diviso"],
        Tongue::De => ["plus", "minus", "mal", "geteilt durch"],
    };
    let letters: Vec<char> = without_emoji(text).chars().collect();
    let is_digit = |beside: Option<&char>| beside.is_some_and(char::is_ascii_digit);
    let spoken = letters.iter().enumerate().map(|(at, letter)| {
        let (before, after) =
            (letters[..at].iter().rfind(|c| **c != ' '), letters[at + 1..].iter().find(|c| **c != ' '));
        let sign = ["+", "-−", "×x*", "÷"].iter().position(|signs| signs.contains(*letter));
        sign.filter(|_| is_digit(before) && is_digit(after))
            .map_or(letter.to_string(), |sign| format!(" {} ", words[sign]))
    });
    spoken.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn signs_between_numbers_are_said_as_words_and_emoji_are_not_said() {
    assert_eq!(in_speech("7 × 8", Tongue::Es), "7 por 8");
    assert_eq!(in_speech("9-2+3x4", Tongue::En), "9 minus 2 plus 3 times 4");
    assert_eq!(in_speech("🐶 el t-rex", Tongue::Es), "el t-rex");
}
