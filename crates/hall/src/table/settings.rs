//! What a table stores besides its seats and rounds.

use std::ops::Range;

use games::cards::Format;
use games::{Seat, Secret};
use serde::{Deserialize, Serialize};

use super::pairing::{Exit, Remote, SeatRequest, Voucher};
use super::programme::Progress;
use super::{Details, Door, Pace, Printing, Programme};
use crate::token::fresh_secret;
use crate::{Label, SeriesId, Token};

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
    /// Each time that an evening was played before that.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scored_before: Vec<Scored>,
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
    #[serde(default)]
    pub details: Details,
    /// Its printed cards, what they carry, and whether only the sold ones can win.
    pub series: Option<SeriesId>,
    #[serde(default)]
    pub printing: Printing,
    /// That of the deck which it was set for, from the deck's own page.
    #[serde(default)]
    pub set_for: Option<Format>,
    /// That deck's key. Another deck may have the same faces, and other clues.
    #[serde(default)]
    pub set_from: String,
    #[serde(default)]
    pub sold_only: bool,
    /// Of a table from before there were keys, whose phones are dealt cards until its host chooses who can win.
    #[serde(default)]
    pub deals_anyway: bool,
    #[serde(default)]
    pub sellers: Vec<Remote>,
    pub rehearsal: Option<Rehearsal>,
    /// The number of the last round to have been forgotten. No later one may have it, or a late order could land there.
    #[serde(default)]
    pub rounds_spent: u32,
    #[serde(default)]
    pub seat_requests: Vec<SeatRequest>,
    /// How many there have ever been. No number is used twice, so a late answer cannot land on another's request.
    #[serde(default)]
    pub seat_requests_made: u32,
}

/// One playing of an evening's programme. It holds no name, so that a player can be erased.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Scored {
    pub rounds: Range<u32>,
    /// Those who had points at its end, whoever has left or joined a team since.
    pub sides: Vec<Seat>,
}

/// Where the table stood when one began.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rehearsal {
    pub first_round: u32,
    pub progress: Progress,
}

impl TableSettings {
    pub fn new(programme: Programme) -> Self {
        Self {
            name: Label::default(),
            evening: false,
            scored_from: 0,
            scored_before: Vec::new(),
            line_up: Vec::new(),
            door: Door::default(),
            programme,
            pace: Pace::Manual,
            next_secret: fresh_secret(),
            invitation: Token::presented(&Token::fresh().expose()[..10]),
            remotes: Vec::new(),
            vouchers: Vec::new(),
            exits: Vec::new(),
            details: Details::default(),
            series: None,
            printing: Printing::default(),
            set_for: None,
            set_from: String::new(),
            sold_only: false,
            deals_anyway: false,
            sellers: Vec::new(),
            rehearsal: None,
            rounds_spent: 0,
            seat_requests: Vec::new(),
            seat_requests_made: 0,
        }
    }
}
