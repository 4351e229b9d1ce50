//! The words that all games share: who plays, what they send, what a round waits for, and what is earned.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::{Money, Refusal};

/// A place at a table, numbered from 1 in order of arrival.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u32);

/// Someone who can win: a seat, or whoever holds a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Participant {
    Seat(Seat),
    /// A printed card, by its number in its series.
    Paper(u32),
    /// A card that Kermés did not print, numbered from 1 as the host accepts each in the round.
    Outside(u32),
    /// A raffle's ticket, or a place in its list of names.
    Ticket(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input<A> {
    /// The timer ran out, or the host moved on without waiting for it.
    Advance,
    /// From the host's screen. Where players take turns, it plays for whoever's turn it is.
    Host(A),
    Seat(Seat, A),
}

impl<A> Input<A> {
    /// The action, if it comes from someone who may play `turn`; `None` for [`Input::Advance`].
    pub(crate) fn in_turn(self, turn: Seat) -> Result<Option<A>, Refusal> {
        match self {
            Self::Advance => Ok(None),
            Self::Seat(seat, _) if seat != turn => Err(Refusal::NotYourTurn),
            Self::Host(action) | Self::Seat(_, action) => Ok(Some(action)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// Numbers the open decision. Taps that may arrive together, such as a move's two cells, share a step.
    pub step: u32,
    pub awaiting: Awaiting,
    /// The result is known. Play may still go on for curiosity, or to correct a mistake.
    pub settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Awaiting {
    Seat(Seat),
    Crowd,
    Host,
    Timer(Timer),
    Nobody,
}

/// A wait that ends in [`Input::Advance`]. The table decides how long each lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timer {
    Cover,
    Banker,
    Ball,
    Claims,
    Guesses,
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Award {
    pub seat: Seat,
    pub merit: Merit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Merit {
    Points(u32),
    Win,
    Winnings(Money),
    Deal { beat_case: bool },
}
