//! The host's own voice, kept in the database so that a backup has it.

use std::collections::HashSet;

use derive_more::Display;
use games::cards::Ball;
use rusqlite::Connection;

use super::{Clue, Deck, Face, Tongue};
use crate::storage::rows;
use crate::{Result, Store};

/// What a recording says. A face or a clue is known by its words, so a recording outlasts any other change to its deck.
#[derive(Clone, Debug, Display, PartialEq, Eq, Hash)]
pub enum Saying {
    #[display("ball {_0} {_1}")]
    Ball(Tongue, Ball),
    #[display("words {_0} {_1}")]
    Words(Tongue, String),
}

impl Deck {
    /// A picture that stands alone has no words, and goes by its own name.
    pub fn saying_of_face(&self, face: &Face) -> Saying {
        let alone = face.picture.as_ref().filter(|_| face.text.is_empty());
        Saying::Words(self.language, alone.map_or_else(|| face.sung(), ToString::to_string))
    }

    pub fn saying_of_clue(&self, clue: &Clue) -> Saying {
        Saying::Words(self.clue_language.unwrap_or(self.language), clue.to_string())
    }

    fn sayings(&self) -> impl Iterator<Item = Saying> {
        let clues = self.faces.iter().flat_map(|face| &face.clues).map(|clue| self.saying_of_clue(clue));
        self.faces.iter().map(|face| self.saying_of_face(face)).chain(clues)
    }
}

impl Store {
    /// In place of any before it. `None` erases it.
    pub async fn keep_recording(&self, saying: Saying, wav: Option<Vec<u8>>) -> Result<()> {
        let write = move |db: &Connection| match wav {
            Some(wav) => db.execute("INSERT OR REPLACE INTO recordings VALUES (?, ?)", (saying.to_string(), wav)),
            None => db.execute("DELETE FROM recordings WHERE saying = ?", [saying.to_string()]),
        };
        self.write(|db| Ok(write(db).map(drop)?)).await
    }

    pub async fn recording(&self, saying: Saying) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT bytes FROM recordings WHERE saying = ?";
        self.read(move |db| Ok(rows(db, sql, [saying.to_string()], |row| Ok(row.get(0)?))?.pop())).await
    }

    /// Those of these that have been recorded.
    pub async fn recorded(&self, sayings: Vec<Saying>) -> Result<HashSet<Saying>> {
        let kept: HashSet<String> = self.read(keys).await?.into_iter().collect();
        Ok(sayings.into_iter().filter(|saying| kept.contains(&saying.to_string())).collect())
    }
}

fn keys(db: &Connection) -> Result<Vec<String>> {
    rows(db, "SELECT saying FROM recordings", [], |row| Ok(row.get(0)?))
}

/// Erases the recordings of words that nothing uses: none of these decks, no table, and no list that is being mended.
pub(super) fn erase_all_but(db: &Connection, decks: &[Deck]) -> Result<()> {
    let sql = "DELETE FROM recordings WHERE saying = ?1
                 AND NOT EXISTS (SELECT 1 FROM tables WHERE instr(arrangements, json_quote(?2)))
                 AND NOT EXISTS (SELECT 1 FROM decks
                                 WHERE json_array_length(deck, '$.faces') = 0 AND instr(list || attachments, ?2))";
    let used: HashSet<String> = decks.iter().flat_map(Deck::sayings).map(|saying| saying.to_string()).collect();
    for key in keys(db)?.iter().filter(|key| !used.contains(*key)) {
        if let Some((_language, words)) = key.strip_prefix("words ").and_then(|rest| rest.split_once(' ')) {
            db.execute(sql, (key, words))?;
        }
    }
    Ok(())
}
