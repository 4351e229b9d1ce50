//! The open hall: who hosts it, and the way to everything in it.

mod history;
mod network;
mod occasions;
mod settings;
mod tables;

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::watch;

pub use history::{PastRound, RoundEntry};
pub use network::{GuestNetwork, Wifi};
pub use occasions::Occasion;
pub use settings::{Credits, Settings};

use crate::series::{drop_unfinished_sets, index_holders};
use crate::storage::settings::{RESTORED, get, remove, set};
use crate::table::{Tables, catalogue};
use crate::throttle::Throttle;
use crate::{Address, Folder, Lock, PlayerId, Players, Result, Store, Token, Wiped};

/// A cheap handle. The folder stays locked until the last one is dropped.
#[derive(Clone)]
pub struct Hall(Arc<Inner>);

struct Inner {
    store: Store,
    tables: Arc<Tables>,
    id: String,
    host_key: watch::Sender<Token>,
    guest_network: watch::Sender<GuestNetwork>,
    address: OnceLock<SocketAddr>,
    players: Players,
    /// Slows wrong guesses at tables' codes and vouchers.
    codes: Throttle,
    /// And at cards' keys.
    keys: Throttle,
    _lock: Lock,
}

impl Hall {
    /// Hosts a folder, setting it up if it is new.
    pub async fn open(folder: Folder) -> Result<Self> {
        let lock = folder.lock()?;
        let store = Store::open_with(&folder, Some(&lock))?;
        let set_up = |db: &Connection| {
            if remove(db, RESTORED)? {
                // The backup knows nothing of what the room has seen, or the host has revoked, since it was made.
                catalogue::renew_secrets(db)?;
                remove(db, "host_key")?;
            }
            catalogue::create_classic_tables(db)?;
            drop_unfinished_sets(db)?;
            occasions::adopt_programmes(db)?;
            if remove(db, "holders_unindexed")? {
                index_holders(db)?;
            }
            Ok((lasting_token(db, "hall")?, lasting_token(db, "host_key")?, GuestNetwork::load(db)?))
        };
        let (id, host_key, guest_network) = store.write(set_up).await?;
        store.wipe().await;
        Ok(Self(Arc::new(Inner {
            tables: Tables::new(store.clone()),
            players: Players::new(store.clone()),
            store,
            id: id.digest()[..8].to_owned(),
            host_key: watch::Sender::new(host_key),
            guest_network: watch::Sender::new(guest_network),
            address: OnceLock::new(),
            codes: Throttle::new(40, Duration::from_millis(500)),
            keys: Throttle::new(10, Duration::from_secs(1)),
            _lock: lock,
        })))
    }

    pub fn store(&self) -> &Store {
        &self.0.store
    }

    pub fn folder(&self) -> &Folder {
        self.store().folder()
    }

    pub fn players(&self) -> &Players {
        &self.0.players
    }

    pub async fn rename_player(&self, id: PlayerId, name: &str) -> Result<()> {
        self.players().rename(id, name).await?;
        self.reload_tables().await;
        Ok(())
    }

    /// Leaves no trace of the name, not even in the database's unused space.
    pub async fn erase_player(&self, id: PlayerId) -> Result<Wiped> {
        self.players().erase(id).await?;
        self.reload_tables().await;
        Ok(self.store().wipe().await)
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
        self.store().write(move |db| set(db, "host_key", &stored)).await?;
        self.0.host_key.send_replace(key.clone());
        self.0.address.get().map_or(Ok(()), |&address| self.announce(address))?;
        Ok(key)
    }

    /// Leaves the address in the folder, for a terminal or a second copy to find.
    pub fn announce(&self, address: SocketAddr) -> Result<()> {
        let address = *self.0.address.get_or_init(|| address);
        self.folder().leave_address(&Address { address, token: self.host_key() })
    }
}

fn lasting_token(db: &Connection, key: &str) -> Result<Token> {
    if let Some(token) = get(db, key)? {
        return Ok(token);
    }
    let token = Token::fresh();
    set(db, key, &token)?;
    Ok(token)
}
