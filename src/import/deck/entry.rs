//! One line of a list, and how a picture is written in it.

use hall::{Face, Illustration, Line};

use crate::illustrations::{self, Piece};
use crate::words::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub clue: Option<String>,
    /// Its text, with an emoji or a reference such as `[imagen 3]` for its picture.
    pub face: String,
}

/// What a reference may be called.
const ATTACHMENT_WORDS: [&str; 4] = ["foto", "photo", "imagen", "picture"];

impl Entry {
    pub fn new(line: usize, clue: Option<&str>, face: &str) -> Self {
        Self { line, clue: clue.map(tidy), face: tidy(face) }
    }

    /// To the attachment with this number.
    pub fn reference(lang: Lang, number: usize) -> String {
        format!("[{} {number}]", t!(lang, "deck-attachment"))
    }

    /// Its picture as it is written, if that has no text beside it.
    pub fn lone_picture(&self) -> Option<&str> {
        Some(split_picture(&self.face)).filter(|(text, _)| text.is_empty()).map(|(_, picture)| picture)
    }

    pub fn picture(&self, attachments: &[Face]) -> Option<Illustration> {
        let written = Some(split_picture(&self.face).1).filter(|written| !written.is_empty())?;
        match attachment_number(written) {
            Some(number) => attachments.get(number.checked_sub(1)?)?.picture.clone(),
            None => Line::new(written).ok().map(Illustration::Art),
        }
    }

    pub(super) fn sides(&self) -> (Option<&str>, &str) {
        (self.clue.as_deref(), &self.face)
    }

    /// The picture stays on the card.
    pub(super) fn swapped(&self) -> Self {
        match (split_picture(&self.face), &self.clue) {
            ((text, picture), Some(clue)) if !text.is_empty() => {
                Self::new(self.line, Some(&text), &format!("{clue} {picture}"))
            }
            ((_, picture), Some(clue)) if attachment_number(picture).is_none() => {
                Self::new(self.line, Some(picture), clue)
            }
            _ => self.clone(),
        }
    }

    /// One for each of its clues.
    pub(super) fn of_face(face: &Face, attachments: &mut Vec<Face>, lang: Lang) -> Vec<Self> {
        let attached = Face { text: Line::default(), clues: Vec::new(), ..face.clone() };
        let is_plain = face.verse.is_empty() && face.colour.is_none();
        let picture = match &face.picture {
            None if is_plain => String::new(),
            Some(Illustration::Art(art)) if is_plain && illustrations::is_emoji(art) => art.to_string(),
            _ => {
                if !attachments.contains(&attached) {
                    attachments.push(attached.clone());
                }
                Self::reference(lang, attachments.iter().take_while(|other| **other != attached).count() + 1)
            }
        };
        let line = |clue: Option<&str>| Self::new(0, clue, &format!("{} {picture}", face.text));
        if face.clues.is_empty() { vec![line(None)] } else { face.clues.iter().map(|clue| line(Some(clue))).collect() }
    }
}

/// A side's text, and its picture as it is written: a reference, or its only emoji if that stands first or last.
pub(super) fn split_picture(side: &str) -> (String, &str) {
    let mut brackets = side.match_indices('[').filter_map(|(at, _)| Some(&side[at..=at + side[at..].find(']')?]));
    let pieces = illustrations::pieces(side);
    let picture = brackets.find(|text| attachment_number(text).is_some()).unwrap_or(match pieces[..] {
        [Piece::Emoji(emoji)] | [Piece::Emoji(emoji), Piece::Words(_)] | [Piece::Words(_), Piece::Emoji(emoji)] => {
            emoji
        }
        _ => "",
    });
    (tidy(&side.replacen(picture, " ", 1)), picture)
}

pub(super) fn has_attachment(side: &str) -> bool {
    attachment_number(split_picture(side).1).is_some()
}

pub(super) fn attachment_number(reference: &str) -> Option<usize> {
    let (word, number) = reference.strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    number.parse().ok().filter(|_| ATTACHMENT_WORDS.contains(&&*word.to_lowercase()))
}

/// With one space between words, and without the invisible marks that come with text from a web page.
fn tidy(text: &str) -> String {
    text.replace(['\u{feff}', '\u{200b}', '\u{ad}'], "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A clue and its answer, split at the last `=` so that a clue can be an equation. `<=`, `>=` and `!=` are signs of their own.
pub(super) fn at_equals(line: &str) -> Option<(&str, &str)> {
    let (at, _) = line.rmatch_indices('=').find(|&(at, _)| !line[..at].ends_with(['<', '>', '!']))?;
    let face = &line[at + 1..];
    Some((&line[..at], face.strip_prefix("> ").unwrap_or(face)))
}
