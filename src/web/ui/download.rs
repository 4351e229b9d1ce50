//! A file as a response.

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

/// `name` has only plain letters, digits and punctuation, as a header must.
pub fn download(name: &str, media_type: &str, file: Vec<u8>) -> Response {
    ([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))], file)
        .into_response()
}
