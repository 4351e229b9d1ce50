//! Turns whatever goes wrong in a request into a page in the visitor's language.

use axum::Extension;
use axum::extract::Request;
use axum::http::header::{CONTENT_TYPE, REFERER};
use axum::http::{StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use hall::Problem;
use maud::html;

use super::art;
use super::page::Page;
use super::visit::Visit;

/// A handler's `?`. A refused form goes back to its page with the reason; anything else gets a page of its own.
pub struct Trouble(pub Problem);

pub type Reply<T = Response> = Result<T, Trouble>;

impl<P: Into<Problem>> From<P> for Trouble {
    fn from(problem: P) -> Self {
        Self(problem.into())
    }
}

impl IntoResponse for Trouble {
    fn into_response(self) -> Response {
        let status = match self.0 {
            Problem::NotAllowed | Problem::Banned => StatusCode::FORBIDDEN,
            Problem::NoSuchTable | Problem::NoSuchPlayer => StatusCode::NOT_FOUND,
            Problem::TooManyTries => StatusCode::TOO_MANY_REQUESTS,
            Problem::Storage { .. } => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        (status, Extension(self.0)).into_response()
    }
}

/// A form shown again, with what was typed in it, after it was refused.
pub fn to_mend(form: Response) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, form).into_response()
}

pub async fn explain(visit: Visit, request: Request, next: Next) -> Response {
    let referer = request.headers().get(REFERER).and_then(|referer| referer.to_str().ok()?.parse::<Uri>().ok());
    let form_page = referer.filter(|_| !request.method().is_safe()).and_then(|uri| uri.into_parts().path_and_query);
    let response = next.run(request).await;
    let status = response.status();
    let is_page = response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if is_page || !(status.is_client_error() || status.is_server_error()) {
        return response;
    }
    let message = match (response.extensions().get::<Problem>(), form_page, status) {
        (Some(problem), Some(page), _) if status != StatusCode::FORBIDDEN => {
            return visit.refuse(problem, local_path(page.as_str()));
        }
        (Some(problem), ..) => visit.lang.problem(problem),
        (None, _, StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED) => t!(visit.lang, "trouble-not-found"),
        (None, _, StatusCode::PAYLOAD_TOO_LARGE) => t!(visit.lang, "trouble-too-large", kib = super::FORM_LIMIT / 1024),
        (None, ..) => visit.lang.problem(&Problem::Malformed),
    };
    let page = Page::new(&visit, t!(visit.lang, "trouble-title")).sheet(html! {
        section.panel.narrow.centred {
            (art::digit_balls(status.as_u16()))
            p.lead role="alert" { (message) }
            a.button.primary href="/" data-key="Enter" { (t!(visit.lang, "back-to-hall")) }
        }
    });
    (status, page).into_response()
}

/// `path` if it is one of the hall's, so that no redirect leads to another site.
pub fn local_path(path: &str) -> &str {
    let plain = path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if plain && path.starts_with('/') && !path.starts_with("//") { path } else { "/" }
}
