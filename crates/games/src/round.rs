//! Any game behind one interface, so that one table can run them all.

use derive_more::{From, TryInto};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::bingo::{self, Bingo};
use crate::deal::{self, Deal};
use crate::knockout::{self, Knockout};
use crate::memory::{self, Memory};
use crate::{Award, Chance, Computer, Game, Input, Refusal, Rules, Seat, Skill, Status};

/// A setup or an event as it is stored. Only its own game reads it.
pub type Json = Box<RawValue>;

/// A game in progress, with its chance and its history.
pub trait Round: Send + Sync {
    /// Decides and applies an input, and returns the events to store.
    fn play(&mut self, input: Input<Action>) -> Result<Vec<Json>, Refusal>;
    /// Applies a stored event.
    fn replay(&mut self, event: &RawValue) -> serde_json::Result<()>;
    fn outlasts_step(&self, action: &Action) -> bool;
    fn status(&self) -> Status;
    fn awards(&self) -> Vec<Award>;
    fn public(&self) -> Public;
    fn private(&self, seat: Seat) -> Option<Private>;
    fn host(&self) -> Option<HostView>;
    fn all_winners(&self) -> Vec<bingo::Winners>;
    /// What a computer in `seat` does now: an action that the rules accept, or `None` if it has nothing to do.
    fn computer_move(&self, seat: Seat, skill: Skill) -> Option<Action>;
    /// What the hints had given away, once a game of Memoria on the classic board has ended.
    fn hindsight(&self) -> Option<memory::Hindsight>;
}

/// What is agreed before the deal: the game, its options and who plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub options: Options,
    pub entrants: Vec<Seat>,
}

/// Evaluates `$body` with `$game` naming the type that `$options` belong to.
macro_rules! with_game {
    ($any:expr, |$game:ident, $options:ident| $body:expr) => {
        with_game!($any, $game, $options, $body, [Memory, Deal, Bingo, Knockout])
    };
    ($any:expr, $game:ident, $options:ident, $body:expr, [$($each:ident),*]) => {
        match $any {
            $(Options::$each($options) => {
                type $game = $each;
                $body
            })*
        }
    };
}
pub(crate) use with_game;

impl Terms {
    /// The hidden arrangement, ready to store.
    pub fn deal(&self, chance: &Chance) -> Result<Json, Refusal> {
        with_game!(&self.options, |G, options| G::deal(options, &self.entrants, chance).map(|setup| json(&setup)))
    }

    /// The round before its first event. A new round and a stored one both start here.
    pub fn open(&self, setup: &RawValue, chance: Chance) -> serde_json::Result<Box<dyn Round>> {
        with_game!(&self.options, |G, options| {
            let game = G::open(options.to_owned(), self.entrants.clone(), serde_json::from_str(setup.get())?);
            Ok(Box::new(Playing { game, chance, history: Vec::new() }))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Memory,
    Deal,
    Bingo,
    /// Chooses the contestant for Deal or No Deal.
    Knockout,
}

impl Kind {
    /// The games on the hall's menu.
    pub const CLASSIC: [Self; 3] = [Self::Memory, Self::Deal, Self::Bingo];

    pub fn id(self) -> &'static str {
        match self {
            Self::Memory => "memory",
            Self::Deal => "deal",
            Self::Bingo => "bingo",
            Self::Knockout => "knockout",
        }
    }
}

#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Options {
    Memory(memory::Options),
    Deal(deal::Options),
    Bingo(bingo::Options),
    Knockout(knockout::Options),
}

impl Options {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Memory(_) => Kind::Memory,
            Self::Deal(_) => Kind::Deal,
            Self::Bingo(_) => Kind::Bingo,
            Self::Knockout(_) => Kind::Knockout,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, From, TryInto, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Memory(memory::Action),
    Deal(deal::Action),
    Bingo(bingo::Action),
    Knockout(knockout::Action),
}

#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Public {
    Memory(memory::Public),
    Deal(deal::Public),
    Bingo(bingo::Public),
    Knockout(knockout::Public),
}

impl Public {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Memory(_) => Kind::Memory,
            Self::Deal(_) => Kind::Deal,
            Self::Bingo(_) => Kind::Bingo,
            Self::Knockout(_) => Kind::Knockout,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Private {
    Bingo(bingo::Private),
    Knockout(knockout::Private),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostView {
    Bingo(bingo::HostView),
}

struct Playing<G: Rules> {
    game: G,
    chance: Chance,
    history: Vec<G::Event>,
}

impl<G> Round for Playing<G>
where
    G: Computer<Action: TryFrom<Action> + Into<Action> + Copy, Public: Into<Public>, Event: Send + Sync> + Send + Sync,
{
    fn play(&mut self, input: Input<Action>) -> Result<Vec<Json>, Refusal> {
        let own = |action: Action| G::Action::try_from(action).map_err(|_| Refusal::OtherGame);
        let input = match input {
            Input::Advance => Input::Advance,
            Input::Host(action) => Input::Host(own(action)?),
            Input::Seat(seat, action) => Input::Seat(seat, own(action)?),
        };
        let events = self.game.play(input, &self.chance)?;
        let stored = events.iter().map(json).collect();
        self.history.extend(events);
        Ok(stored)
    }

    fn replay(&mut self, event: &RawValue) -> serde_json::Result<()> {
        let event = serde_json::from_str(event.get())?;
        self.game.apply(&event);
        self.history.push(event);
        Ok(())
    }

    fn outlasts_step(&self, action: &Action) -> bool {
        G::Action::try_from(*action).is_ok_and(|action| G::outlasts_step(&action))
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn awards(&self) -> Vec<Award> {
        self.game.awards()
    }

    fn public(&self) -> Public {
        self.game.public().into()
    }

    fn private(&self, seat: Seat) -> Option<Private> {
        self.game.private(seat)
    }

    fn host(&self) -> Option<HostView> {
        self.game.host()
    }

    fn all_winners(&self) -> Vec<bingo::Winners> {
        self.game.all_winners()
    }

    fn computer_move(&self, seat: Seat, skill: Skill) -> Option<Action> {
        let action = self.game.computer_move(&self.history, seat, skill, &self.chance)?;
        // A claim that came too late would be refused again and again.
        self.game.decide(Input::Seat(seat, action), &self.chance).is_ok().then(|| action.into())
    }

    fn hindsight(&self) -> Option<memory::Hindsight> {
        G::hindsight(&self.game.public(), &self.history)
    }
}

pub(crate) fn json(value: &impl Serialize) -> Json {
    to_raw_value(value).expect("setups and events are plain data")
}
