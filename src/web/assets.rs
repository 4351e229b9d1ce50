//! Styles, scripts and drawings, embedded in the binary.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

use axum::Router;
use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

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
    let unchanged = headers.get(IF_NONE_MATCH).is_some_and(|held| *held == *tag);
    let headers = [(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache"), (ETAG, &tag)];
    Ok(if unchanged { (StatusCode::NOT_MODIFIED, headers).into_response() } else { (headers, bytes).into_response() })
}

/// Every style sheet in one request. The shared ones come first, so that the others can build on them.
fn all_styles() -> Cow<'static, [u8]> {
    let mut names: Vec<_> = Assets::iter().filter(|name| name.ends_with(".css")).collect();
    names.sort_by_key(|name| (name != "base.css", name != "controls.css", name.clone()));
    names.iter().filter_map(|name| Assets::get(name)).map(|file| file.data).collect::<Vec<_>>().concat().into()
}
