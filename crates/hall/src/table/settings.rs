//! What a table stores besides its seats and rounds.

use games::{Seat, Secret};
use serde::{Deserialize, Serialize};

use super::pairing::{Exit, Remote, SeatRequest, Voucher};
use super::{Door, Pace, Paper, Programme};
use crate::token::fresh_secret;
use crate::{Label, Token};

/// Stored as JSON, in the column `arrangements`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TableSettings {
    #[serde(default)]
    pub name: Label,
    /// Every round gives points, people may form teams, and the programme ends on a podium.
    #[serde(default)]
    pub evening: bool,
    /// The number of the first round that counts for the scores.
    #[serde(default)]
    pub scored_from: u32,
    /// Those who play a game for one, one after another.
    #[serde(default)]
    pub line_up: Vec<Seat>,
    pub door: Door,
    pub programme: Programme,
    pub pace: Pace,
    /// Drawn ahead, so that its fingerprint is on screen before the deal.
    pub next_secret: Secret,
    /// In the QR code. It shows that its bearer saw the TV rather than guessed the code.
    pub invitation: Token,
    pub remotes: Vec<Remote>,
    #[serde(default)]
    pub vouchers: Vec<Voucher>,
    /// The latest devices to have lost a seat or the remote to another, by their tokens' digests.
    #[serde(default)]
    pub exits: Vec<(String, Exit)>,
    pub paper: Option<Paper>,
    #[serde(default)]
    pub seat_requests: Vec<SeatRequest>,
    /// How many there have ever been. No number is used twice, so a late answer cannot land on another's request.
    #[serde(default)]
    pub seat_requests_made: u32,
}

impl TableSettings {
    pub fn new(programme: Programme) -> Self {
        Self {
            name: Label::default(),
            evening: false,
            scored_from: 0,
            line_up: Vec::new(),
            door: Door::default(),
            programme,
            pace: Pace::Manual,
            next_secret: fresh_secret(),
            invitation: Token::presented(&Token::fresh().expose()[..10]),
            remotes: Vec::new(),
            vouchers: Vec::new(),
            exits: Vec::new(),
            paper: None,
            seat_requests: Vec::new(),
            seat_requests_made: 0,
        }
    }
}
