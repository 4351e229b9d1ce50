//! The connection to the hall: always its JSON socket, whether this process hosts the data folder or another does.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hall::protocol::{Reply, Request};
use hall::{Address, Command, Deck, Folder, Hall, Order, Player, Problem, Records, Settings, SignedIn, TableView};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;

use super::step::{Step, Stop};
use crate::diagnosis::log;
use crate::web::{self, Listener};

/// How long another process that has locked the data folder may take to start listening.
const STARTUP_TIMEOUT: Duration = Duration::from_secs(10);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_DELAY: Duration = Duration::from_millis(100);
/// How many times one request is sent before giving up, if the hall goes away each time.
const ATTEMPTS: usize = 3;

type Socket = WebSocketStream<TcpStream>;

pub struct Connection {
    folder: Folder,
    socket: Socket,
}

impl Connection {
    pub async fn open(folder: Folder) -> hall::Result<Self> {
        Ok(Self { socket: host_or_attach(&folder).await?, folder })
    }

    /// If the hall has gone, this reconnects and sends the request again. That cannot play a move twice, because a
    /// command names the decision that it answers, and the hall refuses one that has passed.
    pub async fn ask<T: FromReply>(&mut self, request: Request) -> Step<T> {
        let message = Message::text(serde_json::to_string(&request).map_err(Problem::from)?);
        for _ in 0..ATTEMPTS {
            match self.exchange(message.clone()).await {
                Some(Reply::Refused(problem)) => return Err(problem.into()),
                Some(reply) => return Ok(T::from_reply(reply).ok_or(Problem::Malformed)?),
                None => self.socket = host_or_attach(&self.folder).await.map_err(Stop::Lost)?,
            }
        }
        Err(Stop::Lost(Problem::FolderInUse { folder: self.folder.path().display().to_string() }))
    }

    pub async fn watch(&mut self, table: &str) -> Step<Arc<TableView>> {
        self.ask(Request::Watch { table: table.to_owned() }).await
    }

    /// Sends a command in answer to `seen`, the view that the player was looking at.
    pub async fn command(&mut self, seen: &TableView, command: Command) -> Step<Arc<TableView>> {
        self.ask(Request::Order { table: seen.code.clone(), order: Order::new(Some(seen.decision), command) }).await
    }

    /// The watched table's next view, or `None` if the hall has gone. It is safe to cancel.
    pub async fn change(&mut self) -> Option<Arc<TableView>> {
        FromReply::from_reply(self.receive().await?)
    }

    async fn exchange(&mut self, message: Message) -> Option<Reply> {
        self.socket.send(message).await.ok()?;
        loop {
            match self.receive().await? {
                Reply::Changed(_) => {}
                reply => return Some(reply),
            }
        }
    }

    async fn receive(&mut self) -> Option<Reply> {
        loop {
            if let Message::Text(json) = self.socket.next().await?.ok()? {
                return serde_json::from_str(&json).ok();
            }
        }
    }
}

/// Hosts the data folder if no process does, and connects to whichever hall has it. A failure to connect is retried,
/// because a hall that has only just locked the folder has not yet written its address over the previous hall's.
async fn host_or_attach(folder: &Folder) -> hall::Result<Socket> {
    let deadline = Instant::now() + STARTUP_TIMEOUT;
    loop {
        match Hall::open(folder.clone()).await {
            Ok(hall) => host(hall).await?,
            Err(Problem::FolderInUse { .. }) if Instant::now() < deadline => {}
            Err(problem) => return Err(problem),
        }
        if let Some(address) = folder.address()
            && let Ok(Some(socket)) = timeout(HANDSHAKE_TIMEOUT, connect(address)).await
        {
            return Ok(socket);
        }
        sleep(RETRY_DELAY).await;
    }
}

/// Serves the hall to this computer only, until the process ends.
async fn host(hall: Hall) -> hall::Result<()> {
    let log = log::start(hall.folder());
    let listener = Listener::bind((Ipv4Addr::LOCALHOST, 0).into(), None).await;
    let listener = listener.map_err(|error| Problem::Storage { cause: error.to_string() })?;
    hall.announce(listener.local())?;
    tokio::spawn(async move {
        let _log = log;
        web::serve(hall, listener).await;
    });
    Ok(())
}

async fn connect(Address { address, token }: Address) -> Option<Socket> {
    let request = ClientRequestBuilder::new(format!("ws://{address}/api/socket").parse().ok()?)
        .with_header("Authorization", format!("Bearer {}", token.expose()));
    let stream = TcpStream::connect(address).await.ok()?;
    stream.set_nodelay(true).ok()?;
    Some(tokio_tungstenite::client_async(request, stream).await.ok()?.0)
}

/// A type that can be taken out of one kind of reply.
pub trait FromReply: Sized {
    fn from_reply(reply: Reply) -> Option<Self>;
}

macro_rules! from_reply {
    ($($type:ty: $reply:pat => $value:expr;)*) => {$(
        impl FromReply for $type {
            fn from_reply(reply: Reply) -> Option<Self> {
                if let $reply = reply { Some($value) } else { None }
            }
        }
    )*};
}

from_reply! {
    (): Reply::Done => ();
    Settings: Reply::Settings(settings) => settings;
    Vec<Deck>: Reply::Decks(decks) => decks;
    Records: Reply::Records(records) => records;
    Vec<Player>: Reply::Players(players) => players;
    SignedIn: Reply::SignedIn(player) => player;
    String: Reply::Enrolled { name } => name;
    Arc<TableView>: Reply::Table { view, .. } | Reply::Changed(view) => view;
}
