//! All the chance in a round, derived from one secret so that anyone can deal it again.

use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Refusal;

/// The 32 bytes that fix a round. Whoever knows them knows every ball.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

/// What a screen may show of a secret: it commits the hall to it and gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(#[serde(with = "hex")] pub [u8; 16]);

/// A round's source of independent, labelled streams.
#[derive(Clone)]
pub struct Chance([u8; 32]);

/// The ChaCha20 keystream for one purpose, read as little-endian 32-bit words.
pub struct Stream(ChaCha20Rng);

impl Secret {
    /// A repeatable secret, for simulations and tests.
    pub fn from_seed(seed: &str) -> Self {
        Self(digest(&[b"kermes/seed/1", seed.as_bytes()]))
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let digest = digest(&[b"kermes/fingerprint/1", &self.0]);
        Fingerprint(std::array::from_fn(|index| digest[index]))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Secret({})", self.fingerprint())
    }
}

/// Eight groups of four digits, to be compared by eye.
impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<String> = self.0.chunks(2).map(hex::encode).collect();
        f.write_str(&groups.join(" "))
    }
}

/// Reads 32 hexadecimal digits in either case, however they are spaced.
impl FromStr for Fingerprint {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let digits: String = text.chars().filter(|&c| !c.is_whitespace() && c != '-').collect();
        hex::FromHex::from_hex(digits).map(Self).map_err(|_| Refusal::FingerprintUnreadable)
    }
}

impl Chance {
    /// `terms` is the exact text of the round's [`Terms`](crate::Terms), so other rules give another deal.
    pub fn new(secret: &Secret, phrase: &str, terms: &str) -> Self {
        Self(digest(&[b"kermes/round/1", &secret.0, phrase.as_bytes(), terms.as_bytes()]))
    }

    /// The same label always gives the same stream, from its start.
    pub fn stream(&self, label: &str) -> Stream {
        Stream(ChaCha20Rng::from_seed(digest(&[&self.0, label.as_bytes()])))
    }
}

impl Stream {
    /// A number in `0..bound`, each equally likely; 0 when there is nothing to choose from.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).unwrap_or(u32::MAX).max(1);
        loop {
            let word = self.0.next_u32();
            let number = word % bound;
            // The last, incomplete run of `bound` words would favour small numbers.
            if (word - number).checked_add(bound - 1).is_some() {
                return number as usize;
            }
        }
    }

    /// Fisher–Yates. It is written here because a library's may change, and receipts depend on every swap.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.draw(items, items.len());
    }

    /// The first `count` steps of [`shuffle`](Self::shuffle): a sample without replacement, in random order.
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        for index in 0..count.min(items.len().saturating_sub(1)) {
            items.swap(index, index + self.below(items.len() - index));
        }
        &items[..count]
    }
}

/// SHA-256 of the parts, each behind its length, so that no two lists hash alike.
fn digest(parts: &[&[u8]]) -> [u8; 32] {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u32).to_be_bytes());
        hash.update(part);
    }
    hash.finalize().into()
}
