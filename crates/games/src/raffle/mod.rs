//! A raffle: one prize at a time, drawn among tickets that all have the same chance.
//!
//! The host draws, and then either gives the prize or says that the winner is absent, which draws again.

mod hosting;
mod options;
mod view;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use options::{Among, Options};
pub use view::Public;

use crate::{Awaiting, Award, Chance, Input, Merit, Participant, Refusal, Rules, Seat, Status};

pub struct Raffle {
    options: Options,
    /// Ascending.
    tickets: Vec<Participant>,
    /// From [`Event::Grouped`].
    same_holder: Vec<(u32, u32)>,
    /// Those that can no longer be drawn.
    out: BTreeSet<Participant>,
    /// One for each prize that has been drawn for.
    prizes: Vec<Prize>,
    phase: Phase,
    draws: u32,
    step: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub winner: Option<Participant>,
    /// Those who were drawn for it first, in order.
    pub absent: Vec<Participant>,
}

/// Nothing is arranged ahead, since who is left for each draw depends on who was absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Ready,
    /// Until the host says whether they are there.
    Drawn(Participant),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Absent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Each printed card that is not its holder's first, ascending, with that first.
    Grouped {
        same_holder: Vec<(u32, u32)>,
    },
    Drawn {
        ticket: Participant,
    },
    Absent,
    Given,
    /// No ticket is left to draw.
    Emptied,
}

impl Rules for Raffle {
    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn deal(options: &Options, entrants: &[Seat], _: &Chance) -> Result<Setup, Refusal> {
        options.check()?;
        if options.tickets(entrants).is_empty() { Err(Refusal::NoTickets) } else { Ok(Setup {}) }
    }

    fn open(options: Options, entrants: Vec<Seat>, _: Setup) -> Self {
        let (tickets, out) = (options.tickets(&entrants), BTreeSet::new());
        Self {
            options,
            tickets,
            same_holder: Vec::new(),
            out,
            prizes: Vec::new(),
            phase: Phase::Ready,
            draws: 0,
            step: 0,
        }
    }

    fn decide(&self, input: Input<Action>, chance: &Chance) -> Result<Vec<Event>, Refusal> {
        match (self.phase, input) {
            (Phase::Over, _) => Err(Refusal::RoundOver),
            (_, Input::Seat(..)) => Err(Refusal::HostOnly),
            (Phase::Ready, Input::Advance) => Ok(vec![self.draw(&self.out, chance)]),
            (Phase::Ready, Input::Host(_)) => Err(Refusal::NotNow),
            (Phase::Drawn(_), Input::Advance) => Ok(vec![Event::Given]),
            (Phase::Drawn(ticket), Input::Host(Action::Absent)) => {
                let out = self.out.iter().copied().chain(self.held_with(ticket)).collect();
                Ok(vec![Event::Absent, self.draw(&out, chance)])
            }
        }
    }

    fn apply(&mut self, event: &Event) {
        self.step += u32::from(!matches!(event, Event::Grouped { .. }));
        match (event, self.phase) {
            (Event::Grouped { same_holder }, _) => self.same_holder.clone_from(same_holder),
            (&Event::Drawn { ticket }, phase) => {
                self.prizes.extend((phase == Phase::Ready).then(Prize::default));
                (self.phase, self.draws) = (Phase::Drawn(ticket), self.draws + 1);
            }
            (Event::Absent, Phase::Drawn(ticket)) => {
                self.out.extend(self.held_with(ticket));
                self.prizes.last_mut().into_iter().for_each(|prize| prize.absent.push(ticket));
            }
            (Event::Given, Phase::Drawn(ticket)) => {
                if !self.options.repeats {
                    self.out.extend(self.held_with(ticket));
                }
                self.prizes.last_mut().into_iter().for_each(|prize| prize.winner = Some(ticket));
                self.phase = if self.prizes.len() < self.options.prizes { Phase::Ready } else { Phase::Over };
            }
            _ => self.phase = Phase::Over,
        }
    }

    fn status(&self) -> Status {
        let settled = self.phase == Phase::Over;
        Status { step: self.step, awaiting: if settled { Awaiting::Nobody } else { Awaiting::Host }, settled }
    }

    fn awards(&self) -> Vec<Award> {
        let seat = |prize: &Prize| if let Some(Participant::Seat(seat)) = prize.winner { Some(seat) } else { None };
        self.prizes.iter().filter_map(seat).map(|seat| Award { seat, merit: Merit::Win }).collect()
    }

    fn receipt_version(&self, _: &[Event]) -> u32 {
        2
    }
}

impl Raffle {
    fn draw(&self, out: &BTreeSet<Participant>, chance: &Chance) -> Event {
        let place = chance.stream(&format!("draw/{}", self.draws + 1)).below(self.tickets.len() - out.len());
        let ticket = self.tickets.iter().filter(|ticket| !out.contains(ticket)).nth(place);
        ticket.map_or(Event::Emptied, |&ticket| Event::Drawn { ticket })
    }

    /// The ticket, and every other that is the same person's.
    fn held_with(&self, ticket: Participant) -> Vec<Participant> {
        let Participant::Paper(number) = ticket else { return vec![ticket] };
        let first = self.same_holder.iter().find(|&&(card, _)| card == number).map_or(number, |&(_, first)| first);
        let others = self.same_holder.iter().filter(|&&(_, of)| of == first).map(|&(card, _)| card);
        others.chain([first]).map(Participant::Paper).collect()
    }
}
