//! A running hall, and the ways into it: pages, their sockets and the JSON socket.

use std::net::{SocketAddr, TcpStream};
use std::sync::OnceLock;
use std::time::Duration;

use hall::Token;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Error, HandshakeError, Message, WebSocket};
use ureq::http::{Request, Response};

use crate::support::{Data, Piped};

const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub struct OpenHall {
    pub process: Piped,
    pub data: Data,
    pub address: SocketAddr,
    /// The host's cookie.
    pub host: String,
    /// The code of an event, once a test has needed one.
    event: OnceLock<String>,
}

#[derive(Debug)]
pub struct Page {
    pub status: u16,
    pub text: String,
    pub bytes: Vec<u8>,
    cookie: String,
    location: String,
}

/// A free table, for Bingo.
pub struct Table {
    pub code: String,
    /// Where its QR code leads.
    pub invitation: String,
}

pub struct Socket(pub WebSocket<TcpStream>);

impl OpenHall {
    pub fn new() -> Self {
        Self::on(Data::new())
    }

    pub fn on(data: Data) -> Self {
        let process = data.serve();
        let hall::Address { address, token } = data.address();
        let mut hall = Self { process, data, address, host: String::new(), event: OnceLock::new() };
        hall.host = hall.get("", &format!("/host/{}", token.expose())).cookie;
        hall
    }

    /// From now on the hall dies if it takes `mib` more memory, or a minute of processor time, which unlike the clock's
    /// does not depend on how busy the machine is. Only Linux can cap another process.
    pub fn capped(self, mib: u64) -> Self {
        #[cfg(target_os = "linux")]
        {
            let process = self.process.child.id();
            let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
            let kib: u64 = status.split_once("VmData:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
            for (resource, cap) in [(rlimit::Resource::DATA, (kib << 10) + (mib << 20)), (rlimit::Resource::CPU, 60)] {
                rlimit::prlimit(process.cast_signed(), resource, Some((cap, cap)), None).unwrap();
            }
        }
        let _ = mib;
        self
    }

    pub fn get(&self, cookie: &str, path: &str) -> Page {
        self.fetch(cookie, path, "GET", "text/plain", &[])
    }

    pub fn post(&self, cookie: &str, path: &str, fields: &[(&str, &str)]) -> Page {
        let escaped = |text: &str| text.bytes().map(|byte| format!("%{byte:02x}")).collect::<String>();
        let fields: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={}", escaped(value))).collect();
        self.fetch(cookie, path, "POST", "application/x-www-form-urlencoded", fields.join("&").as_bytes())
    }

    /// Sends a form that has a file.
    pub fn upload(&self, cookie: &str, path: &str, fields: &[(&str, &[u8])]) -> Page {
        let mut body = Vec::new();
        for (name, value) in fields {
            let head = format!("--between-parts\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n");
            body.extend([head.as_bytes(), value, b"\r\n"].concat());
        }
        body.extend(b"--between-parts--\r\n");
        self.fetch(cookie, path, "POST", "multipart/form-data; boundary=between-parts", &body)
    }

    /// Its code, as the list of events links to it.
    pub fn event_named(&self, name: &str) -> String {
        let list = self.get(&self.host, "/tables").text;
        list.split_once(name).unwrap().1.split_once("/table/").unwrap().1[..6].to_owned()
    }

    pub fn event_page(&self, page: &str) -> String {
        format!("/table/{}/{page}", self.event.get_or_init(|| self.table().code))
    }

    /// The preview of a name list, or why there is none.
    pub fn preview(&self, list: &[u8]) -> Page {
        self.upload(&self.host, &self.event_page("cards"), &[("source", b"file"), ("file", list)])
    }

    pub fn fetch(&self, cookie: &str, path: &str, method: &str, kind: &str, body: &[u8]) -> Page {
        let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let agent = ureq::Agent::from(config.timeout_global(Some(LONGEST_WAIT)).build());
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = request.header("Cookie", cookie).header("Content-Type", kind).header("Accept-Language", "es");
        Page::from(agent.run(request.body(body).unwrap()).unwrap())
    }

    pub fn table(&self) -> Table {
        let remote = self.post(&self.host, "/tables", &[("game", "bingo")]).location;
        let code = remote.split('/').nth(2).unwrap().to_owned();
        Table { invitation: self.post("", "/join", &[("code", &code)]).location, code }
    }

    /// The cookie of a newly seated phone.
    pub fn join(&self, table: &Table, name: &str) -> String {
        let page = self.post("", &table.invitation, &[("name", name)]);
        assert_eq!(page.status, 303, "{}", page.text);
        page.cookie
    }

    /// The socket of the page at `/table/{page}`.
    pub fn live(&self, cookie: &str, page: &str) -> Socket {
        self.socket(&self.socket_path(cookie, page), "Cookie", cookie).unwrap()
    }

    pub fn socket_path(&self, cookie: &str, page: &str) -> String {
        let page = self.get(cookie, &format!("/table/{page}")).text;
        page.split_once("data-socket=\"").unwrap().1.split('"').next().unwrap().replace("&amp;", "&")
    }

    pub fn api(&self) -> Socket {
        self.socket("/api/socket", "Authorization", &format!("Bearer {}", self.data.address().token.expose())).unwrap()
    }

    /// Or the status that refused it.
    pub fn socket(&self, path: &str, header: &str, value: &str) -> Result<Socket, u16> {
        self.socket_over(self.connect(), path, header, value)
    }

    pub fn socket_over(&self, stream: TcpStream, path: &str, header: &str, value: &str) -> Result<Socket, u16> {
        let request = ClientRequestBuilder::new(format!("ws://{}{path}", self.address).parse().unwrap());
        match tungstenite::client(request.with_header(header, value), stream) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(LONGEST_WAIT)).unwrap();
        stream.set_write_timeout(Some(LONGEST_WAIT)).unwrap();
        stream
    }
}

impl From<Response<ureq::Body>> for Page {
    fn from(mut response: Response<ureq::Body>) -> Self {
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().unwrap().split(';').next());
        let [cookie, location] = ["set-cookie", "location"].map(|name| header(name).unwrap_or_default().to_owned());
        let bytes = response.body_mut().with_config().limit(u64::MAX).read_to_vec().unwrap();
        Self {
            status: response.status().as_u16(),
            text: String::from_utf8_lossy(&bytes).into_owned(),
            bytes,
            cookie,
            location,
        }
    }
}

impl Page {
    #[track_caller]
    pub fn assert(&self, status: u16, words: &str) {
        assert!(self.status == status && self.text.contains(words), "no {status} with “{words}”: {self:?}");
    }
}

impl Socket {
    pub fn ask(&mut self, request: impl ToString) -> Value {
        self.0.send(Message::text(request.to_string())).unwrap();
        self.answer()
    }

    /// Passes over whatever answers nothing.
    pub fn answer(&mut self) -> Value {
        loop {
            let message = serde_json::from_slice::<Value>(&self.0.read().unwrap().into_data());
            match message {
                Ok(answer) if ["changed", "fetch", "marks", "patch"].iter().all(|news| answer.get(news).is_none()) => {
                    return answer;
                }
                _ => {}
            }
        }
    }

    /// On the JSON socket: the reply to an order.
    pub fn try_order(&mut self, table: &str, command: Value) -> Value {
        self.ask(json!({"order": {"table": table, "order": {"id": Token::fresh().expose(), "command": command}}}))
    }

    /// On the JSON socket: the view after an order.
    #[track_caller]
    pub fn order(&mut self, table: &str, command: Value) -> Value {
        let reply = self.try_order(table, command);
        reply.pointer("/table/view").unwrap_or_else(|| panic!("{reply}")).clone()
    }

    pub fn view(&mut self, table: &str) -> Value {
        self.ask(json!({"watch": {"table": table}}))["table"]["view"].take()
    }

    /// Starts a table's Bingo, with a ball on each order. No card wins unless it is claimed.
    pub fn start_by_hand(&mut self, table: &str) {
        let mut plan = self.view(table)["next"].take();
        plan["pace"] = json!("manual");
        plan["options"]["bingo"]["marking"] = json!("by_hand");
        self.order(table, json!({"programme": {"rounds": [plan]}}));
        self.order(table, json!({"start": {}}));
    }
}

pub fn balls(view: &Value) -> usize {
    view["round"]["game"]["bingo"]["called"].as_array().unwrap().len()
}
