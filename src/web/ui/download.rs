//! A file as a response. It goes out in pieces, so that compressing a large one holds up no table on the same thread.

use std::fs::File;
use std::io::{self, Cursor, Read};

use axum::body::Body;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::stream;

/// A few milliseconds of compressing.
const PIECE: usize = 64 * 1024;

/// `name` has only plain letters, digits and punctuation, as a header must.
pub fn download(name: &str, media_type: &str, file: Vec<u8>) -> Response {
    in_pieces(name, media_type, file.len() as u64, Cursor::new(file))
}

pub fn download_from_disk(name: &str, media_type: &str, file: File) -> io::Result<Response> {
    Ok(in_pieces(name, media_type, file.metadata()?.len(), file))
}

fn in_pieces(name: &str, media_type: &str, length: u64, file: impl Read + Send + 'static) -> Response {
    let pieces = stream::try_unfold(file, async |file| tokio::task::spawn_blocking(|| next_piece(file)).await?);
    let (disposition, length) = (format!("attachment; filename=\"{name}\""), length.to_string());
    let headers = [(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &disposition), (CONTENT_LENGTH, &length)];
    (headers, Body::from_stream(pieces)).into_response()
}

fn next_piece<R: Read>(mut file: R) -> io::Result<Option<(Vec<u8>, R)>> {
    let mut piece = Vec::with_capacity(PIECE);
    file.by_ref().take(PIECE as u64).read_to_end(&mut piece)?;
    Ok((!piece.is_empty()).then_some((piece, file)))
}
