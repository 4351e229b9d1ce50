//! What the room sees of a raffle.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{Among, Phase, Prize, Raffle};
use crate::{Participant, Views};

/// Of each prize's absent winners, so that a view does not grow without end.
const ABSENT_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Public {
    pub among: Among,
    pub phase: Phase,
    /// How many tickets can still be drawn.
    pub left: usize,
    pub prize_count: usize,
    /// Those that have been drawn for, each with the last few who were absent.
    pub prizes: Vec<Prize>,
}

impl Public {
    /// The index of the prize that is being drawn for, or is next.
    pub fn prize(&self) -> usize {
        self.prizes.len().saturating_sub(usize::from(self.phase != Phase::Ready))
    }
}

impl Views for Raffle {
    type Public = Public;
    type Private = Infallible;

    fn public(&self) -> Public {
        let shortened = |Prize { winner, absent }: &Prize| Prize {
            winner: *winner,
            absent: absent[absent.len().saturating_sub(ABSENT_NAMED)..].to_vec(),
        };
        Public {
            among: self.options.among,
            phase: self.phase,
            left: self.tickets.len() - self.out.len(),
            prize_count: self.options.prizes,
            prizes: self.prizes.iter().map(shortened).collect(),
        }
    }

    fn mentions(public: &Public) -> Vec<Participant> {
        let drawn = if let Phase::Drawn(ticket) = public.phase { Some(ticket) } else { None };
        let earlier = public.prizes.iter().flat_map(|prize| prize.winner.iter().chain(&prize.absent));
        drawn.into_iter().chain(earlier.copied()).collect()
    }
}
