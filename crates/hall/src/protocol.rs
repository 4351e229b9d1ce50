//! The hall as requests and replies, for a host that is not a browser. `docs/protocol.md` shows them as JSON.

use std::sync::Arc;

use games::Skill;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{
    Answer, ClassicGame, Credits, Deck, Enrolment, Hall, Order, Player, PlayerId, Problem, Quick, Records, Result,
    Rival, Settings, SignedIn, Table, TableView, Tongue, Who,
};

pub const MAX_REQUEST_KIB: usize = 4;

/// It holds passwords, so it has no `Debug`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Settings,
    SetEnrolment(Enrolment),
    SetCredits(Credits),
    Records,
    ResetScoreboard,
    /// With the built-in ones in this language.
    Decks(Tongue),

    Players,
    Register {
        name: String,
        password: String,
    },
    SignIn {
        name: String,
        password: String,
    },
    Enrol {
        name: String,
        cedula: String,
        password: String,
    },
    RequireTwoEnrolled,
    SignInToMemory {
        name: String,
        password: String,
    },
    Rename {
        player: PlayerId,
        name: String,
    },
    ResetPassword {
        player: PlayerId,
        password: String,
    },
    Unenrol {
        player: PlayerId,
    },
    Erase {
        player: PlayerId,
    },

    // These five leave the connection watching their table, in place of any other.
    CreateTable {
        #[serde(default)]
        name: String,
    },
    Start(ClassicGame),
    Practise {
        name: String,
        rival: String,
        skill: Skill,
    },
    Watch {
        table: String,
    },
    Order {
        table: String,
        order: Order,
    },
    Unwatch,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Done,
    Refused(Problem),
    Settings(Settings),
    Records(Records),
    Decks(Vec<Deck>),
    Players(Vec<Player>),
    SignedIn(SignedIn),
    Enrolled {
        name: String,
    },
    Table {
        view: Arc<TableView>,
        #[serde(flatten)]
        answer: Answer,
    },
    /// The one message that answers no request: the watched table has moved on.
    Changed(Arc<TableView>),
}

/// One client, whom the transport has found to be the host.
pub struct Connection {
    hall: Hall,
    watched: Option<watch::Receiver<Arc<TableView>>>,
}

impl Request {
    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_REQUEST_KIB * 1024 {
            return Err(Problem::MessageTooLarge { kib: MAX_REQUEST_KIB });
        }
        serde_json::from_slice(bytes).map_err(|_| Problem::Malformed)
    }
}

impl Connection {
    pub fn new(hall: Hall) -> Self {
        Self { hall, watched: None }
    }

    /// Returns once the request's effects are on disk.
    pub async fn answer(&mut self, request: Request) -> Result<Reply> {
        let (hall, done) = (self.hall.clone(), |()| Reply::Done);
        match request {
            Request::Settings => hall.settings().await.map(Reply::Settings),
            Request::SetEnrolment(enrolment) => hall.players().set_enrolment(enrolment).await.map(done),
            Request::SetCredits(credits) => hall.set_credits(credits).await.map(done),
            Request::Records => hall.store().records().await.map(Reply::Records),
            Request::ResetScoreboard => hall.reset_bingo_scoreboard().await.map(done),
            Request::Decks(language) => {
                Ok(Reply::Decks(hall.store().decks(language).await?.into_iter().map(|(_, deck)| deck).collect()))
            }
            Request::Players => hall.players().all().await.map(Reply::Players),
            Request::Register { name, password } => {
                hall.players().register(&name, &password).await.map(Reply::SignedIn)
            }
            Request::SignIn { name, password } => hall.players().sign_in(&name, &password).await.map(Reply::SignedIn),
            Request::Enrol { name, cedula, password } => {
                hall.players().enrol(&name, &cedula, &password).await.map(|name| Reply::Enrolled { name })
            }
            Request::RequireTwoEnrolled => hall.require_two_enrolled().await.map(done),
            Request::SignInToMemory { name, password } => {
                hall.players().sign_in_to_memory(&name, &password).await.map(Reply::SignedIn)
            }
            Request::Rename { player, name } => hall.rename_player(player, &name).await.map(done),
            Request::ResetPassword { player, password } => {
                hall.players().reset_password(player, &password).await.map(done)
            }
            Request::Unenrol { player } => hall.players().unenrol(player).await.map(done),
            Request::Erase { player } => hall.erase_player(player).await.map(|_| Reply::Done),
            Request::CreateTable { name } => Ok(self.watch(&hall.create_occasion(&name).await?, Answer::default())),
            Request::Start(game) => Ok(self.watch(&hall.start_classic(game, "").await?, Answer::default())),
            Request::Practise { name, rival, skill } => {
                let quick = Quick::practice(name, Rival { name: rival, skill });
                Ok(self.watch(&hall.start_quick(quick, "").await?, Answer::default()))
            }
            Request::Watch { table } => Ok(self.watch(&hall.table(&table).await?, Answer::default())),
            Request::Order { table, order } => {
                let table = hall.table(&table).await?;
                let answer = table.order(Who::Host, order).await?;
                Ok(self.watch(&table, answer))
            }
            Request::Unwatch => {
                self.watched = None;
                Ok(Reply::Done)
            }
        }
    }

    /// Waits for a view of the watched table that is newer than any sent so far. It is safe to cancel.
    pub async fn change(&mut self) -> Reply {
        if let Some(views) = &mut self.watched
            && views.changed().await.is_ok()
        {
            return Reply::Changed(Arc::clone(&views.borrow_and_update()));
        }
        std::future::pending().await
    }

    fn watch(&mut self, table: &Table, answer: Answer) -> Reply {
        let view = Arc::clone(&self.watched.insert(table.watch()).borrow_and_update());
        Reply::Table { view, answer }
    }
}
