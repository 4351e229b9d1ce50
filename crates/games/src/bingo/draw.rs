//! Balls coming out of the drum.

use super::{Bingo, Drum, Event};
use crate::cards::Ball;
use crate::{Chance, Refusal};

impl Bingo {
    /// With the drum empty, everyone gets a last chance to claim.
    pub(super) fn draw(&self, chance: &Chance) -> Result<Vec<Event>, Refusal> {
        match self.drum.get(self.called.len()) {
            // Cards that mark themselves do so by the answers.
            _ if self.is_hiding() && !self.options.needs_claims() => Ok(self.reveal(chance)),
            Some(&ball) => Ok(self.call(ball, chance)),
            None if self.drum_is_empty() || self.options.drum == Drum::Virtual => Ok(vec![Event::Halted]),
            None => Err(Refusal::NotNow),
        }
    }

    /// Where nobody needs to claim, a clue wins only now, so that the room has had its time to think.
    pub(super) fn reveal(&self, chance: &Chance) -> Vec<Event> {
        let win = (!self.options.needs_claims()).then(|| self.automatic_win(chance)).flatten();
        [Event::Revealed].into_iter().chain(win).collect()
    }

    pub(super) fn enter(&self, ball: Ball, chance: &Chance) -> Result<Vec<Event>, Refusal> {
        self.require_in_drum(ball).map(|()| self.call(ball, chance))
    }

    pub(super) fn require_in_drum(&self, ball: Ball) -> Result<(), Refusal> {
        let balls = self.options.format.balls();
        if !(1..=balls).contains(&ball.0) {
            return Err(Refusal::NoSuchBall { balls });
        }
        if self.left_out.contains(&self.options.format.column(ball)) {
            return Err(Refusal::BallLeftOut { ball: ball.0 });
        }
        if self.called.contains(&ball) {
            return Err(Refusal::BallAlreadyCalled { ball: ball.0 });
        }
        Ok(())
    }

    fn call(&self, ball: Ball, chance: &Chance) -> Vec<Event> {
        let mut events = vec![Event::Called { ball }];
        if !self.options.needs_claims() && !self.options.hides_answers() {
            let cards = self.tally.completed_by(ball);
            if !cards.is_empty() {
                events.push(self.win(cards, self.called.len() + 1, chance));
            }
        }
        events
    }

    /// How many of the balls called, from the first, may be shown.
    pub(super) fn revealed(&self) -> usize {
        if self.options.hides_answers() { self.answered } else { self.called.len() }
    }

    pub(super) fn is_hiding(&self) -> bool {
        self.revealed() < self.called.len()
    }

    pub(super) fn drum_is_empty(&self) -> bool {
        self.called.len() >= self.balls
    }
}
