//! What everyone sees of a game of Trato o no trato.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{Case, Deal, Options};
use crate::{Money, Participant, Seat, Views};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub contestant: Seat,
    pub board: Options,
    pub own: Option<Case>,
    /// In the order of opening. The contestant's own case is in `outcome`.
    pub opened: Vec<(Case, Prize)>,
    pub offers: Vec<Offer>,
    pub phase: Phase,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Picking,
    Opening {
        left: usize,
    },
    Ringing,
    Offer {
        amount: Money,
    },
    Swapping,
    /// The deal is made, and the contestant may play on to see what would have happened.
    Sold,
    Ended,
}

/// What a case held: an amount, and its place on the board, which tells equal amounts apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub rank: usize,
    pub amount: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub amount: Money,
    /// Of the cases then closed.
    pub mean: Money,
    /// Made after the deal, for curiosity alone.
    pub what_if: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The offer that was taken, or the last one refused.
    pub offer: Money,
    pub dealt: bool,
    /// What the contestant's case held.
    pub held: Prize,
}

impl Outcome {
    pub fn winnings(&self) -> Money {
        if self.dealt { self.offer } else { self.held.amount }
    }

    /// Whether an offer was worth taking, now that the case is open.
    pub(super) fn favours(&self, offer: Money) -> bool {
        offer >= self.held.amount
    }

    /// Whether the contestant's last answer was the right one.
    pub fn beat_banker(&self) -> bool {
        self.dealt == self.favours(self.offer)
    }
}

impl Public {
    /// What a case was seen to hold.
    pub fn prize(&self, case: Case) -> Option<Prize> {
        let own = self.outcome.filter(|_| self.own == Some(case)).map(|outcome| outcome.held);
        own.or_else(|| self.opened.iter().find(|(opened, _)| *opened == case).map(|&(_, prize)| prize))
    }

    pub fn in_play(&self, rank: usize) -> bool {
        self.opened.iter().all(|(_, prize)| prize.rank != rank)
    }

    /// The closed cases that are not the contestant's.
    pub fn others(&self) -> impl Iterator<Item = Case> {
        self.board.cases().filter(|&case| self.own != Some(case) && self.prize(case).is_none())
    }

    /// The amounts of the cases that no round has opened, in the board's order.
    pub fn amounts_in_play(&self) -> impl Iterator<Item = Money> {
        self.board.amounts.iter().enumerate().filter(|&(rank, _)| self.in_play(rank)).map(|(_, &amount)| amount)
    }

    /// The round being played or just played, from 1.
    pub fn round(&self) -> usize {
        let under_way = matches!(self.phase, Phase::Picking | Phase::Opening { .. } | Phase::Ringing);
        (self.offers.len() + usize::from(under_way)).min(self.board.rounds.len())
    }

    /// Whether the offer on the table comes after keeping or swapping.
    pub fn is_last_offer(&self) -> bool {
        self.offers.len() > self.board.rounds.len()
    }
}

impl Views for Deal {
    type Public = Public;
    type Private = Infallible;

    fn public(&self) -> Public {
        Public {
            contestant: self.contestant,
            board: self.options.clone(),
            own: self.own,
            opened: self.opened.clone(),
            offers: self.offers.clone(),
            phase: self.phase,
            outcome: self.outcome,
        }
    }

    fn mentions(public: &Public) -> Vec<Participant> {
        vec![Participant::Seat(public.contestant)]
    }
}
