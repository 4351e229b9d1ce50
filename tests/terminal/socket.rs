//! The JSON socket, as `docs/protocol.md` describes it.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Error, HandshakeError, Message, WebSocket};

use crate::support::Data;

pub struct Client(WebSocket<TcpStream>);

impl Client {
    pub fn host(data: &Data) -> Self {
        Self::open(data, &[("Authorization", &format!("Bearer {}", data.address().token.expose()))]).unwrap()
    }

    /// Fails with the HTTP status if the hall refuses the connection.
    fn open(data: &Data, headers: &[(&str, &str)]) -> Result<Self, u16> {
        let address = data.address().address;
        let request = ClientRequestBuilder::new(format!("ws://{address}/api/socket").parse().unwrap());
        let request = headers.iter().fold(request, |request, &(name, value)| request.with_header(name, value));
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn ask(&mut self, request: impl ToString) -> Value {
        self.0.send(Message::text(request.to_string())).unwrap();
        self.next()
    }

    fn next(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }
}

/// The host's cookie, as a browser gets it from the host's link.
pub fn host_cookie(data: &Data) -> String {
    let hall::Address { address, token } = data.address();
    let request = ureq::get(format!("http://{address}/host/{}", token.expose())).config().proxy(None).max_redirects(0);
    let response = request.build().call().unwrap();
    response.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned()
}

#[test]
fn only_the_hosts_token_opens_it() {
    let data = Data::new();
    let _hall = data.serve();
    let bearer = format!("Bearer {}", data.address().token.expose());
    let status = |headers: &[(&str, &str)]| Client::open(&data, headers).err();
    assert_eq!(status(&[]), Some(401));
    assert_eq!(status(&[("Authorization", "Bearer 0123")]), Some(401));
    assert_eq!(status(&[("Cookie", &host_cookie(&data))]), Some(401));
    assert_eq!(status(&[("Authorization", &bearer), ("Origin", "http://elsewhere.example")]), Some(403));
    assert_eq!(status(&[("Authorization", &bearer)]), None);
}

#[test]
fn a_new_host_link_closes_it_and_the_terminal_carries_on() {
    let data = Data::new();
    let _hall = data.serve();
    let (mut client, mut terminal) = (Client::host(&data), data.spawn("terminal bingo"));
    terminal.send("1\n\n").expect("Bola 1 de 75");
    let renew =
        ureq::post(format!("http://{}/settings/link", data.address().address)).header("Cookie", host_cookie(&data));
    renew.config().proxy(None).max_redirects(0).build().send_empty().unwrap();
    assert!(client.0.read().unwrap().is_close());
    terminal.send("\n").expect("Bola 2 de 75");
}

#[test]
fn bad_messages_are_answered() {
    let data = Data::new();
    let _hall = data.serve();
    let mut client = Client::host(&data);
    for malformed in ["", "{", "7", r#""dance""#, r#"{"watch":{}}"#, r#"{"watch":{"table":"deal","more":1}}"#] {
        assert_eq!(client.ask(malformed), json!({"refused": {"code": "malformed"}}), "{malformed}");
    }
    let too_large = json!({"refused": {"code": "message-too-large", "kib": 4}});
    assert_eq!(client.ask(format!("{:4096}", r#""unwatch""#)), json!("done"));
    assert_eq!(client.ask(format!("{:4097}", r#""unwatch""#)), too_large);
    assert_eq!(client.ask(json!({"watch": {"table": "poker"}})), json!({"refused": {"code": "no-such-table"}}));

    // The head of a frame of a mebibyte is enough to be refused.
    std::io::Write::write_all(client.0.get_mut(), &[0x81, 0xff, 0, 0, 0, 0, 0, 16, 0, 0, 1, 2, 3, 4]).unwrap();
    assert_eq!(client.next(), too_large);
    assert!(client.0.read().unwrap().is_close());
}

#[test]
fn an_order_counts_once_and_reaches_every_watcher() {
    let data = Data::new();
    let _hall = data.serve();
    let (mut player, mut watcher) = (Client::host(&data), Client::host(&data));
    let started = player.ask(json!({"start": {"bingo": {"pattern": "x", "names": ["Ana"], "pace": "manual"}}}));
    watcher.ask(json!({"watch": {"table": "bingo"}}));
    let seen = &started["table"]["view"]["decision"];
    let order = |id| json!({"order": {"table": "bingo", "order": {"id": id, "seen": seen, "command": "advance"}}});
    let view = player.ask(order("1"))["table"]["view"].clone();
    assert_eq!(view["round"]["game"]["bingo"]["called"].as_array().unwrap().len(), 1);
    assert_eq!(player.ask(order("1"))["table"]["view"], view);
    assert_eq!(player.ask(order("2")), json!({"refused": {"code": "stale"}}));
    assert_eq!(watcher.next(), json!({"changed": view}));
}

#[test]
fn every_request_in_the_manual_is_understood() {
    let rows = include_str!("../../docs/protocol.md").lines().filter_map(|line| line.strip_prefix("| `"));
    let requests: Vec<&str> =
        rows.filter(|row| row.starts_with(['{', '"'])).filter_map(|row| row.split('`').next()).collect();
    assert!(requests.len() >= 19);
    for request in requests {
        assert!(hall::protocol::Request::from_json(request.as_bytes()).is_ok(), "{request}");
    }
}

#[test]
fn a_script_opens_a_table_and_just_calls() {
    let data = Data::new();
    let _hall = data.serve();
    let mut client = Client::host(&data);
    let unnamed = client.ask(json!({"create_table": {}}));
    assert_eq!(unnamed["table"]["view"]["code"].as_str().unwrap().len(), 6);
    assert_eq!(client.ask(json!({"create_table": {"name": "Verbena"}}))["table"]["view"]["name"], "Verbena");
    assert!(client.ask(json!({"create_table": {"name": "a\u{1b}b"}})).get("refused").is_some());

    let view = client.ask(json!({"start": {"caller": {"balls": 90}}}))["table"]["view"].take();
    assert_eq!((&view["code"], &view["round"]["game"]["bingo"]["called"]), (&json!("caller"), &json!([])));
    let order = json!({"id": "first", "seen": view["decision"], "command": "advance"});
    let drawn = client.ask(json!({"order": {"table": "caller", "order": order}}));
    assert_eq!(drawn["table"]["view"]["round"]["game"]["bingo"]["called"].as_array().unwrap().len(), 1, "{drawn}");
    assert!(client.ask(json!({"start": {"caller": {"balls": 75}}})).get("refused").is_some(), "a ball is out");
}
