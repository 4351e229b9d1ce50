//! A receipt as a file: written for people to keep, and read back however an editor saved it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use games::Fingerprint;
use games::receipt::{self, Failure, Receipt, Summary};

pub fn write(receipt: &Receipt) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(receipt)? + "\n")
}

/// `seen` is the fingerprint that was on screen. The largest receipts take seconds.
pub fn check(file: &[u8], seen: Option<Fingerprint>) -> Result<Summary, Failure> {
    if file.len() > Receipt::MAX_BYTES {
        return Err(Failure::TooLarge);
    }
    receipt::verify(&Receipt::parse(text(file).trim_end_matches(['\0', '\u{1a}']).as_bytes())?, seen)
}

/// JSON opens with an ASCII character, so a zero beside it gives UTF-16 away. A byte-order mark overrules the guess.
fn text(file: &[u8]) -> Cow<'_, str> {
    let guess: &Encoding = match file {
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ if str::from_utf8(file).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    guess.decode(file).0
}
