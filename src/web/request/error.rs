//! How a handler refuses a request.

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hall::Problem;

/// What a handler's `?` returns. It answers with only a status and the problem, which `pages::error` puts into words.
pub struct PageError(pub Problem);

pub type Reply<T = Response> = Result<T, PageError>;

impl<P: Into<Problem>> From<P> for PageError {
    fn from(problem: P) -> Self {
        Self(problem.into())
    }
}

impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        let status = match self.0 {
            Problem::NotAllowed | Problem::Banned => StatusCode::FORBIDDEN,
            Problem::NoSuchTable | Problem::NoSuchPlayer | Problem::DeckGone => StatusCode::NOT_FOUND,
            Problem::TooManyTries => StatusCode::TOO_MANY_REQUESTS,
            Problem::Storage { .. } | Problem::Crashed => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, Extension(self.0)).into_response()
    }
}

/// A form shown again, with what was typed in it, after it was refused.
pub fn refused_form(form: Response) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, form).into_response()
}
