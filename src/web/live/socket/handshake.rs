//! Turning a request into a page's socket. axum's own way keeps the connection to itself, where no feed could write.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{Request, StatusCode};
use axum::response::Response;
use hyper::upgrade::OnUpgrade;
use tokio_tungstenite::tungstenite::handshake::server::create_response;

use super::wire::Wire;
use crate::web::server::Connection;

pub struct Handshake {
    upgrade: OnUpgrade,
    response: Response<()>,
}

impl<S: Sync> FromRequestParts<S> for Handshake {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, StatusCode> {
        let response = create_response(&Request::from_parts(parts.clone(), ())).ok();
        let both = parts.extensions.remove().zip(response);
        both.map(|(upgrade, response)| Self { upgrade, response }).ok_or(StatusCode::BAD_REQUEST)
    }
}

impl Handshake {
    /// `serve` is given the wire, and whatever has been read from it past the request. It starts a task of its own, so
    /// that what only the handshake needs is not kept for as long as the socket.
    pub fn accept<F: Future + Send>(self, serve: impl FnOnce(Wire, Vec<u8>) -> F + Send + 'static) -> Response {
        tokio::spawn(async move {
            if let Some(parts) = self.upgrade.await.ok().and_then(|upgraded| upgraded.downcast::<Connection>().ok()) {
                serve(Wire::new(parts.io), parts.read_buf.to_vec()).await;
            }
        });
        self.response.map(|()| Default::default())
    }
}
