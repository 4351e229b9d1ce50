//! The listening sockets, and the connections that they accept. It knows nothing of the pages that it serves.

mod addresses;
mod connection_limit;

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::pin::Pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::http::Request;
use axum::response::Response;
use futures_util::FutureExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutWriter;
use tower_http::timeout::RequestBodyTimeout;

pub use addresses::{Addresses, GuestUrl, PublicUrl};
use connection_limit::ConnectionLimit;
pub use connection_limit::Deadline;

/// How long a client may stall: over a request's head, over each piece of its body, or by leaving no room to write.
pub const STALL_LIMIT: Duration = Duration::from_secs(15);

/// After a restart, a whole room connects at once.
const BACKLOG: u32 = 4096;
const LARGEST_HEAD: usize = 32 * 1024;
#[cfg(unix)]
const SIGXFSZ: i32 = 25;

pub type Connection = TokioIo<Pin<Box<TimeoutWriter<TcpStream>>>>;

pub struct Listener {
    listeners: Vec<TcpListener>,
    local: SocketAddr,
    addresses: Addresses,
}

impl Listener {
    /// Listens on `address`, and on loopback too if that leaves it out.
    pub async fn bind(address: SocketAddr, public_url: Option<PublicUrl>) -> io::Result<Self> {
        // Each phone is an open file, and the usual limit is 1,024 or less.
        match rlimit::increase_nofile_limit(u64::MAX) {
            Ok(limit) => log::info!("The limit on open files is {limit}"),
            Err(error) => log::warn!("The limit on open files could not be raised: {error}"),
        }
        // Once caught, the signal for a file past its size limit no longer kills: the write fails, as on a full disk.
        #[cfg(unix)]
        drop(tokio::signal::unix::signal(SIGXFSZ.into())?);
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
        Ok(Self { listeners, local, addresses: Addresses { listening, public_url } })
    }

    /// The address that works from this machine.
    pub fn local(&self) -> SocketAddr {
        self.local
    }

    pub fn addresses(&self) -> &Addresses {
        &self.addresses
    }

    pub async fn serve(self, router: Router) {
        futures_util::future::join_all(self.listeners.iter().map(|listener| accept(listener, &router))).await;
    }
}

/// In place of `axum::serve`, which takes any number of connections, waits for ever for half a request, and lets its
/// head grow to 400 KB.
async fn accept(listener: &TcpListener, router: &Router) {
    let (mut http, mut limit) = (http1::Builder::new(), ConnectionLimit::default());
    http.timer(TokioTimer::new()).header_read_timeout(STALL_LIMIT).max_buf_size(LARGEST_HEAD);
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            // Most likely the process is out of open files, which closing a connection mends.
            Err(error) => {
                limit.make_room(error).await;
                tokio::task::yield_now().await;
                continue;
            }
        };
        let stream = connection(stream);
        // A connection's own errors are not logged: phones drop off the Wi-Fi all night.
        limit.admit(|deadline| http.serve_connection(stream, service(router, peer, deadline)).with_upgrades()).await;
    }
}

pub fn connection(stream: TcpStream) -> Connection {
    // This fails only if the client has already hung up, which serving it will find out.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(STALL_LIMIT));
    TokioIo::new(Box::pin(stream))
}

/// Answers one connection's requests, and keeps its deadline up to date.
fn service(
    router: &Router,
    peer: SocketAddr,
    deadline: Deadline,
) -> impl Service<Request<Incoming>, Response = Response, Error = Infallible, Future: Send> + use<> {
    let router = TowerToHyperService::new(RequestBodyTimeout::new(router.clone(), STALL_LIMIT));
    service_fn(move |mut request: Request<Incoming>| {
        let deadline = deadline.clone();
        deadline.request_began();
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(deadline.clone());
        router.call(request).inspect(move |_| deadline.request_answered())
    })
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart gets its port back at once. On Windows the same flag would share a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
