//! The classes of Bingo's "Documentación": the game's own nouns, each with the type that stands for it.

use crate::words::Lang;

pub struct Class {
    pub noun: String,
    /// The real type's path. A test looks for it in the source.
    pub path: &'static str,
    /// A few attributes and methods, in the noun's language.
    pub members: Vec<String>,
    pub purpose: String,
    pub row: usize,
    pub column: usize,
}

/// Each front end draws the lines between these places, so one that moves must be moved there too.
const CLASSES: [(&str, &str, usize, usize); 10] = [
    ("round", "games::Round", 0, 0),
    ("game", "games::Rules", 0, 1),
    ("memory", "games::memory::Memory", 1, 0),
    ("bingo", "games::bingo::Bingo", 1, 1),
    ("deal", "games::deal::Deal", 1, 2),
    ("card", "games::cards::Card", 2, 0),
    ("drum", "games::bingo::Drum", 2, 1),
    ("pattern", "games::bingo::Pattern", 2, 2),
    ("player", "games::Participant", 2, 3),
    ("scoreboard", "hall::BingoRecord", 1, 3),
];

pub fn classes(lang: Lang) -> [Class; CLASSES.len()] {
    CLASSES.map(|(id, path, row, column)| {
        let (message, purpose) = (t!(lang, format!("class-{id}")), t!(lang, format!("class-{id}-purpose")));
        let mut lines = message.lines().map(str::to_owned);
        Class { noun: lines.next().unwrap_or_default(), path, members: lines.collect(), purpose, row, column }
    })
}

/// What the diagram shows of each idea of object-oriented programming, under the idea's name.
pub fn ideas(lang: Lang) -> [(String, String); 4] {
    ["inheritance", "polymorphism", "composition", "encapsulation"]
        .map(|idea| (t!(lang, format!("bingo-doc-{idea}-title")), t!(lang, format!("bingo-doc-{idea}"))))
}

impl Class {
    pub fn type_name(&self) -> &'static str {
        self.path.rsplit("::").next().unwrap_or(self.path)
    }
}
