//! The ways in which a device gets a seat that already exists, or the remote.

use std::time::{Duration, SystemTime};

use games::Seat;
use serde::{Deserialize, Serialize};

use crate::Token;

/// A phone paired as this table's remote, or to sell at its door. It expires, since its token crosses the room's Wi-Fi in the clear.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Remote {
    pub token_digest: String,
    expires: SystemTime,
}

/// A single-use code that gives a device a seat or, with no seat, the remote or the right to sell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Voucher {
    code: Token,
    pub seat: Option<Seat>,
    #[serde(default)]
    pub sells: bool,
    expires: SystemTime,
}

/// What a voucher gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grant {
    Remote,
    Seller,
    Seat { seat: Seat, name: String },
}

/// How a device came to have no place at a table, so that it can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Removed,
    Banned,
    /// Its seat is on another device.
    SeatMoved,
    /// It was a remote, until the host or time ended that.
    Unpaired,
}

impl Remote {
    const LIFE: Duration = Duration::from_secs(12 * 60 * 60);

    pub fn new(token_digest: String) -> Self {
        Self { token_digest, expires: SystemTime::now() + Self::LIFE }
    }

    pub fn is(&self, token_digest: &str) -> bool {
        self.token_digest == token_digest && self.is_live()
    }

    pub fn is_live(&self) -> bool {
        self.expires > SystemTime::now()
    }
}

impl Voucher {
    const LIFE: Duration = Duration::from_secs(5 * 60);

    pub fn new(code: &str, seat: Option<Seat>, sells: bool) -> Self {
        Self { code: Token::presented(code), seat, sells, expires: SystemTime::now() + Self::LIFE }
    }

    pub fn is(&self, code: &str) -> bool {
        self.code == Token::presented(code) && self.is_live()
    }

    pub fn is_live(&self) -> bool {
        self.expires > SystemTime::now()
    }
}

/// "Soy yo": a device that says a seat is its owner's, and waits for the host's word.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SeatRequest {
    /// Shown on that device and to the host, who can thus tell two who ask for one seat apart.
    pub number: u32,
    pub seat: Seat,
    pub token_digest: String,
    expires: SystemTime,
}

impl SeatRequest {
    const LIFE: Duration = Duration::from_secs(10 * 60);

    pub fn new(number: u32, seat: Seat, token: &Token) -> Self {
        Self { number, seat, token_digest: token.digest(), expires: SystemTime::now() + Self::LIFE }
    }

    pub fn is_live(&self) -> bool {
        self.expires > SystemTime::now()
    }
}
