//! A deck as one file: a zip of `deck.json` and its photos.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use games::cards::Faces;
use hall::{Deck, Illustration, PictureId};
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::{List, Remark};
use crate::illustrations;
use crate::import::picture;
use crate::words::Lang;

pub const MAX_MEGABYTES: usize = 100;
pub const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;
pub const MANIFEST: &str = "deck.json";
pub const VERSION: u32 = 1;
/// Of the manifest, or of a photo, once unzipped. Kermés writes none half as large.
const MAX_ENTRY_BYTES: u64 = 6_000_000;

#[derive(Serialize, Deserialize)]
pub struct Manifest<D> {
    pub kermes_deck: u32,
    pub deck: D,
}

pub fn photo_path(id: &PictureId) -> String {
    format!("pictures/{id}")
}

/// By its first entry's name, which even a file that was cut short has.
pub fn is_archive(file: &[u8]) -> bool {
    let has_manifest = || ZipArchive::new(Cursor::new(file)).is_ok_and(|zip| zip.index_for_name(MANIFEST).is_some());
    file.starts_with(b"PK")
        && (file.get(30..).is_some_and(|rest| rest.starts_with(MANIFEST.as_bytes())) || has_manifest())
}

/// The deck, and its photos as they are kept.
pub fn read(file: &[u8]) -> Result<(Deck, Vec<Vec<u8>>), Remark> {
    let too_large = || Remark::FileTooLarge { max: MAX_MEGABYTES };
    if file.len() > MAX_BYTES {
        return Err(too_large());
    }
    let mut zip = ZipArchive::new(Cursor::new(file)).map_err(|_| Remark::FileDamaged)?;
    let mut entry = |name: &str| {
        let (entry, mut bytes) = (zip.by_name(name).map_err(|_| Remark::FileDamaged)?, Vec::new());
        entry.take(MAX_ENTRY_BYTES + 1).read_to_end(&mut bytes).map_err(|_| Remark::FileDamaged)?;
        if bytes.len() as u64 > MAX_ENTRY_BYTES { Err(Remark::FileDamaged) } else { Ok(bytes) }
    };
    let manifest: Manifest<serde_json::Value> =
        serde_json::from_slice(&entry(MANIFEST)?).map_err(|_| Remark::FileDamaged)?;
    if manifest.kermes_deck > VERSION {
        return Err(Remark::FileNewer);
    }
    let mut deck: Deck = serde_json::from_value(manifest.deck).map_err(|_| Remark::FileDamaged)?;
    if deck.faces.len() > Faces::MOST {
        return Err(Remark::TooManyFaces { count: deck.faces.len(), max: Faces::MOST });
    }
    // It must be a deck that could have been typed here.
    let mut attachments = Vec::new();
    let list = List::of_faces(&deck.faces, &mut attachments, Lang::default()).checked()?;
    list.faces(&attachments).ok().filter(|faces| faces.len() == deck.faces.len()).ok_or(Remark::FileDamaged)?;

    let mut photos: HashMap<PictureId, Vec<u8>> = HashMap::new();
    for picture in deck.faces.iter_mut().filter_map(|face| face.picture.as_mut()) {
        match picture {
            Illustration::Art(art) => {
                _ = illustrations::svg(&illustrations::file_name(art)).ok_or(Remark::FileNewer)?
            }
            // Anyone may have made the file, so its photos are taken like any others.
            Illustration::Photo(id) => {
                let kept = picture::read(&entry(&photo_path(id))?).map_err(|_| Remark::FileDamaged)?;
                *id = PictureId::of(&kept);
                photos.insert(id.clone(), kept);
            }
        }
    }
    Ok((deck, photos.into_values().collect()))
}
