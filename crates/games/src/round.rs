//! Any game in progress behind one interface, so that one table can run them all.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    Action, Award, Chance, Computer, Game, Hosting, Input, Options, Participant, Poll, Private, Public, Refusal,
    Results, Rules, Seat, Skill, Status, with_game,
};

/// A setup or an event as it is stored. Only its own game reads it.
pub type Json = Box<RawValue>;

/// A game in progress, with its chance and its history. A method with no comment is the game's own of that name, in
/// [`Rules`], [`Views`](crate::Views) or [`Hosting`].
pub trait Round: Send + Sync {
    /// Decides and applies an input, and returns the events to store.
    fn play(&mut self, input: Input<Action>) -> Result<Vec<Json>, Refusal>;
    /// The same for news of whether an entrant is present.
    fn set_present(&mut self, seat: Seat, present: bool) -> Vec<Json>;
    /// The same for news of whose the printed cards are, before any move.
    fn group_paper(&mut self, same_holder: Vec<(u32, u32)>) -> Vec<Json>;
    /// Applies a stored event.
    fn replay(&mut self, event: &RawValue) -> serde_json::Result<()>;
    /// What a computer in `seat` does now: an action that the rules accept, or `None` if it has nothing to do.
    fn computer_move(&self, seat: Seat, skill: Skill) -> Option<Action>;

    fn outlasts_step(&self, action: &Action) -> bool;
    fn status(&self) -> Status;
    fn awards(&self) -> Vec<Award>;
    fn receipt_version(&self) -> u32;

    fn public(&self) -> Public;
    fn private(&self, seat: Seat) -> Option<Private>;

    fn takes_turns(&self) -> bool;
    fn check_paper(&self, number: u32) -> Option<Action>;
    fn private_on_paper(&self, numbers: &[u32]) -> Option<Private>;
    fn play_on_paper(&self, numbers: &[u32], action: Action) -> Result<Vec<Action>, Refusal>;
    fn accept_outside(&self, number: u32) -> Option<Action>;
    fn read_move(&self, text: &str) -> Result<Action, Refusal>;
    fn poll(&self) -> Option<Poll>;
    fn right_answers(&self) -> Vec<(u32, bool)>;
    fn victors(&self) -> Vec<Participant>;
    fn unclaimed(&self) -> Vec<Participant>;
    fn qualified(&self) -> Option<Seat>;
    fn results(&self) -> Option<Results>;
}

/// What is agreed before the deal: the game, its options and who plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub options: Options,
    pub entrants: Vec<Seat>,
}

impl Terms {
    /// The hidden arrangement, ready to store.
    pub fn deal(&self, chance: &Chance) -> Result<Json, Refusal> {
        with_game!(&self.options, |G, Options(options)| G::deal(options, &self.entrants, chance)
            .map(|setup| json(&setup)))
    }

    /// The round before its first event. A new round and a stored one both start here.
    pub fn open(&self, setup: &RawValue, chance: Chance) -> serde_json::Result<Box<dyn Round>> {
        with_game!(&self.options, |G, Options(options)| {
            let game = G::open(options.to_owned(), self.entrants.clone(), serde_json::from_str(setup.get())?);
            Ok(Box::new(Playing { game, chance, history: Vec::new() }))
        })
    }
}

struct Playing<G: Rules> {
    game: G,
    chance: Chance,
    history: Vec<G::Event>,
}

impl<G: Rules> Playing<G> {
    /// Adds events to the history, and returns them as they are stored.
    fn keep(&mut self, events: Vec<G::Event>) -> Vec<Json> {
        let stored = events.iter().map(json).collect();
        self.history.extend(events);
        stored
    }
}

impl<G> Round for Playing<G>
where
    G: Computer + Hosting + Send + Sync,
    G::Action: TryFrom<Action> + Into<Action> + Copy,
    G::Event: Send + Sync,
    G::Public: Into<Public>,
    G::Private: Into<Private>,
{
    fn play(&mut self, input: Input<Action>) -> Result<Vec<Json>, Refusal> {
        let own = |action: Action| G::Action::try_from(action).map_err(|_| Refusal::OtherGame);
        let input = match input {
            Input::Advance => Input::Advance,
            Input::Host(action) => Input::Host(own(action)?),
            Input::Seat(seat, action) => Input::Seat(seat, own(action)?),
        };
        let events = self.game.play(input, &self.chance)?;
        Ok(self.keep(events))
    }

    fn set_present(&mut self, seat: Seat, present: bool) -> Vec<Json> {
        let events = self.game.set_present(seat, present, &self.chance);
        self.keep(events)
    }

    fn group_paper(&mut self, same_holder: Vec<(u32, u32)>) -> Vec<Json> {
        let event = self.game.group_paper(same_holder).inspect(|event| self.game.apply(event));
        self.keep(Vec::from_iter(event))
    }

    fn replay(&mut self, event: &RawValue) -> serde_json::Result<()> {
        let event = serde_json::from_str(event.get())?;
        self.game.apply(&event);
        self.history.push(event);
        Ok(())
    }

    fn computer_move(&self, seat: Seat, skill: Skill) -> Option<Action> {
        let action = self.game.computer_move(&self.history, seat, skill, &self.chance)?;
        // A claim that came too late would be refused again and again.
        self.game.decide(Input::Seat(seat, action), &self.chance).is_ok().then(|| action.into())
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

    fn receipt_version(&self) -> u32 {
        self.game.receipt_version(&self.history)
    }

    fn public(&self) -> Public {
        self.game.public().into()
    }

    fn private(&self, seat: Seat) -> Option<Private> {
        self.game.private(seat).map(Into::into)
    }

    fn takes_turns(&self) -> bool {
        G::TAKES_TURNS
    }

    fn check_paper(&self, number: u32) -> Option<Action> {
        G::check_paper(number).map(Into::into)
    }

    fn private_on_paper(&self, numbers: &[u32]) -> Option<Private> {
        self.game.private_on_paper(numbers).map(Into::into)
    }

    fn play_on_paper(&self, numbers: &[u32], action: Action) -> Result<Vec<Action>, Refusal> {
        let action = G::Action::try_from(action).map_err(|_| Refusal::OtherGame)?;
        Ok(self.game.play_on_paper(numbers, action)?.into_iter().map(Into::into).collect())
    }

    fn accept_outside(&self, number: u32) -> Option<Action> {
        G::accept_outside(number).map(Into::into)
    }

    fn read_move(&self, text: &str) -> Result<Action, Refusal> {
        self.game.read_move(text).map(Into::into)
    }

    fn poll(&self) -> Option<Poll> {
        self.game.poll()
    }

    fn right_answers(&self) -> Vec<(u32, bool)> {
        self.game.right_answers()
    }

    fn victors(&self) -> Vec<Participant> {
        self.game.victors(&self.history)
    }

    fn unclaimed(&self) -> Vec<Participant> {
        self.game.unclaimed()
    }

    fn qualified(&self) -> Option<Seat> {
        self.game.qualified()
    }

    fn results(&self) -> Option<Results> {
        self.game.results(&self.history)
    }
}

pub(crate) fn json(value: &impl Serialize) -> Json {
    to_raw_value(value).expect("setups and events are plain data")
}
