//! What a table needs to know to run Trato o no trato.

use super::{Action, Case, Deal, Event, Options, Outcome, Phase};
use crate::traits::typed_number;
use crate::{Hosting, Participant, Poll, Refusal, Results, Rules};

/// How many computers in a hundred would take an offer of exactly the mean.
const TAKERS_AT_THE_MEAN: u64 = 80;

impl Hosting for Deal {
    const ID: &str = "deal";
    const TAKES_TURNS: bool = true;

    fn usual_options() -> Options {
        Options::classic()
    }

    fn check_options(options: &Options) -> Result<(), Refusal> {
        options.check()
    }

    fn most_players(_: &Options) -> Option<usize> {
        Some(1)
    }

    fn read_move(&self, text: &str) -> Result<Action, Refusal> {
        let case = Case(typed_number(text).ok_or(Refusal::NumberUnreadable)?);
        Ok(if self.own.is_none() { Action::Pick(case) } else { Action::Open(case) })
    }

    /// Deal or no deal? An offer that is made only for curiosity gets no vote.
    fn poll(&self) -> Option<Poll> {
        let offer = self.offers.last().filter(|offer| matches!(self.phase, Phase::Offer { .. }) && !offer.what_if)?;
        Some(Poll { yes_percent: offer.amount.0 * TAKERS_AT_THE_MEAN / offer.mean.0.max(1), advises: true })
    }

    fn right_answers(&self) -> Vec<(u32, bool)> {
        let Some(outcome) = self.outcome else { return Vec::new() };
        let in_earnest = self.offer_steps.iter().zip(&self.offers).filter(|(_, offer)| !offer.what_if);
        in_earnest.map(|(&step, offer)| (step, outcome.favours(offer.amount))).collect()
    }

    /// Every contestant leaves with something, so to win is to have answered the banker rightly.
    fn victors(&self, _: &[Event]) -> Vec<Participant> {
        self.outcome.filter(Outcome::beat_banker).map(|_| Participant::Seat(self.contestant)).into_iter().collect()
    }

    /// The banker pays money. Only a case holds a prize with a name.
    fn results(&self, _: &[Event]) -> Option<Results> {
        let mut results = Results::of_awards(&self.awards(), self.outcome.is_some());
        results.stages[0].prize = self.outcome.filter(|outcome| !outcome.dealt).map(|outcome| outcome.held.rank);
        Some(results)
    }
}
