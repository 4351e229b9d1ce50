//! Pictures by the words for them, from `decks/pictures.tsv`.

use std::sync::LazyLock;

use hall::{Name, Tongue};

/// Those of the file's columns.
const LANGUAGES: [Tongue; 2] = [Tongue::Es, Tongue::En];
const ARTICLES: [&str; 10] = ["el", "la", "los", "las", "un", "una", "the", "a", "an", "to"];

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let file = hall::built_in_file("pictures.tsv").unwrap_or_default();
    let entries = |line: &str| {
        let (emoji, columns) = line.split_once('\t').unwrap_or_default();
        let words = LANGUAGES.into_iter().zip(columns.split('\t')).flat_map(|(language, words)| {
            words.split(", ").map(move |word| Entry {
                emoji: emoji.into(),
                language,
                word: word.into(),
                key: Name::key_of(word),
            })
        });
        words.collect::<Vec<_>>()
    };
    String::from_utf8_lossy(&file).lines().flat_map(entries).collect()
});

struct Entry {
    emoji: String,
    language: Tongue,
    word: String,
    key: String,
}

/// The picture of a word, with or without its article or its plural.
pub fn picture_of(text: &str, language: Tongue) -> Option<&'static str> {
    let word = without_article(text);
    let singulars = [Some(&*word), word.strip_suffix('s'), word.strip_suffix("es")];
    let entries = || ENTRIES.iter().filter(|entry| entry.language == language);
    // "Papa" is not "papá", so accents are set aside only if nothing has the word as it is spelt.
    let spelt = |word: &str| {
        let key = Name::key_of(word);
        entries().find(|entry| entry.word == word).or_else(|| entries().find(|entry| entry.key == key))
    };
    singulars.into_iter().flatten().find_map(spelt).map(|entry| &*entry.emoji)
}

/// The usual word for an emoji.
pub fn name_of(emoji: &str, language: Tongue) -> Option<&'static str> {
    let bare = |emoji: &str| emoji.replace(super::AS_PICTURE, "");
    ENTRIES
        .iter()
        .find(|entry| entry.language == language && bare(&entry.emoji) == bare(emoji))
        .map(|entry| &*entry.word)
}

/// Each picture that has a word with this in it, once. Those whose word begins with it come first.
pub fn search(text: &str) -> Vec<&'static str> {
    let key = Name::key_of(&without_article(text));
    let mut found: Vec<&Entry> = ENTRIES.iter().filter(|entry| entry.key.contains(&key)).collect();
    found.sort_by_key(|entry| (entry.key != key, !entry.key.starts_with(&key)));
    let mut seen = std::collections::HashSet::new();
    found.into_iter().map(|entry| &*entry.emoji).filter(|emoji| seen.insert(*emoji)).collect()
}

/// The pictures of phrases that have this word: "oso polar", for "oso".
pub fn related(text: &str) -> impl Iterator<Item = &'static str> {
    let key = Name::key_of(&without_article(text));
    ENTRIES.iter().filter(move |entry| entry.key.split(' ').any(|word| word == key)).map(|entry| &*entry.emoji)
}

/// The one that knows more of these texts than the other does, if either does.
pub fn language_of(texts: &[&str]) -> Option<Tongue> {
    let known = |language| texts.iter().take(40).filter(|text| picture_of(text, language).is_some()).count();
    let [spanish, english] = LANGUAGES.map(known);
    (spanish != english).then_some(LANGUAGES[usize::from(english > spanish)])
}

fn without_article(text: &str) -> String {
    let text = text.trim().to_lowercase();
    text.split_once(' ').filter(|(first, _)| ARTICLES.contains(first)).map_or(&*text, |(_, rest)| rest).to_owned()
}
