//! The checks that stand before every handler, and the headers that follow it.

use std::sync::LazyLock;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, UPGRADE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hall::Problem;
use sha2::{Digest, Sha256};

use super::app::App;
use super::bundles::BROWSER_CHECK;
use super::pages::home;
use super::request::{PageError, Visit};
use super::server::Deadline;

/// The digest of the one script that a page may hold.
static INLINE_SCRIPT: LazyLock<String> = LazyLock::new(|| STANDARD.encode(Sha256::digest(&*BROWSER_CHECK)));

pub async fn host_only(
    visit: Visit,
    Extension(deadline): Extension<Deadline>,
    request: Request,
    next: Next,
) -> Response {
    if visit.host.is_none() {
        return (StatusCode::FORBIDDEN, home::for_visitors(&visit)).into_response();
    }
    deadline.extend_for_host();
    next.run(request).await
}

/// Another site's page must not post or open a socket with the host's cookie. Scripts send no `Origin`.
pub async fn same_origin(State(app): State<App>, request: Request, next: Next) -> Response {
    let acts = !request.method().is_safe() || request.headers().contains_key(UPGRADE);
    if acts && is_foreign(&app, request.headers()) {
        return PageError(Problem::NotAllowed).into_response();
    }
    next.run(request).await
}

fn is_foreign(app: &App, headers: &HeaderMap) -> bool {
    let header = |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    let ours = |origin: &str| {
        origin.split_once("://").is_some_and(|(_, host)| Some(host) == header(HOST))
            || app.way_in.addresses.public_url.as_ref().is_some_and(|url| url.0 == origin)
    };
    !header(ORIGIN).is_none_or(ours)
}

pub async fn headers(request: Request, next: Next) -> Response {
    // Older iPhones do not count a page's own socket as 'self'.
    let host = request.headers().get(HOST).and_then(|host| host.to_str().ok());
    let host = host.filter(|host| host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte)));
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    let policy = format!(
        "default-src 'self'; script-src 'self' 'sha256-{}'; img-src 'self' data:; connect-src 'self'{sockets}; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
        *INLINE_SCRIPT
    );
    // A script or a style sheet obeys the policy of the page that loads it, and its own would be sent for nothing.
    let asset = request.uri().path().strip_prefix("/assets/");
    let is_part_of_page = asset.is_some_and(|name| name.ends_with(".js") || name.ends_with(".css"));
    let mut response = next.run(request).await;
    let is_sent = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let headers = response.headers_mut();
    if !(is_part_of_page && is_sent) {
        headers.extend(HeaderValue::try_from(policy).map(|policy| (CONTENT_SECURITY_POLICY, policy)));
    }
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // With `no-referrer`, a browser would send `Origin: null` on the hall's own forms.
    headers.insert(REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
