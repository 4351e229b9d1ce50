//! A hall in a folder of its own, the people at its tables, and a clock that the test moves.

use std::fs;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use games::bingo::Pattern;
use games::{Options, Seat};
use hall::{ClassicGame, Folder, Guest, Hall, Name, Pace, Pass, Plan, Result, SignedIn, Table, Token, Who};
use rusqlite::Connection;
use tempfile::TempDir;

pub struct Fixture {
    hall: Hall,
    pub dir: TempDir,
}

pub struct Phone {
    pub token: Token,
    pub seat: Seat,
}

impl Fixture {
    pub async fn new() -> Self {
        Self::open(TempDir::new().unwrap()).await
    }

    pub async fn open(dir: TempDir) -> Self {
        Self { hall: Hall::open(folder(&dir)).await.unwrap(), dir }
    }

    /// The files as a power cut would leave them: nothing is closed or tidied first.
    pub fn files_after_crash(&self) -> TempDir {
        let copy = TempDir::new().unwrap();
        for file in ["kermes.db", "kermes.db-wal"] {
            fs::copy(self.dir.path().join(file), copy.path().join(file)).unwrap();
        }
        copy
    }

    pub async fn after_crash(&self) -> Self {
        Self::open(self.files_after_crash()).await
    }

    /// For a hall with no table in memory, which closes at once.
    pub fn close(self) -> TempDir {
        self.dir
    }

    /// A connection from outside, to look behind the hall's back or to break something.
    pub fn sql(&self) -> Connection {
        Connection::open(database(&self.dir)).unwrap()
    }

    /// Whether any file in the data folder holds `text`, in any case.
    pub fn on_disk(&self, text: &str) -> bool {
        fs::read_dir(self.dir.path()).unwrap().any(|file| {
            // Windows refuses to read a locked file, and those hold no data.
            let bytes = fs::read(file.unwrap().path()).unwrap_or_default();
            String::from_utf8_lossy(&bytes.to_ascii_lowercase()).contains(&text.to_ascii_lowercase())
        })
    }

    /// Enrols a player whose password is `clave-NAME`, and signs them in.
    pub async fn enrolled_player(&self, name: &str, cedula: &str) -> SignedIn {
        let password = format!("clave-{name}");
        self.players().enrol(name, cedula, &password).await.unwrap();
        self.players().sign_in(name, &password).await.unwrap()
    }

    pub async fn ana_and_beto(&self) -> [SignedIn; 2] {
        [self.enrolled_player("Ana", "111").await, self.enrolled_player("Beto", "222").await]
    }

    pub async fn memory(&self, players: &[SignedIn; 2]) -> Result<Table> {
        self.start_classic(ClassicGame::Memory { players: players.clone().map(|player| player.pass) }, "").await
    }

    pub async fn deal(&self, player: &Pass) -> Result<Table> {
        self.start_classic(ClassicGame::Deal { player: player.clone() }, "").await
    }

    pub async fn bingo(&self, names: &[&str], pace: Pace) -> Result<Table> {
        let names = names.iter().map(ToString::to_string).collect();
        self.start_classic(ClassicGame::Bingo { pattern: Pattern::Line, names, pace }, "").await
    }

    /// A free table with one round planned, and a phone for each name.
    pub async fn party<const N: usize>(&self, game: impl Into<Options>, names: [&str; N]) -> (Table, [Phone; N]) {
        let table = self.create_table(vec![Plan::new(game)]).await.unwrap();
        let mut phones = Vec::new();
        for name in names {
            phones.push(Phone::join(&table, name).await.unwrap());
        }
        (table, phones.try_into().ok().unwrap())
    }
}

impl Deref for Fixture {
    type Target = Hall;

    fn deref(&self) -> &Hall {
        &self.hall
    }
}

impl Phone {
    pub async fn join(table: &Table, name: &str) -> Result<Self> {
        let token = Token::fresh();
        Ok(Self { seat: table.join(token.clone(), guest(name)).await?, token })
    }

    pub fn who(&self) -> Who {
        Who::Device(self.token.clone())
    }
}

pub fn guest(name: &str) -> Guest {
    Guest::named(Name::new(name).unwrap())
}

pub fn folder(dir: &TempDir) -> Folder {
    Folder::open(dir.path()).unwrap()
}

pub fn database(dir: &TempDir) -> PathBuf {
    dir.path().join("kermes.db")
}

/// Time that passes only when the test says so.
pub struct Clock {
    _running: mpsc::Sender<()>,
}

impl Clock {
    pub fn stop() -> Self {
        tokio::time::pause();
        Self::hold()
    }

    /// For a clock that is paused already. Whatever sleeps meanwhile does not wake.
    pub fn hold() -> Self {
        // A paused clock leaps ahead whenever every task waits, as they do for a commit, but not during blocking work.
        let (running, ended) = mpsc::channel();
        tokio::task::spawn_blocking(move || ended.recv_timeout(Duration::from_secs(120)));
        Self { _running: running }
    }

    /// Returns once `table` has done whatever came due.
    pub async fn pass(&self, table: &Table, millis: u64) {
        caught_up(table).await;
        tokio::time::advance(Duration::from_millis(millis)).await;
        caught_up(table).await;
    }
}

async fn caught_up(table: &Table) {
    table.find_seats(String::new()).await.unwrap();
}
