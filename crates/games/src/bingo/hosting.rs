//! What a table needs to know to run Bingo.

use std::collections::BTreeSet;

use super::{Action, Bingo, Contest, Drum, Event, Options, Phase, Private, Ties, Winners};
use crate::cards::{Ball, Balls, Faces, Format};
use crate::traits::typed_number;
use crate::{Correction, Draw, Hosting, Participant, Pool, Refusal, Results, StageResult};

impl Hosting for Bingo {
    const ID: &str = "bingo";
    const TAKES_TURNS: bool = false;
    const IS_PACED: bool = true;

    fn usual_options() -> Options {
        Options::default()
    }

    fn check_options(options: &Options) -> Result<(), Refusal> {
        options.check()
    }

    fn most_players(options: &Options) -> Option<usize> {
        options.most_players()
    }

    fn paper_format(options: &Options) -> Option<Format> {
        Some(options.format)
    }

    fn faces(options: &Options) -> Option<Faces> {
        options.format.faces()
    }

    fn set_pool(options: &mut Options, pool: Pool) {
        options.paper = pool.paper;
    }

    fn group_paper(&self, mut same_holder: Vec<(u32, u32)>) -> Option<Event> {
        same_holder.retain(|&(card, first)| self.paper_card(card).and(self.paper_card(first)).is_some());
        (self.options.ties == Ties::HighBall && !same_holder.is_empty()).then_some(Event::Grouped { same_holder })
    }

    fn check_paper(number: u32) -> Option<Action> {
        Some(Action::Check(number))
    }

    fn private_on_paper(&self, numbers: &[u32]) -> Option<Private> {
        self.hand(&self.paper_cards(numbers))
    }

    /// A true claim has the cards checked, so a card on a phone and on paper is one card, with one history.
    fn play_on_paper(&self, numbers: &[u32], action: Action) -> Result<Vec<Action>, Refusal> {
        match action {
            _ if self.phase == Phase::Over => return Err(Refusal::RoundOver),
            Action::Claim if self.is_contested() => {}
            Action::Claim => return Err(Refusal::LateClaim),
            _ => return Err(Refusal::HostOnly),
        }
        let check = |(card, _)| {
            if let Some(Participant::Paper(number)) = self.holder(card) { Some(Action::Check(number)) } else { None }
        };
        Ok(self.new_claims(&self.paper_cards(numbers))?.into_iter().filter_map(check).collect())
    }

    fn accept_outside(number: u32) -> Option<Action> {
        Some(Action::Accept(number))
    }

    /// A real drum's ball, with or without its letter: `7` or `B7`. Or the numbers of an outside card: `7 22, G53`.
    fn read_move(&self, text: &str) -> Result<Action, Refusal> {
        let is_letter = |c: char| "BINGObingo".contains(c);
        let ball = |digits: &str| typed_number(digits).map(Ball).ok_or(Refusal::NumberUnreadable);
        if !self.options.outside || (self.options.drum == Drum::Real && self.phase == Phase::Drawing) {
            return ball(text.trim().trim_start_matches(|c| is_letter(c) || " -".contains(c))).map(Action::Enter);
        }
        let numbers = text.split(|c: char| is_letter(c) || c.is_whitespace() || ",;.-".contains(c));
        let numbers: Balls = numbers.filter(|digits| !digits.is_empty()).map(ball).collect::<Result<_, _>>()?;
        if numbers.count() == 0 { Err(Refusal::NumberUnreadable) } else { Ok(Action::Read(numbers)) }
    }

    /// The holder of each card that would be in time to claim, the earliest first.
    fn unclaimed(&self) -> Vec<Participant> {
        let in_time: Vec<usize> = match (self.is_contested(), self.nobody_is_late()) {
            (false, _) => Vec::new(),
            (true, true) => self.tally.complete().collect(),
            (true, false) => {
                let cards = self.fresh_balls().flat_map(|ball| self.tally.complete_through(ball));
                cards.collect::<BTreeSet<_>>().into_iter().collect()
            }
        };
        in_time
            .into_iter()
            .filter(|card| !self.claims.contains_key(card))
            .filter_map(|card| self.holder(card))
            .collect()
    }

    fn results(&self, events: &[Event]) -> Option<Results> {
        let mut won = self.all_winners().into_iter();
        let stage = |(index, contest): (usize, &Contest)| {
            let undecided =
                StageResult { voided: contest.voided.clone(), prize: Some(index), ..StageResult::default() };
            match won.next() {
                Some(Winners { holders, on_ball, tie_break, .. }) => {
                    StageResult { decided: true, winners: holders, tie_break, on_ball: Some(on_ball), ..undecided }
                }
                None => undecided,
            }
        };
        let stages = self.contests.iter().take(self.options.stages.len()).enumerate().map(stage).collect();
        let correction = |event: &Event| match *event {
            Event::Corrected { correction: Correction { removed, added, .. }, .. } => Some((removed, added)),
            Event::TakenBack { ball, .. } => Some((Some(ball), None)),
            _ => None,
        };
        let corrections = events.iter().filter_map(correction).collect();
        Some(Results {
            stages,
            draw: Some(Draw {
                format: self.options.format,
                called: self.called.clone(),
                revealed: self.revealed(),
                corrections,
            }),
        })
    }
}
