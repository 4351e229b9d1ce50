//! The listening sockets, and the connections that they accept.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use axum::response::Response;
use futures_util::FutureExt;
use hall::Hall;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tower_http::timeout::RequestBodyTimeout;

use super::App;
use super::doorway::{Claim, Doorway};
use super::impatient::{Impatient, PATIENCE};
use super::reach::{PublicUrl, Reach};

/// After a restart, a whole room knocks at once.
const BACKLOG: u32 = 4096;
const LARGEST_HEAD: usize = 32 * 1024;
#[cfg(unix)]
const SIGXFSZ: i32 = 25;

pub struct Server {
    listeners: Vec<TcpListener>,
    local: SocketAddr,
    app: App,
}

impl Server {
    /// Listens on `address`, and on loopback too if that leaves it out.
    pub async fn bind(hall: Hall, address: SocketAddr, public_url: Option<PublicUrl>) -> io::Result<Self> {
        // Each phone is an open file, and the usual limit is 1,024 or less.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        // Once caught, the signal for a file past its size limit no longer kills: the write fails, as on a full disk.
        #[cfg(unix)]
        let _ = tokio::signal::unix::signal(SIGXFSZ.into());
        let mut listeners = vec![listen(address)?];
        let listening = listeners[0].local_addr()?;
        let local = match listening.ip() {
            ip if ip.is_loopback() => listening,
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, listening.port()).into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, listening.port()).into(),
            _ => {
                let loopback = |port: u16| listen((Ipv4Addr::LOCALHOST, port).into());
                listeners.push(loopback(listening.port()).or_else(|_| loopback(0))?);
                listeners[1].local_addr()?
            }
        };
        Ok(Self { listeners, local, app: App::new(hall, Reach { listening, public_url }) })
    }

    /// The address that works from this machine.
    pub fn local(&self) -> SocketAddr {
        self.local
    }

    pub fn network_urls(&self) -> Vec<String> {
        self.app.reach.urls()
    }

    /// Serves until it is dropped. Every move was on disk before it was answered, so there is nothing to drain.
    pub async fn run(self) {
        let router = super::router(self.app);
        futures_util::future::join_all(self.listeners.iter().map(|listener| accept(listener, &router))).await;
    }
}

/// In place of `axum::serve`, which takes any number of connections, waits for ever for half a request, and lets its
/// head grow to 400 KB.
async fn accept(listener: &TcpListener, router: &Router) {
    let (mut http, mut doorway) = (http1::Builder::new(), Doorway::default());
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LARGEST_HEAD);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely out of open files.
            doorway.make_room().await;
            tokio::task::yield_now().await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let stream = TokioIo::new(Impatient::new(stream));
        doorway.admit(|claim| http.serve_connection(stream, service(router, peer, claim)).with_upgrades()).await;
    }
}

/// Answers one connection's requests, and keeps its claim up to date.
fn service(
    router: &Router,
    peer: SocketAddr,
    claim: Claim,
) -> impl Service<Request<Incoming>, Response = Response, Error = Infallible, Future: Send> + use<> {
    let router = TowerToHyperService::new(RequestBodyTimeout::new(router.clone(), PATIENCE));
    service_fn(move |mut request: Request<Incoming>| {
        let claim = claim.clone();
        claim.asked();
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(claim.clone());
        router.call(request).inspect(move |_| claim.answered())
    })
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart gets its port back at once. On Windows the same flag would share a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
