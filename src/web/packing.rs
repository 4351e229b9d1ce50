//! Compressing a crowd's pages. The general layer takes 300 KB for each response, and when a crowd joins at once the
//! process never gives all of that back. Here each thread keeps one compressor.

use std::cell::RefCell;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::Request;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use flate2::{Compress, Compression, FlushCompress, Status};

/// A smaller page fits in a packet as it is, and a larger one is the general layer's.
pub const SIZES: std::ops::Range<u64> = 1000..32_000;

thread_local! {
    static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new_gzip(Compression::default(), 15));
}

pub fn takes_gzip(request: &HeaderMap) -> bool {
    let codings = request.get(ACCEPT_ENCODING).and_then(|codings| codings.to_str().ok()).unwrap_or_default();
    codings.split(',').any(|coding| coding.trim() == "gzip")
}

pub async fn small_pages(request: Request, next: Next) -> Response {
    let is_wanted = takes_gzip(request.headers());
    let (mut head, body) = next.run(request).await.into_parts();
    let is_page = head.headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if !(is_wanted && is_page && body.size_hint().exact().is_some_and(|size| SIZES.contains(&size))) {
        return Response::from_parts(head, body);
    }
    // A body whose size is known is in memory, and cannot fail to be read.
    let page = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let mut packed = Vec::with_capacity(page.len());
    let status = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.compress_vec(&page, &mut packed, FlushCompress::Finish)
    });
    if !matches!(status, Ok(Status::StreamEnd)) {
        return Response::from_parts(head, page.into());
    }
    head.headers.remove(CONTENT_LENGTH);
    head.headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    head.headers.append(VARY, ACCEPT_ENCODING.into());
    Response::from_parts(head, Body::from(packed))
}
