//! The open hall: who hosts it, and the way to everything in it.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use games::Kind;
use rusqlite::Connection;
use tokio::sync::{Mutex, MutexGuard, watch};

use crate::classic::PRACTICE;
use crate::table::{Tables, catalogue};
use crate::throttle::Throttle;
use crate::{Address, Folder, Lock, Plan, Problem, Result, Store, Table, TableEntry, Token, settings};

/// A cheap handle. The folder stays locked until the last one is dropped.
#[derive(Clone)]
pub struct Hall(Arc<Inner>);

struct Inner {
    store: Store,
    tables: Arc<Tables>,
    id: String,
    host_key: watch::Sender<Token>,
    guest_url: watch::Sender<Option<String>>,
    address: OnceLock<SocketAddr>,
    registry: Mutex<()>,
    passwords: Throttle,
    codes: Throttle,
    _lock: Lock,
}

impl Hall {
    /// Hosts a folder, setting it up if it is new.
    pub async fn open(folder: Folder) -> Result<Self> {
        let lock = folder.lock()?;
        let store = Store::open_with(&folder, Some(&lock))?;
        let set_up = |db: &Connection| {
            let mut codes = Kind::CLASSIC.map(Kind::id).into_iter().chain([PRACTICE]);
            codes.try_for_each(|code| catalogue::create_classic(db, code))?;
            Ok((lasting_token(db, "hall")?, lasting_token(db, "host_key")?, settings::get(db, "guest_url")?))
        };
        let (id, host_key, guest_url) = store.write(set_up).await?;
        Ok(Self(Arc::new(Inner {
            tables: Tables::new(store.clone()),
            store,
            id: id.digest()[..8].to_owned(),
            host_key: watch::Sender::new(host_key),
            guest_url: watch::Sender::new(guest_url),
            address: OnceLock::new(),
            registry: Mutex::default(),
            passwords: Throttle::new(5, Duration::from_secs(1)),
            codes: Throttle::new(40, Duration::from_millis(500)),
            _lock: lock,
        })))
    }

    pub fn store(&self) -> &Store {
        &self.0.store
    }

    pub fn folder(&self) -> &Folder {
        self.store().folder()
    }

    /// Tells this hall from others on one machine, whose cookies a browser would otherwise mix. Not a secret.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// The secret in the host's link.
    pub fn host_key(&self) -> Token {
        self.0.host_key.borrow().clone()
    }

    pub fn is_host(&self, token: &Token) -> bool {
        *self.0.host_key.borrow() == *token
    }

    /// Returns once `token` is not the host's key.
    pub async fn revoked(&self, token: &Token) {
        let _ = self.0.host_key.subscribe().wait_for(|key| key != token).await;
    }

    /// Ends the old link, and every cookie made from it.
    pub async fn renew_host_key(&self) -> Result<Token> {
        let key = Token::fresh();
        let stored = key.clone();
        self.store().write(move |db| settings::set(db, "host_key", &stored)).await?;
        self.0.host_key.send_replace(key.clone());
        self.0.address.get().map_or(Ok(()), |&address| self.announce(address))?;
        Ok(key)
    }

    /// Leaves the address in the folder, for a terminal or a second copy to find.
    pub fn announce(&self, address: SocketAddr) -> Result<()> {
        let address = *self.0.address.get_or_init(|| address);
        self.folder().leave_address(&Address { address, token: self.host_key() })
    }

    /// Which of the machine's addresses the host has chosen for QR codes.
    pub fn guest_url(&self) -> watch::Receiver<Option<String>> {
        self.0.guest_url.subscribe()
    }

    pub async fn choose_guest_url(&self, url: String) -> Result<()> {
        let stored = url.clone();
        self.store().write(move |db| settings::set(db, "guest_url", &stored)).await?;
        self.0.guest_url.send_replace(Some(url));
        Ok(())
    }

    /// The open table with this code, loaded if it was idle.
    pub async fn table(&self, code: &str) -> Result<Table> {
        Some(self.table_open_or_closed(code).await?).filter(|table| !table.view().closed).ok_or(Problem::NoSuchTable)
    }

    /// A closed table takes no orders, but still knows who sat at it.
    pub async fn table_open_or_closed(&self, code: &str) -> Result<Table> {
        self.0.tables.get(code).await
    }

    /// Runs a try at a table's code or a voucher, more slowly once `address` has guessed wrong many times.
    pub async fn guess<T>(&self, address: &str, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        self.0.codes.pace(address, attempt).await
    }

    /// Opens a free table, with the rounds it is to play.
    pub async fn create_table(&self, programme: Vec<Plan>) -> Result<Table> {
        Plan::check_all(&programme)?;
        let code = self.store().write(move |db| catalogue::create_free(db, programme)).await?;
        self.table(&code).await
    }

    /// Newest first.
    pub async fn free_tables(&self) -> Result<Vec<TableEntry>> {
        self.store().read(catalogue::list_free).await
    }

    /// Leaves no trace of a closed table: its guests' names, its rounds or its receipts.
    pub async fn erase_table(&self, code: &str) -> Result<()> {
        let wanted = code.to_owned();
        self.store().write(move |db| catalogue::erase(db, &wanted)).await?;
        self.0.tables.forget(code).await;
        self.store().scrub().await
    }

    pub(crate) async fn reload_tables(&self) {
        self.0.tables.reload_all().await;
    }

    /// Changes to the players go one at a time, since their checks hash passwords outside any transaction.
    pub(crate) async fn registry_turn(&self) -> MutexGuard<'_, ()> {
        self.0.registry.lock().await
    }

    pub(crate) fn password_throttle(&self) -> &Throttle {
        &self.0.passwords
    }
}

fn lasting_token(db: &Connection, key: &str) -> Result<Token> {
    if let Some(token) = settings::get(db, key)? {
        return Ok(token);
    }
    let token = Token::fresh();
    settings::set(db, key, &token)?;
    Ok(token)
}
