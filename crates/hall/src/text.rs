//! What people type, checked once on its way in.

use std::ops::Deref;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Problem, Result};

/// In a name's key, an ñ is an n and this.
pub(crate) const TILDE: char = '\u{303}';

/// A person's name, as typed but for the space around it.
#[derive(Clone, Debug, Display, PartialEq, Eq)]
pub struct Name(String);

/// The name on a paper card. It may be longer than a player's, since a school's lists give every name in full.
#[derive(Clone, Debug, Display, PartialEq, Eq)]
pub struct HolderName(String);

/// One line of a host's own words, of up to `N` characters. It may be empty.
#[derive(Clone, Debug, Default, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Line<const N: usize>(String);

/// A prize, a credit, a phrase.
pub type Label = Line<80>;

/// An ID number in its one spelling. It has no `Debug` or `Display`, so it cannot end up in a log.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Cedula(String);

impl Name {
    pub const MAX: usize = 40;

    pub fn new(typed: &str) -> Result<Self> {
        checked_name(typed, Self::MAX).map(Self)
    }

    /// Equal for names that count as the same.
    pub fn key(&self) -> String {
        Self::key_of(&self.0)
    }

    /// Drops case, accents, spare spaces and invisible characters, but keeps `ñ`, which is a letter of its own.
    pub fn key_of(text: &str) -> String {
        let mut key = String::new();
        // Down, up and down again folds every case: `ẞ`, `ß` and `SS` all end as `ss`.
        for c in text.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase) {
            if (c == TILDE && key.ends_with('n')) || !(is_accent(c) || is_invisible(c)) {
                key.push(c);
            }
        }
        key.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The key with no ñ either, which not every keyboard or file system has.
    pub fn plain_key_of(name: &str) -> String {
        Self::key_of(name).replace(TILDE, "")
    }
}

impl HolderName {
    pub const MAX: usize = 80;

    pub fn new(typed: &str) -> Result<Self> {
        checked_name(typed, Self::MAX).map(Self)
    }
}

fn checked_name(typed: &str, max: usize) -> Result<String> {
    let name: String = typed.trim().nfc().take(max + 1).collect();
    if name.chars().count() > max {
        return Err(Problem::NameTooLong { max });
    }
    if name.chars().any(|c| steers_text(c) || c == '<' || c == '>') {
        return Err(Problem::NameCharacters);
    }
    if Name::key_of(&name).is_empty() { Err(Problem::NameEmpty) } else { Ok(name) }
}

impl<const N: usize> Line<N> {
    pub const MAX: usize = N;

    pub fn new(typed: &str) -> Result<Self> {
        let label: String = typed.trim().nfc().take(Self::MAX + 1).collect();
        match label {
            _ if label.chars().count() > Self::MAX => Err(Problem::TextTooLong { max: Self::MAX }),
            _ if label.chars().any(steers_text) => Err(Problem::TextCharacters),
            _ => Ok(Self(label)),
        }
    }
}

impl<const N: usize> TryFrom<String> for Line<N> {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).map_err(|_| "not one short line of text")
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Deref for HolderName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const N: usize> Deref for Line<N> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Cedula {
    const MAX: usize = 20;
    /// What people write before the number, in this order: the document's name, and then "N.º".
    const LABELS: [&[&str]; 2] =
        [&["CEDULADEIDENTIDAD", "CEDULA", "CI", "CC", "DNI", "RUT", "RUN"], &["NUMERO", "NRO", "NO"]];

    /// `None` for an empty field. Punctuation, leading zeros, a label such as `C.I.` and
    /// Venezuela's `V` make no difference; other letters do.
    pub fn new(typed: &str) -> Result<Option<Self>> {
        if typed.trim().is_empty() {
            return Ok(None);
        }
        let separates = |c: char| c.is_whitespace() || is_invisible(c) || ".,-‐–—/:#".contains(c);
        let plain: String = typed.nfkc().filter(|&c| !separates(c)).take(3 * Self::MAX).collect();
        let plain = plain.to_ascii_uppercase().replace("éDULA", "EDULA").replace("ÉDULA", "EDULA").replace("N°", "NO");
        let plain = Self::LABELS
            .iter()
            .fold(&*plain, |rest, labels| labels.iter().find_map(|label| rest.strip_prefix(label)).unwrap_or(rest));
        if plain.len() > Self::MAX || !plain.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(Problem::CedulaUnreadable);
        }
        let (letters, number) = plain.split_at(plain.find(|c: char| c.is_ascii_digit()).unwrap_or(plain.len()));
        let number = number.trim_start_matches('0');
        if !number.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(Problem::CedulaUnreadable);
        }
        Ok(Some(Self(format!("{}{number}", if letters == "V" { "" } else { letters }))))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Whether a stored cédula is this one. Some were stored with their label, as `CI12345678`.
    pub fn is(&self, stored: &str) -> bool {
        stored == self.0 || Self::new(stored).is_ok_and(|stored| stored.as_ref() == Some(self))
    }

    /// The last three characters at most, and never more than half.
    pub fn mask(stored: &str) -> String {
        let length = stored.chars().count();
        "•••••".chars().chain(stored.chars().skip(length - (length / 2).min(3))).collect()
    }
}

/// Control codes, line breaks and direction overrides, which could command a terminal or scramble a page.
pub fn steers_text(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// In scripts such as Devanagari a combining mark is a vowel, so only the general diacritics count.
fn is_accent(c: char) -> bool {
    is_combining_mark(c) && matches!(c, '\u{300}'..='\u{36f}')
}

/// Unicode's default-ignorable characters, and Braille's blank.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(c, '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{fff0}'..='\u{fffb}')
        || matches!(c, '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
