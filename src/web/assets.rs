//! Styles, scripts and drawings, embedded in the binary. A debug build reads them from the disk when first asked.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::sync::LazyLock;

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::write::GzEncoder;
use quick_cache::sync::Cache;

#[derive(rust_embed::Embed)]
#[folder = "src/web/assets"]
struct Files;

/// Each asset is joined, hashed and compressed once, and not for each phone of a crowd. There is room for them all.
static PREPARED: LazyLock<Cache<String, Asset>> = LazyLock::new(|| Cache::new(256));

/// A whole room loads the door and the phone's page at once, and neither has any use for these.
const NOT_FOR_GUESTS: [&str; 16] = [
    "caller.css",
    "cards.css",
    "deck-tv.css",
    "decks.css",
    "documentation.css",
    "evening.css",
    "event.css",
    "event-tv.css",
    "home.css",
    "odds.css",
    "old-browser.css",
    "remote.css",
    "review.css",
    "tv.css",
    "voices.css",
    "way-in.css",
];

/// These are variations on the TV's layout, and so come after it.
const LAST: [&str; 5] = ["css/caller.css", "css/faces.css", "css/deck-tv.css", "css/event-tv.css", "css/evening.css"];

#[derive(Clone)]
struct Asset {
    media_type: &'static str,
    tag: String,
    plain: Bytes,
    gzipped: Bytes,
}

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/assets/{name}", get(serve))
}

async fn serve(Path(name): Path<String>, headers: HeaderMap) -> Result<Response, StatusCode> {
    let asset = PREPARED.get_or_insert_with(&name, || Asset::prepare(&name).ok_or(StatusCode::NOT_FOUND))?;
    let about = [(CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding"), (ETAG, &asset.tag)];
    if headers.get(IF_NONE_MATCH).is_some_and(|held| *held == *asset.tag) {
        return Ok((StatusCode::NOT_MODIFIED, about).into_response());
    }
    let about = (about, [(CONTENT_TYPE, asset.media_type)]);
    let codings = headers.get(ACCEPT_ENCODING).and_then(|codings| codings.to_str().ok()).unwrap_or_default();
    Ok(match codings.split(',').any(|coding| coding.trim() == "gzip") {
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
        let plain = match name {
            "all.css" => styles_but(&[]),
            "guest.css" => styles_but(&NOT_FOR_GUESTS),
            _ => Files::get(&format!("{folder}/{name}"))?.data.into(),
        };
        let plain = without_comments(&String::from_utf8_lossy(&plain)).into_bytes();
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder.write_all(&plain).and_then(|()| encoder.finish()).ok()?;
        let tag = format!("W/\"{:x}\"", BuildHasherDefault::<DefaultHasher>::new().hash_one(&plain));
        Some(Self { media_type, tag, plain: plain.into(), gzipped: gzipped.into() })
    }
}

/// Leaves out indentation, and comments that have their lines to themselves, which are a fifth of a phone's first load.
/// Every line keeps its number, for a browser's error messages. No string in an asset may run over two lines.
fn without_comments(text: &str) -> String {
    let mut in_comment = false;
    let lines = text.lines().map(str::trim).map(|line| {
        let opens = line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        let is_comment = in_comment || opens;
        in_comment = is_comment && !line.ends_with("*/");
        if is_comment || line.starts_with("//") { "" } else { line }
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The style sheets in one request. The shared ones come first, so that the others can build on them.
fn styles_but(left_out: &[&str]) -> Vec<u8> {
    let is_wanted = |name: &str| name.strip_prefix("css/").is_some_and(|name| !left_out.contains(&name));
    let mut names: Vec<_> = Files::iter().filter(|name| is_wanted(name)).collect();
    names.sort_by_key(|name| {
        (name != "css/base.css", name != "css/controls.css", LAST.contains(&&**name), name.clone())
    });
    names.iter().filter_map(|name| Files::get(name)).map(|file| file.data).collect::<Vec<_>>().concat()
}

#[test]
fn only_comments_on_lines_of_their_own_are_left_out() {
    let text = "// a\n/**\n * b\n */\n  * { top: 0 }\n/* c */\n/** d */ (e) /* f */\ng(\"//\"); // h\n";
    assert_eq!(without_comments(text), "\n\n\n\n* { top: 0 }\n\n/** d */ (e) /* f */\ng(\"//\"); // h\n");
}
