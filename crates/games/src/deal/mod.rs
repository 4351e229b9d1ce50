//! Trato o no trato: open cases, and sell your own to the banker or keep it to the end.

mod adviser;
pub mod banker;
mod board;
mod computer;
mod hosting;
mod view;

use serde::{Deserialize, Serialize};

pub use adviser::{Advice, PlayOn};
pub use board::{Case, Options, rounds};
pub use view::{Offer, Outcome, Phase, Prize, Public};

use crate::traits::require_entrants;
use crate::{Awaiting, Award, Chance, Input, Merit, Money, Refusal, Rules, Seat, Status, Timer};

pub struct Deal {
    options: Options,
    contestant: Seat,
    setup: Setup,
    own: Option<Case>,
    opened: Vec<(Case, Prize)>,
    offers: Vec<Offer>,
    /// The step at which each was on the table.
    offer_steps: Vec<u32>,
    phase: Phase,
    outcome: Option<Outcome>,
    step: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// For each case, which of the board's amounts it holds, from 0.
    pub ranks: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pick(Case),
    Open(Case),
    /// Takes the banker's call without waiting.
    Answer,
    Deal,
    NoDeal,
    Keep,
    Swap,
    /// After a deal, goes on to see what would have happened.
    PlayOn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The contestant's case, at the start or after keeping or swapping.
    Held {
        case: Case,
    },
    RoundBegan {
        cases: usize,
    },
    Opened {
        case: Case,
        prize: Prize,
    },
    Rang,
    Offered {
        amount: Money,
    },
    SwapOffered,
    /// The contestant's case is opened and the winnings are fixed.
    Settled {
        outcome: Outcome,
    },
    Ended,
}

impl Rules for Deal {
    type Options = Options;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    fn deal(options: &Options, entrants: &[Seat], chance: &Chance) -> Result<Setup, Refusal> {
        require_entrants(entrants, 1, 1)?;
        options.check()?;
        let mut ranks: Vec<usize> = (0..options.amounts.len()).collect();
        chance.stream("cases").shuffle(&mut ranks);
        Ok(Setup { ranks })
    }

    fn open(options: Options, entrants: Vec<Seat>, setup: Setup) -> Self {
        Self {
            options,
            contestant: entrants.first().copied().unwrap_or_default(),
            setup,
            own: None,
            opened: Vec::new(),
            offers: Vec::new(),
            offer_steps: Vec::new(),
            phase: Phase::Picking,
            outcome: None,
            step: 0,
        }
    }

    fn decide(&self, input: Input<Action>, chance: &Chance) -> Result<Vec<Event>, Refusal> {
        let action = input.in_turn(self.contestant)?.unwrap_or(Action::Answer);
        let playing_on = self.outcome.is_some();
        match (self.phase, action) {
            (Phase::Ended, _) => Err(Refusal::RoundOver),
            (Phase::Picking, Action::Pick(case)) => {
                self.prize(case)?;
                Ok([Event::Held { case }].into_iter().chain(self.next_round()).collect())
            }
            (Phase::Opening { left }, Action::Open(case)) => {
                let opened = self.open_case(case)?;
                Ok(if left <= 1 { vec![opened, Event::Rang] } else { vec![opened] })
            }
            (Phase::Ringing, Action::Answer) => Ok(vec![Event::Offered { amount: self.offer(chance) }]),
            (Phase::Offer { amount }, Action::Deal) if !playing_on => self.settle(amount, true),
            (Phase::Offer { amount }, Action::NoDeal) if !playing_on => match self.next_round() {
                Some(round) => Ok(vec![round]),
                None if self.offers.len() == self.options.rounds.len() => Ok(vec![Event::SwapOffered]),
                None => self.settle(amount, false),
            },
            (Phase::Swapping, Action::Keep) => Ok(vec![Event::Held { case: self.own()? }, Event::Rang]),
            (Phase::Swapping, Action::Swap) => Ok(vec![Event::Held { case: self.other()? }, Event::Rang]),
            (Phase::Sold | Phase::Offer { .. }, Action::PlayOn) if playing_on => match self.next_round() {
                Some(round) => Ok(vec![round]),
                None => Ok(vec![self.open_case(self.other()?)?, Event::Ended]),
            },
            _ => Err(Refusal::NotNow),
        }
    }

    fn apply(&mut self, event: &Event) {
        let phase = match *event {
            Event::Held { case } => {
                self.own = Some(case);
                return;
            }
            Event::Opened { case, prize } => {
                if let Phase::Opening { left } = &mut self.phase {
                    *left = left.saturating_sub(1);
                }
                self.opened.push((case, prize));
                return;
            }
            Event::RoundBegan { cases } => Phase::Opening { left: cases },
            Event::Rang => Phase::Ringing,
            Event::Offered { amount } => {
                self.offers.push(Offer { amount, mean: Money::mean(&self.closed()), what_if: self.outcome.is_some() });
                self.offer_steps.push(self.step + 1);
                Phase::Offer { amount }
            }
            Event::SwapOffered => Phase::Swapping,
            Event::Settled { outcome } => {
                self.outcome = Some(outcome);
                Phase::Sold
            }
            Event::Ended => Phase::Ended,
        };
        self.phase = phase;
        self.step += 1;
    }

    fn status(&self) -> Status {
        let awaiting = match self.phase {
            Phase::Ended => Awaiting::Nobody,
            Phase::Ringing => Awaiting::Timer(Timer::Banker),
            _ => Awaiting::Seat(self.contestant),
        };
        Status { step: self.step, awaiting, settled: self.outcome.is_some() }
    }

    fn awards(&self) -> Vec<Award> {
        let Some(outcome) = self.outcome else { return Vec::new() };
        let deal = outcome.dealt.then_some(Merit::Deal { beat_case: outcome.offer > outcome.held.amount });
        let merits = [Merit::Winnings(outcome.winnings())].into_iter().chain(deal);
        merits.map(|merit| Award { seat: self.contestant, merit }).collect()
    }
}

impl Deal {
    fn open_case(&self, case: Case) -> Result<Event, Refusal> {
        let prize = self.prize(case)?;
        if self.own == Some(case) {
            return Err(Refusal::CaseIsYours);
        }
        if self.is_opened(case) {
            return Err(Refusal::CaseOpened);
        }
        Ok(Event::Opened { case, prize })
    }

    /// With no round left to play, the other case is opened too.
    fn settle(&self, offer: Money, dealt: bool) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![Event::Settled { outcome: Outcome { offer, dealt, held: self.prize(self.own()?)? } }];
        if self.next_round().is_none() {
            events.extend([self.open_case(self.other()?)?, Event::Ended]);
        }
        Ok(events)
    }

    fn offer(&self, chance: &Chance) -> Money {
        let mood = banker::Mood::draw(&mut chance.stream(&format!("offer/{}", self.offers.len() + 1)));
        banker::offer(&self.closed(), self.options.amounts.len(), mood)
    }

    fn next_round(&self) -> Option<Event> {
        self.options.rounds.get(self.offers.len()).map(|&cases| Event::RoundBegan { cases })
    }

    /// The amounts still in play, in the board's order, which says nothing of where they are.
    fn closed(&self) -> Vec<Money> {
        let in_play = |rank: &usize| self.opened.iter().all(|(_, prize)| prize.rank != *rank);
        (0..self.options.amounts.len()).filter(in_play).map(|rank| self.options.amounts[rank]).collect()
    }

    fn prize(&self, case: Case) -> Result<Prize, Refusal> {
        let rank = usize::from(case.0).checked_sub(1).and_then(|index| self.setup.ranks.get(index));
        let prize = rank.and_then(|&rank| Some(Prize { rank, amount: *self.options.amounts.get(rank)? }));
        prize.ok_or(Refusal::NoSuchCase { cases: self.options.amounts.len() })
    }

    fn is_opened(&self, case: Case) -> bool {
        self.opened.iter().any(|&(opened, _)| opened == case)
    }

    fn own(&self) -> Result<Case, Refusal> {
        self.own.ok_or(Refusal::NotNow)
    }

    /// The one closed case that is not the contestant's, once the rounds are over.
    fn other(&self) -> Result<Case, Refusal> {
        self.options.cases().find(|&case| self.own != Some(case) && !self.is_opened(case)).ok_or(Refusal::NotNow)
    }
}
