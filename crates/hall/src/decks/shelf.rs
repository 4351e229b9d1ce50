//! The decks that a host can choose from: those that are built in, and their own, which are kept here.

use derive_more::Display;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{Deck, Face, Illustration, Tongue, built_in, recordings};
use crate::storage::{json, rows};
use crate::{Label, Name, Problem, Result, Store, Wiped, media};

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckId(pub u32);

/// How a page's path names a deck.
#[derive(Clone, Debug, Display, PartialEq, Eq)]
pub enum DeckKey {
    /// Its file's name.
    BuiltIn(String),
    Own(DeckId),
}

/// A host's deck as its editor has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnDeck {
    /// Counts its changes, so that a page which is out of date overwrites none.
    pub revision: u32,
    /// As it was typed.
    pub list: String,
    /// The pictures that its lines refer to by number, each with its verse and colour. None is ever taken out, so that
    /// an undone deletion finds its picture.
    pub attachments: Vec<Face>,
    /// What the list reads as. It has no faces while the list has a fault.
    pub deck: Deck,
}

/// A page that edits a deck, and the revision that it read. It may save many times without reading again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Writer {
    pub page: String,
    pub read: u32,
}

impl OwnDeck {
    pub const MOST_ATTACHMENTS: usize = 600;
}

impl From<&str> for DeckKey {
    fn from(text: &str) -> Self {
        text.parse().map_or_else(|_| Self::BuiltIn(text.to_owned()), |id| Self::Own(DeckId(id)))
    }
}

impl Store {
    /// The built-in ones in this language, and then the host's, newest first.
    pub async fn decks(&self, language: Tongue) -> Result<Vec<(DeckKey, Deck)>> {
        let own = self.read(all_own).await?.into_iter().map(|(id, deck)| (DeckKey::Own(id), deck));
        Ok(built_in::all(language).into_iter().map(|(name, deck)| (DeckKey::BuiltIn(name), deck)).chain(own).collect())
    }

    pub async fn deck(&self, key: &DeckKey, language: Tongue) -> Result<Deck> {
        let found = match key {
            DeckKey::Own(id) => Some(self.own_deck(*id).await?.deck),
            DeckKey::BuiltIn(name) => Deck::built_in(name, language),
        };
        found.ok_or(Problem::DeckGone)
    }

    /// By a built-in one's file name, or by any deck's own name. The host's come before built-in ones of that name.
    pub async fn deck_named(&self, name: &str, language: Tongue) -> Result<Deck> {
        let (key, mut decks) = (Name::key_of(name), self.decks(language).await?);
        let is_named = |deck: &Deck| Name::key_of(&deck.name) == key;
        let by_file = decks.iter().position(|(it, _)| *it == DeckKey::BuiltIn(name.to_owned()));
        let found =
            by_file.or_else(|| decks.iter().rposition(|(_, deck)| is_named(deck))).map(|at| decks.swap_remove(at).1);
        let in_another_language = || built_in::in_every_language().map(|(_, deck)| deck).find(is_named);
        found
            .or_else(in_another_language)
            .ok_or_else(|| Problem::NoSuchDeck { name: name.chars().take(Label::MAX).collect() })
    }

    pub async fn own_deck(&self, id: DeckId) -> Result<OwnDeck> {
        self.read(move |db| own(db, id)).await
    }

    /// With the photos that its faces name, all or nothing.
    pub async fn add_deck(&self, new: OwnDeck, photos: Vec<Vec<u8>>) -> Result<DeckId> {
        let add = move |db: &Connection| {
            let sql = "INSERT INTO decks (name_key, list, attachments, deck) VALUES (?, ?, ?, ?) RETURNING id";
            let (attachments, deck) = (serde_json::to_string(&new.attachments)?, serde_json::to_string(&new.deck)?);
            photos.iter().try_for_each(|photo| media::keep(db, "", photo).map(drop))?;
            Ok(DeckId(db.query_row(
                sql,
                (free_key(db, &new.deck.name, None)?, new.list, attachments, deck),
                |row| row.get(0),
            )?))
        };
        self.write(add).await
    }

    /// `name`, or else the first of `name 2`, `name 3`… that no deck has.
    pub async fn free_deck_name(&self, name: &str) -> Result<Label> {
        let (whole, stem) = (Label::new(name)?, name.chars().take(Label::MAX - 6).collect::<String>());
        let find = move |db: &Connection| {
            let numbered = (2..10_000).filter_map(|number| Label::new(&format!("{stem} {number}")).ok());
            [whole].into_iter().chain(numbered).find(|name| free_key(db, name, None).is_ok()).ok_or(Problem::NameEmpty)
        };
        self.read(find).await
    }

    /// Refused if another page has changed it since the `writer` read it.
    pub async fn save_deck(&self, id: DeckId, writer: Writer, list: String, deck: Deck) -> Result<()> {
        let save = move |db: &Connection| {
            let old = own(db, id)?;
            if (&old.list, &old.deck) == (&list, &deck) {
                return Ok(());
            }
            let sql = "UPDATE decks SET revision = revision + 1, writer = ?1, name_key = ?2, list = ?3, deck = ?4
                       WHERE id = ?5 AND (revision = ?6 OR (writer = ?1 AND writer != ''))";
            let row = (
                writer.page,
                free_key(db, &deck.name, Some(id))?,
                list,
                serde_json::to_string(&deck)?,
                id.0,
                writer.read,
            );
            if db.execute(sql, row)? == 1 { Ok(()) } else { Err(Problem::DeckChanged) }
        };
        self.write(save).await
    }

    /// Returns the number by which a line refers to it.
    pub async fn attach_photo(&self, id: DeckId, photo: Vec<u8>) -> Result<usize> {
        let attach = move |db: &Connection| {
            let mut attachments = own(db, id)?.attachments;
            let face = Face { picture: Some(Illustration::Photo(media::keep(db, "", &photo)?)), ..Face::default() };
            match attachments.iter().position(|attached| *attached == face) {
                Some(index) => return Ok(index + 1),
                None if attachments.len() < OwnDeck::MOST_ATTACHMENTS => attachments.push(face),
                None => return Err(Problem::TooManyPhotos { max: OwnDeck::MOST_ATTACHMENTS }),
            }
            db.execute("UPDATE decks SET attachments = ? WHERE id = ?", (serde_json::to_string(&attachments)?, id.0))?;
            Ok(attachments.len())
        };
        self.write(attach).await
    }

    /// With its recordings and photos, but for those that another deck has, or a round or a series was dealt with.
    pub async fn erase_deck(&self, id: DeckId) -> Result<Wiped> {
        let erase = move |db: &Connection| {
            db.execute("DELETE FROM decks WHERE id = ?", [id.0])?;
            let left = all_own(db)?.into_iter().map(|(_, deck)| deck);
            recordings::erase_all_but(
                db,
                &left.chain(built_in::in_every_language().map(|(_, deck)| deck)).collect::<Vec<_>>(),
            )?;
            media::erase_unused(db)
        };
        self.erase(erase).await?;
        Ok(self.wipe().await)
    }
}

fn all_own(db: &Connection) -> Result<Vec<(DeckId, Deck)>> {
    rows(db, "SELECT id, deck FROM decks ORDER BY id DESC", [], |row| Ok((DeckId(row.get(0)?), json(row, 1)?)))
}

fn own(db: &Connection, id: DeckId) -> Result<OwnDeck> {
    let found = rows(db, "SELECT revision, list, attachments, deck FROM decks WHERE id = ?", [id.0], |row| {
        Ok(OwnDeck { revision: row.get(0)?, list: row.get(1)?, attachments: json(row, 2)?, deck: json(row, 3)? })
    });
    found?.pop().ok_or(Problem::DeckGone)
}

/// The key of a name that no deck but `own` has, nor any built-in one's file.
fn free_key(db: &Connection, name: &str, own: Option<DeckId>) -> Result<String> {
    let key = Name::key_of(name);
    let sql = "SELECT EXISTS (SELECT 1 FROM decks WHERE name_key = ? AND id IS NOT ?)";
    let is_taken = db.query_row(sql, (&key, own.map(|id| id.0)), |row| row.get(0))?;
    match is_taken || built_in::is_file_name(name) {
        _ if key.is_empty() => Err(Problem::NameEmpty),
        true => Err(Problem::DeckNameTaken { name: name.to_owned() }),
        false => Ok(key),
    }
}
