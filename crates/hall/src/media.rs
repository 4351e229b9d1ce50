//! Pictures, kept in the database so that a backup has them.

use derive_more::Display;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::storage::rows;
use crate::{Problem, Result, Store};

/// The digest of a picture's bytes, so what it names never changes and cannot be guessed.
#[derive(Clone, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PictureId(String);

const ID_BYTES: usize = 12;

impl PictureId {
    pub fn of(bytes: &[u8]) -> Self {
        Self(hex::encode(&Sha256::digest(bytes)[..ID_BYTES]))
    }
}

impl TryFrom<String> for PictureId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_digest = text.len() == 2 * ID_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_digest { Ok(Self(text)) } else { Err("not a picture's id") }
    }
}

impl Store {
    pub async fn keep_picture(&self, table: &str, bytes: Vec<u8>) -> Result<PictureId> {
        let table = table.to_owned();
        self.write(move |db| keep(db, &table, &bytes)).await
    }

    pub async fn picture(&self, id: PictureId) -> Result<Vec<u8>> {
        let sql = "SELECT bytes FROM pictures WHERE id = ?";
        self.read(move |db| rows(db, sql, [id.0], |row| Ok(row.get(0)?))?.pop().ok_or(Problem::NoSuchPicture)).await
    }
}

/// `table` is empty for a deck's picture. If the same picture was sent to a table too, it stays that table's.
pub(crate) fn keep(db: &Connection, table: &str, bytes: &[u8]) -> Result<PictureId> {
    let sql = "INSERT INTO pictures VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET sent_to = ?2 WHERE ?2 != ''";
    let id = PictureId::of(bytes);
    Ok(db.execute(sql, (&id.0, table, bytes)).map(|_| id)?)
}

/// Those that no deck, series, table or round names, and whose own table is gone.
pub(crate) fn erase_unused(db: &Connection) -> Result<()> {
    let sql = "DELETE FROM pictures
               WHERE NOT EXISTS (SELECT 1 FROM decks WHERE instr(attachments, pictures.id))
                 AND NOT EXISTS (SELECT 1 FROM series WHERE instr(deck, pictures.id))
                 AND NOT EXISTS (SELECT 1 FROM tables WHERE code = sent_to OR instr(arrangements, pictures.id))
                 AND NOT EXISTS (SELECT 1 FROM rounds WHERE instr(dressing, pictures.id))";
    Ok(db.execute(sql, []).map(drop)?)
}
