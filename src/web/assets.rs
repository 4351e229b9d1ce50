//! Serves styles, scripts and drawings.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::sync::LazyLock;

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::write::GzEncoder;
use quick_cache::sync::Cache;
use serde::Deserialize;

use super::bundles::{self, FOLDER};
use super::packing::takes_gzip;

/// Each asset is joined, hashed and compressed once, and not for each phone of a crowd. There is room for them all.
static PREPARED: LazyLock<Cache<String, Asset>> = LazyLock::new(|| Cache::new(256));

#[derive(Clone)]
struct Asset {
    media_type: &'static str,
    tag: String,
    plain: Bytes,
    gzipped: Bytes,
}

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/assets/{name}", get(serve)).route("/assets/{version}/{name}", get(serve))
}

#[derive(Deserialize)]
struct Wanted {
    name: String,
}

/// A page that was opened before an upgrade asks for another version. It gets this one, but not to keep.
async fn serve(Path(Wanted { name }): Path<Wanted>, uri: Uri, headers: HeaderMap) -> Result<Response, StatusCode> {
    let asset = PREPARED.get_or_insert_with(&name, || Asset::prepare(&name).ok_or(StatusCode::NOT_FOUND))?;
    let keeping = if uri.path().starts_with(&*FOLDER) { "max-age=31536000, immutable" } else { "no-cache" };
    let about = [(CACHE_CONTROL, keeping), (VARY, "accept-encoding"), (ETAG, &asset.tag)];
    if headers.get(IF_NONE_MATCH).is_some_and(|held| *held == *asset.tag) {
        return Ok((StatusCode::NOT_MODIFIED, about).into_response());
    }
    let about = (about, [(CONTENT_TYPE, asset.media_type)]);
    Ok(match takes_gzip(&headers) {
        true => (about, [(CONTENT_ENCODING, "gzip")], asset.gzipped).into_response(),
        false => (about, asset.plain).into_response(),
    })
}

impl Asset {
    /// Its extension says which folder it is in.
    fn prepare(name: &str) -> Option<Self> {
        let (folder, media_type) = match name.rsplit_once('.').filter(|(stem, _)| !stem.contains(['.', '/', '\\']))?.1 {
            "css" => ("css", "text/css; charset=utf-8"),
            "js" => ("js", "text/javascript; charset=utf-8"),
            "svg" => ("img", "image/svg+xml"),
            _ => return None,
        };
        let plain = bundles::text(&format!("{folder}/{name}"))?.into_bytes();
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder.write_all(&plain).and_then(|()| encoder.finish()).ok()?;
        let tag = format!("W/\"{:x}\"", BuildHasherDefault::<DefaultHasher>::new().hash_one(&plain));
        Some(Self { media_type, tag, plain: plain.into(), gzipped: gzipped.into() })
    }
}
