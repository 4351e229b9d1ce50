//! The decks that come with the program, which are the files in `decks/`.

use std::borrow::Cow;

use super::{Deck, Tongue};

#[derive(rust_embed::Embed)]
#[folder = "../../decks"]
struct Files;

/// Its file's name. It leads every list.
pub const LOTERIA: &str = "loteria";

/// By its path within `decks/`.
pub fn built_in_file(path: &str) -> Option<Cow<'static, [u8]>> {
    Files::get(path).map(|file| file.data)
}

/// Those that are written for hosts who speak this language, each with its file's name.
pub(super) fn all(language: Tongue) -> Vec<(String, Deck)> {
    let read = |path: Cow<str>| {
        let name = path.strip_prefix(&format!("{language}/"))?.strip_suffix(".json")?.to_owned();
        Some((name, serde_json::from_slice(&built_in_file(&path)?).ok()?))
    };
    let mut decks: Vec<(String, Deck)> = Files::iter().filter_map(read).collect();
    decks.sort_by_key(|(name, _)| (name != LOTERIA, name.clone()));
    decks
}

pub(super) fn in_every_language() -> impl Iterator<Item = (String, Deck)> {
    Tongue::ALL.into_iter().flat_map(all)
}

pub(super) fn is_file_name(name: &str) -> bool {
    Files::iter().any(|path| path.ends_with(&format!("/{name}.json")))
}

impl Deck {
    /// By its file's name.
    pub fn built_in(name: &str, language: Tongue) -> Option<Self> {
        all(language).into_iter().find(|(file, _)| file == name).map(|(_, deck)| deck)
    }
}
