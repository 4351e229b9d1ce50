//! A deck as one file, which `import::deck::archive` reads.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};

use hall::{Deck, Illustration, Problem, Store};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::import::deck::archive::{MANIFEST, Manifest, VERSION, photo_path};

pub const EXTENSION: &str = "kermes";

pub async fn archive(store: &Store, deck: &Deck) -> hall::Result<Vec<u8>> {
    let mut entries = vec![(MANIFEST.to_owned(), serde_json::to_vec_pretty(&Manifest { kermes_deck: VERSION, deck })?)];
    let mut seen = HashSet::new();
    for picture in deck.faces.iter().filter_map(|face| face.picture.as_ref()) {
        if let Illustration::Photo(id) = picture
            && seen.insert(id)
        {
            entries.push((photo_path(id), store.picture(id.clone()).await?));
        }
    }
    let write = move || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in entries {
            zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    tokio::task::spawn_blocking(write).await?.map_err(|error| Problem::Storage { cause: error.to_string() })
}
