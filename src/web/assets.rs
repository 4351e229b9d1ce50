//! Styles, scripts and drawings, embedded in the binary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::App;

#[derive(rust_embed::Embed)]
#[folder = "src/web/assets"]
struct Assets;

pub fn routes() -> Router<App> {
    Router::new().route("/assets/{name}", get(asset))
}

async fn asset(Path(name): Path<String>, headers: HeaderMap) -> Result<Response, StatusCode> {
    let kind = match name.rsplit_once('.') {
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => return Err(StatusCode::NOT_FOUND),
    };
    let bytes = if name == "all.css" { all_styles() } else { Assets::get(&name).ok_or(StatusCode::NOT_FOUND)?.data };
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let tag = format!("W/\"{:x}\"", hasher.finish());
    let about = [(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding"), (ETAG, &tag)];
    if headers.get(IF_NONE_MATCH).is_some_and(|held| *held == *tag) {
        return Ok((StatusCode::NOT_MODIFIED, about).into_response());
    }
    let codings = headers.get(ACCEPT_ENCODING).and_then(|codings| codings.to_str().ok()).unwrap_or_default();
    Ok(match codings.split(',').any(|coding| coding.trim() == "gzip").then(|| gzipped(&tag, &bytes)) {
        Some(Ok(packed)) => (about, [(CONTENT_ENCODING, "gzip")], packed).into_response(),
        _ => (about, bytes).into_response(),
    })
}

/// Once, and not for each phone of a crowd. By `tag`, since a debug build reads its assets afresh from the disk.
fn gzipped(tag: &str, bytes: &[u8]) -> io::Result<Bytes> {
    static PACKED: Mutex<BTreeMap<String, Bytes>> = Mutex::new(BTreeMap::new());
    let mut packed = PACKED.lock().unwrap_or_else(PoisonError::into_inner);
    if !packed.contains_key(tag) {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(bytes)?;
        packed.insert(tag.to_owned(), encoder.finish()?.into());
    }
    Ok(packed[tag].clone())
}

/// Every style sheet in one request. The shared ones come first, so that the others can build on them.
fn all_styles() -> Cow<'static, [u8]> {
    let mut names: Vec<_> = Assets::iter().filter(|name| name.ends_with(".css")).collect();
    names.sort_by_key(|name| (name != "base.css", name != "controls.css", name.clone()));
    names.iter().filter_map(|name| Assets::get(name)).map(|file| file.data).collect::<Vec<_>>().concat().into()
}
