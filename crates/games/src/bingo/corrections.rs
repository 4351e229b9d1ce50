//! The host putting things right: a real drum's ball that was entered wrongly, or a win that must not stand.

use serde::{Deserialize, Serialize};

use super::claims::{completed_on, completed_with};
use super::{Bingo, Event, Phase, Win};
use crate::cards::{Ball, Cells};
use crate::{Chance, Correction, Participant, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Amendment {
    Corrected(Correction),
    Voided(Participant),
}

impl Bingo {
    /// At the place of the ball `at`, so that the order stays the one in which the balls really came.
    pub(super) fn correct(
        &self,
        at: Ball,
        removed: Option<Ball>,
        added: Option<Ball>,
        chance: &Chance,
    ) -> Result<Vec<Event>, Refusal> {
        let index = self.called.iter().position(|&called| called == at).ok_or(Refusal::BallNotCalled { ball: at.0 })?;
        added.map_or(Ok(()), |ball| self.require_in_drum(ball))?;
        let correction = Correction { place: index + 1, removed, added };
        let called = correction.applied_to(&self.called);
        let mut wins = self.wins.iter().enumerate();
        let reopens = wins.position(|(stage, win)| !self.stands(win, &self.ways(stage), correction, &called));
        Ok(self.with_consequences(Event::Corrected { correction, reopens }, chance))
    }

    /// A win stands if its cards still complete on the same ball, and the added ball lets no card do as well.
    fn stands(&self, win: &Win, ways: &[Cells], correction: Correction, called: &[Ball]) -> bool {
        let on_ball = correction.moved(win.on_ball);
        let still_wins = |&card: &usize| {
            let Some((card, ways)) = self.card_and_ways(card, ways) else { return false };
            ways.iter().any(|&way| completed_on(&card, &[way], called) == Some(on_ball))
        };
        let rivals = |ball: Ball| {
            let mut in_play = self.cards.iter().enumerate().filter(|&(card, _)| !self.tally.is_out(card));
            in_play.any(|(_, card)| completed_with(ball, card, ways, called).is_some_and(|needed| needed <= on_ball))
        };
        !win.cards.is_empty() && win.cards.iter().all(still_wins) && !correction.added.is_some_and(rivals)
    }

    pub(super) fn splice(&mut self, correction: Correction, reopens: Option<usize>) {
        self.called = correction.applied_to(&self.called);
        let counts = self.wins.iter_mut().map(|win| &mut win.on_ball).chain(&mut self.opened_on);
        counts.for_each(|count| *count = correction.moved(*count));
        // The card that showed the mistake stays on the TV, so that the room sees it come right.
        let checked = self.checked.filter(|_| correction.added.is_some() && reopens.is_none());
        let read = self.read;
        self.begin_step(self.phase);
        (self.checked, self.read) = (checked, if reopens.is_none() { read } else { self.read });
        self.amendments.push(Amendment::Corrected(correction));
        reopens.inspect(|&stage| self.reopen(stage));
        self.recount();
        correction.added.inspect(|&ball| self.make_up_for(ball));
    }

    /// A phone that shouted for a ball which was entered wrongly was told no, and left no trace. So every card on a
    /// screen that the right ball completes counts as shown.
    fn make_up_for(&mut self, ball: Ball) {
        let is_completed =
            |&card: &usize| completed_with(ball, &self.cards[card], self.tally.ways(), &self.called).is_some();
        let completed: Vec<usize> = (0..self.dealt()).filter(is_completed).collect();
        self.contest().presented.extend(completed);
        self.spared.push(ball);
    }

    pub(super) fn void(&self, winner: Participant, chance: &Chance) -> Result<Vec<Event>, Refusal> {
        let may_be_voided = match self.phase {
            Phase::Claims => {
                matches!(winner, Participant::Outside(_)) && self.holders(self.claims.keys().copied()).contains(&winner)
            }
            _ => self.wins.last().is_some_and(|win| self.winners(win).contains(&winner)),
        };
        if !may_be_voided {
            return Err(Refusal::NotAWinner);
        }
        Ok(self.with_consequences(Event::Voided { winner }, chance))
    }

    pub(super) fn disqualify(&mut self, winner: Participant) {
        if self.phase == Phase::Claims {
            self.mistaken.push(winner);
        } else {
            self.contest().voided.push(winner);
            self.amendments.push(Amendment::Voided(winner));
        }
        self.begin_step(Phase::Drawing);
        self.reopen(self.stage);
        self.held_by(winner).for_each(|card| self.tally.set_out(card, true));
    }

    fn reopen(&mut self, stage: usize) {
        if let Some(win) = self.wins.get(stage).filter(|_| stage < self.stage) {
            // Nobody could claim it while the next stage was being played.
            self.spared.extend(self.called.iter().skip(win.on_ball.saturating_sub(1)));
        }
        self.wins.truncate(stage);
        (self.stage, self.phase) = (self.wins.len(), Phase::Drawing);
    }
}
