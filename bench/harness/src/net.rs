//! As much HTTP as a phone needs, with the headers that a phone sends.

use std::io::Read;
use std::net::SocketAddr;

use flate2::read::GzDecoder;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::{Result, between, patiently};

pub type Socket = WebSocketStream<TcpStream>;

/// Without a bound, a crowd that fetches its cards would need twice as many open files as it has phones.
static REQUESTS: Semaphore = Semaphore::const_new(256);

pub const FORM: &str = "application/x-www-form-urlencoded";

const HEADERS: [(&str, &str); 3] = [
    ("User-Agent", "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36"),
    ("Accept-Encoding", "gzip, deflate"),
    ("Accept-Language", "es-419,es;q=0.9"),
];

#[derive(Clone)]
pub struct Browser {
    address: SocketAddr,
    /// The last that was set. Nobody here needs two.
    cookie: String,
}

pub struct Page {
    pub is_refusal: bool,
    pub location: Option<String>,
    pub body: String,
}

impl Browser {
    pub fn new(address: SocketAddr) -> Self {
        Self { address, cookie: String::new() }
    }

    pub async fn get(&mut self, path: &str) -> Result<Page> {
        self.request(&format!("GET {path}"), b"\r\n").await?.unless_refused(path)
    }

    pub async fn post_form(&mut self, path: &str, form: &str) -> Result<Page> {
        self.post(path, FORM, form).await
    }

    pub async fn post(&mut self, path: &str, kind: &str, body: &str) -> Result<Page> {
        self.try_post(path, kind, body.as_bytes()).await?.unless_refused(path)
    }

    /// An error means that no answer came.
    pub async fn try_post(&mut self, path: &str, kind: &str, body: &[u8]) -> Result<Page> {
        let head = format!("Content-Type: {kind}\r\nContent-Length: {}\r\n\r\n", body.len());
        self.request(&format!("POST {path}"), &[head.as_bytes(), body].concat()).await
    }

    pub async fn socket(&self, path: &str) -> Result<Socket> {
        socket(self.address, path, ("Cookie", &self.cookie)).await
    }

    /// In HTTP/1.0, whose answers are never chunked and end with their connection.
    async fn request(&mut self, line: &str, rest: &[u8]) -> Result<Page> {
        let headers = HEADERS.map(|(name, value)| format!("{name}: {value}\r\n")).concat();
        let request = format!("{line} HTTP/1.0\r\nHost: {}\r\nCookie: {}\r\n{headers}", self.address, self.cookie);
        let (_turn, mut answer) = (REQUESTS.acquire().await?, Vec::new());
        let exchange = async {
            let mut stream = TcpStream::connect(self.address).await?;
            stream.write_all(&[request.as_bytes(), rest].concat()).await?;
            Ok(stream.read_to_end(&mut answer).await?)
        };
        patiently(line, exchange).await?;

        let end = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").ok_or(format!("{line}: no answer"))?;
        let (head, mut bytes, mut body) = (str::from_utf8(&answer[..end])?, &answer[end + 4..], String::new());
        let is_refusal = !between(head, " ", ' ').is_some_and(|status| status.starts_with(['2', '3']));
        if head.contains("content-encoding: gzip") {
            GzDecoder::new(bytes).read_to_string(&mut body)?;
        } else {
            Read::read_to_string(&mut bytes, &mut body)?;
        }
        if let Some(cookie) = between(head, "set-cookie: ", ';').filter(|cookie| !cookie.ends_with('=')) {
            cookie.clone_into(&mut self.cookie);
        }
        Ok(Page { is_refusal, location: between(head, "location: ", '\r').map(str::to_owned), body })
    }
}

impl Page {
    fn unless_refused(self, path: &str) -> Result<Self> {
        if self.is_refusal { Err(format!("{path} was refused.").into()) } else { Ok(self) }
    }

    pub fn socket_path(&self) -> Result<String> {
        Ok(between(&self.body, "data-socket=\"", '"').ok_or("The page is not a live one.")?.replace("&amp;", "&"))
    }
}

pub async fn socket(address: SocketAddr, path: &str, credential: (&str, &str)) -> Result<Socket> {
    let request = ClientRequestBuilder::new(format!("ws://{address}{path}").parse()?);
    let headers = HEADERS.into_iter().chain([credential]);
    let request = headers.fold(request, |request, (name, value)| request.with_header(name, value));
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let open = async {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(client_async_with_config(request, stream, Some(config)).await?.0)
    };
    patiently("a socket to open", open).await
}
