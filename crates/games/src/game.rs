//! The traits that every game implements, and the words they share.

use derive_more::Display;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Chance, Money, Refusal};

/// How a game is played: one round, with fixed entrants.
pub trait Rules: Sized {
    type Options: Clone;
    /// The hidden arrangement. It is stored, and never sent while the round lasts.
    type Setup: Serialize + DeserializeOwned;
    type Action;
    /// Something everyone at the table saw happen. It holds its own outcome, and seats rather than names.
    type Event: Serialize + DeserializeOwned;

    /// Checks the options and draws the arrangement.
    fn deal(options: &Self::Options, entrants: &[Seat], chance: &Chance) -> Result<Self::Setup, Refusal>;

    /// The position before the first event.
    fn open(options: Self::Options, entrants: Vec<Seat>, setup: Self::Setup) -> Self;

    /// Every rule of the game: what follows from `input`, or why it is refused.
    fn decide(&self, input: Input<Self::Action>, chance: &Chance) -> Result<Vec<Self::Event>, Refusal>;

    /// Bookkeeping that cannot fail, judge or draw. Replay runs only this, so new rules cannot break a stored game.
    fn apply(&mut self, event: &Self::Event);

    fn status(&self) -> Status;

    /// Everything earned so far. A correction takes an award away by no longer listing it.
    fn awards(&self) -> Vec<Award>;

    /// Whether an action still counts once the step that its sender saw has passed.
    fn outlasts_step(_action: &Self::Action) -> bool {
        false
    }
}

/// What each audience may see. A view is a type of its own, never the state with fields removed.
pub trait Views: Rules {
    /// For every screen. Its size does not depend on the size of the crowd.
    type Public: Serialize;

    fn public(&self) -> Self::Public;

    /// For one seat's phone, in games that give a seat something of its own.
    fn private(&self, _seat: Seat) -> Option<crate::Private> {
        None
    }

    /// For the remote, in games that tell the host more. Never a closed case or a coming ball.
    fn host(&self) -> Option<crate::HostView> {
        None
    }

    /// For the report, in games whose public view names only the first few: everyone who has won each stage.
    fn all_winners(&self) -> Vec<crate::bingo::Winners> {
        Vec::new()
    }
}

/// A whole game. Anything with [`Rules`] and [`Views`] inherits these ways of running it.
pub trait Game: Views {
    fn start(options: Self::Options, entrants: Vec<Seat>, chance: &Chance) -> Result<Self, Refusal> {
        let setup = Self::deal(&options, &entrants, chance)?;
        Ok(Self::open(options, entrants, setup))
    }

    /// Decides, then applies. A refusal changes nothing.
    fn play(&mut self, input: Input<Self::Action>, chance: &Chance) -> Result<Vec<Self::Event>, Refusal> {
        let events = self.decide(input, chance)?;
        events.iter().for_each(|event| self.apply(event));
        Ok(events)
    }

    fn replay(options: Self::Options, entrants: Vec<Seat>, setup: Self::Setup, events: &[Self::Event]) -> Self {
        let mut game = Self::open(options, entrants, setup);
        events.iter().for_each(|event| game.apply(event));
        game
    }
}

impl<G: Views> Game for G {}

/// A place at a table, numbered from 1 in order of arrival.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u32);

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

/// Refuses a round with too few or too many entrants.
pub(crate) fn require_entrants(entrants: &[Seat], min: usize, max: usize) -> Result<(), Refusal> {
    match entrants.len() {
        count if count < min => Err(Refusal::TooFewPlayers { min }),
        count if count > max => Err(Refusal::TooManyPlayers { max }),
        _ => Ok(()),
    }
}
