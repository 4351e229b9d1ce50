//! What a table needs to know to run a raffle.

use super::{Action, Among, Event, Options, Phase, Prize, Raffle};
use crate::{Computer, Hosting, Intake, Participant, Pool, Refusal, Results, Seen, Skill, StageResult, Stream};

impl Hosting for Raffle {
    const ID: &str = "raffle";
    const TAKES_TURNS: bool = false;
    const IS_NUMBERED: bool = false;

    fn usual_options() -> Options {
        Options::default()
    }

    fn check_options(options: &Options) -> Result<(), Refusal> {
        options.check()
    }

    fn most_players(_: &Options) -> Option<usize> {
        None
    }

    fn intake(options: &Options) -> Intake {
        let (seats, sold_cards) = (options.among == Among::Present, options.among == Among::SoldCards);
        Intake { seats, sold_cards, bars_own_winners: !options.repeats }
    }

    fn set_pool(options: &mut Options, Pool { paper, barred }: Pool) {
        (options.paper, options.barred) = (paper.into_iter().map(|(number, _)| number).collect(), barred);
    }

    fn group_paper(&self, mut same_holder: Vec<(u32, u32)>) -> Option<Event> {
        let is_in = |card| self.tickets.binary_search(&Participant::Paper(card)).is_ok();
        same_holder.retain(|&(card, first)| is_in(card) && is_in(first));
        (!same_holder.is_empty()).then_some(Event::Grouped { same_holder })
    }

    fn results(&self, _: &[Event]) -> Option<Results> {
        let stage = |index: usize| {
            let Prize { winner, absent } = self.prizes.get(index).cloned().unwrap_or_default();
            let decided = winner.is_some() || self.phase == Phase::Over;
            StageResult {
                decided,
                winners: Vec::from_iter(winner),
                absent,
                prize: Some(index),
                ..StageResult::default()
            }
        };
        Some(Results { stages: (0..self.options.prizes).map(stage).collect(), draw: None })
    }
}

/// Only the host acts.
impl Computer for Raffle {
    fn choose(_: &Seen<Self>, _: Skill, _: &mut Stream) -> Option<Action> {
        None
    }
}
