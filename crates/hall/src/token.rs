//! Secrets from the operating system.

use games::{Chance, Secret, Stream};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A bearer's secret: the host's key, or what a phone holds its seats by.
#[derive(Clone, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    pub fn fresh() -> Self {
        Self(hex::encode(&fresh_secret().0[..16]))
    }

    /// Whatever a client presented.
    pub fn presented(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    /// What is stored in its place.
    pub(crate) fn digest(&self) -> String {
        hex::encode(&Sha256::digest(&self.0)[..16])
    }
}

/// Compares digests, so the time taken says nothing about how much of a guess was right.
impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        self.digest() == other.digest()
    }
}

impl std::fmt::Debug for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Token(…)")
    }
}

pub(crate) fn fresh_secret() -> Secret {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system supplies random bytes");
    Secret(bytes)
}

/// For lots that belong to no round.
pub(crate) fn fresh_stream() -> Stream {
    Chance::new(&fresh_secret(), "", "").stream("lot")
}

/// Digits alone spell nothing rude in any language and bring up a phone's number pad. 0, 1 and 6 are left out,
/// since they pass for letters or for an 8.
pub(crate) fn fresh_digits(length: usize) -> String {
    const DIGITS: [char; 7] = ['2', '3', '4', '5', '7', '8', '9'];
    let mut stream = fresh_stream();
    (0..length).map(|_| DIGITS[stream.below(DIGITS.len())]).collect()
}
