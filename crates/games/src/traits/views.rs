//! What may be seen of a game.

use serde::Serialize;

use super::Rules;
use crate::cards::{Ball, Format};
use crate::{Participant, Seat};

/// What each audience may see. A view is a type of its own, never the state with fields removed.
pub trait Views: Rules {
    /// For every screen. Its size does not depend on the size of the crowd.
    type Public: Serialize;
    /// For one seat's phone. A game that gives a seat nothing of its own uses [`Infallible`](std::convert::Infallible).
    type Private;

    fn public(&self) -> Self::Public;

    fn private(&self, _seat: Seat) -> Option<Self::Private> {
        None
    }

    /// Everyone whom a view refers to, the players first, so that the table can send their names with it.
    fn mentions(public: &Self::Public) -> Vec<Participant>;

    /// The ball that the caller has just called.
    fn last_ball(_public: &Self::Public) -> Option<LastBall> {
        None
    }

    /// Whether the host enters what a real drum gives. Chance then has no say, and even a result can be corrected.
    fn has_real_drum(_public: &Self::Public) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastBall {
    pub ball: Ball,
    pub format: Format,
    /// How many balls are out, this one included.
    pub count: usize,
    /// Only its clue may be shown or said.
    pub is_hidden: bool,
}
