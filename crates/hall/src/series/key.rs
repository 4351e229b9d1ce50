//! A card's key, which puts that card on a phone: `42-K7M4-QXD`.

use rusqlite::Connection;
use sha2::{Digest, Sha256};

use super::{MAX_CARDS, SeriesId};
use crate::storage::rows;
use crate::{Problem, Result, Store, Token};

/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Of five bits each.
const LETTERS: usize = 7;

/// All the keys of one series.
#[derive(Clone)]
pub struct Keys(pub(super) Token);

impl Keys {
    pub fn of(&self, number: u32) -> String {
        let secret = self.secret(number);
        format!("{number}-{}-{}", &secret[..4], &secret[4..])
    }

    /// The number of the card whose key this is, typed in either case, with any punctuation or none.
    pub fn read(&self, typed: &str) -> Result<u32> {
        let as_printed = |c: char| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let plain: String = typed.chars().filter(char::is_ascii_alphanumeric).take(40).map(as_printed).collect();
        let (number, secret) = plain.split_at(plain.len().saturating_sub(LETTERS));
        let number = number.parse().ok().filter(|number| (1..=MAX_CARDS).contains(number));
        number
            .filter(|&number| Token::presented(&self.secret(number)) == Token::presented(secret))
            .ok_or(Problem::WrongKey)
    }

    fn secret(&self, number: u32) -> String {
        let digest = Sha256::new().chain_update(self.0.expose()).chain_update(number.to_be_bytes()).finalize();
        digest[..LETTERS].iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
    }
}

impl Store {
    pub async fn keys(&self, series: SeriesId) -> Result<Keys> {
        self.read(move |db| keys_in(db, series)).await
    }
}

pub(super) fn keys_in(db: &Connection, series: SeriesId) -> Result<Keys> {
    let found =
        rows(db, "SELECT secret FROM series WHERE id = ?", [series.0], |row| Ok(row.get::<_, String>(0)?))?.pop();
    found
        .map(|secret| Keys(Token::presented(&secret)))
        .ok_or_else(|| Problem::NoSuchSeries { series: series.to_string() })
}
