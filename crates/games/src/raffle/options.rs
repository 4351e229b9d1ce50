//! What the host chooses for a raffle.

use serde::{Deserialize, Serialize};

use crate::{Participant, Refusal, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub among: Among,
    pub prizes: usize,
    /// Whether a winner stays in for the next prize.
    pub repeats: bool,
    /// The numbers of the sold cards, ascending. The table fills in this and the next.
    pub paper: Vec<u32>,
    /// The tickets of a range or a list that may not be drawn, ascending.
    pub barred: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Among {
    SoldCards,
    /// Numbered tickets, or the places in a list of names, which the rules never see.
    Tickets {
        first: u32,
        last: u32,
    },
    Present,
}

impl Default for Options {
    fn default() -> Self {
        Self { among: Among::SoldCards, prizes: 1, repeats: false, paper: Vec::new(), barred: Vec::new() }
    }
}

impl Options {
    pub const MAX_PRIZES: usize = 20;
    pub const MAX_TICKETS: u32 = 100_000;

    pub(super) fn check(&self) -> Result<(), Refusal> {
        let is_range = |first: u32, last: u32| last.checked_sub(first).is_some_and(|span| span < Self::MAX_TICKETS);
        match self.among {
            _ if !(1..=Self::MAX_PRIZES).contains(&self.prizes) => Err(Refusal::PrizeCount { max: Self::MAX_PRIZES }),
            Among::Tickets { first, last } if !is_range(first, last) => {
                Err(Refusal::TicketRange { max: Self::MAX_TICKETS })
            }
            _ if ![&self.paper, &self.barred].iter().all(|list| list.is_sorted_by(|a, b| a < b)) => {
                Err(Refusal::CardMalformed)
            }
            _ => Ok(()),
        }
    }

    /// Ascending.
    pub(super) fn tickets(&self, entrants: &[Seat]) -> Vec<Participant> {
        let mut tickets: Vec<Participant> = match self.among {
            Among::SoldCards => self.paper.iter().copied().map(Participant::Paper).collect(),
            Among::Tickets { first, last } => (first..=last)
                .filter(|number| self.barred.binary_search(number).is_err())
                .map(Participant::Ticket)
                .collect(),
            Among::Present => entrants.iter().copied().map(Participant::Seat).collect(),
        };
        tickets.sort_unstable();
        tickets
    }
}
