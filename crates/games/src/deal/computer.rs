//! A computer contestant: it opens cases at random, and deals when an offer comes near enough to the mean.

use super::{Action, Case, Deal, Phase};
use crate::{Computer, Seen, Skill, Stream};

/// At each offer it asks for a share of the mean in this range, in hundredths, so that its games differ.
const ASKS: std::ops::Range<usize> = 60..130;

impl Computer for Deal {
    fn choose(seen: &Seen<Self>, _: Skill, stream: &mut Stream) -> Option<Action> {
        let public = &seen.public;
        let mut any_case = || {
            let cases: Vec<Case> = public.others().collect();
            cases.get(stream.below(cases.len())).copied()
        };
        match public.phase {
            _ if seen.seat != public.contestant => None,
            Phase::Ringing | Phase::Ended => None,
            Phase::Picking => any_case().map(Action::Pick),
            Phase::Opening { .. } => any_case().map(Action::Open),
            Phase::Offer { amount } if public.outcome.is_none() => {
                let asked = public.offers.last()?.mean.0 * (ASKS.start + stream.below(ASKS.len())) as u64;
                Some(if amount.0 * 100 >= asked { Action::Deal } else { Action::NoDeal })
            }
            Phase::Swapping => Some([Action::Keep, Action::Swap][stream.below(2)]),
            Phase::Offer { .. } | Phase::Sold => Some(Action::PlayOn),
        }
    }
}
