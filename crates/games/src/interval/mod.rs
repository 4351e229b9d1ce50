//! A break. It is a game in which nothing happens, so that a programme moves, resumes and marks it like any other part.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::{
    Awaiting, Award, Chance, Computer, Hosting, Input, Intake, Participant, Refusal, Results, Rules, Seat, Seen, Skill,
    Status, Stream, Views,
};

pub struct Interval(Options);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// What the countdown starts from. The break ends when the host says so.
    pub minutes: u32,
}

pub type Public = Options;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {}

impl Options {
    pub const MAX_MINUTES: u32 = 180;
}

impl Rules for Interval {
    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn deal(options: &Options, _: &[Seat], _: &Chance) -> Result<Setup, Refusal> {
        Self::check_options(options).map(|()| Setup {})
    }

    fn open(options: Options, _: Vec<Seat>, _: Setup) -> Self {
        Self(options)
    }

    fn decide(&self, _: Input<Action>, _: &Chance) -> Result<Vec<Event>, Refusal> {
        Err(Refusal::RoundOver)
    }

    fn apply(&mut self, _: &Event) {}

    fn status(&self) -> Status {
        Status { step: 0, awaiting: Awaiting::Nobody, settled: true }
    }

    fn awards(&self) -> Vec<Award> {
        Vec::new()
    }

    fn receipt_version(&self, _: &[Event]) -> u32 {
        2
    }
}

impl Views for Interval {
    type Public = Public;
    type Private = Infallible;

    fn public(&self) -> Public {
        self.0
    }

    fn mentions(_: &Public) -> Vec<Participant> {
        Vec::new()
    }
}

impl Hosting for Interval {
    const ID: &str = "interval";
    const TAKES_TURNS: bool = false;
    const IS_NUMBERED: bool = false;

    fn usual_options() -> Options {
        Options { minutes: 15 }
    }

    fn check_options(options: &Options) -> Result<(), Refusal> {
        let max = Options::MAX_MINUTES;
        if (1..=max).contains(&options.minutes) { Ok(()) } else { Err(Refusal::MinuteCount { max }) }
    }

    fn most_players(_: &Options) -> Option<usize> {
        None
    }

    fn intake(_: &Options) -> Intake {
        Intake { seats: false, ..Intake::SEATS }
    }

    fn results(&self, _: &[Event]) -> Option<Results> {
        None
    }
}

impl Computer for Interval {
    fn choose(_: &Seen<Self>, _: Skill, _: &mut Stream) -> Option<Action> {
        None
    }
}
