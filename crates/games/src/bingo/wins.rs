//! Who wins a stage.

use super::claims::completed_on;
use super::{Bingo, Event, Phase, Ties, Win};
use crate::cards::Ball;
use crate::{Chance, Participant, Rules};

impl Bingo {
    /// A tie among more players than there are balls can only be shared.
    pub(super) fn win(&self, cards: Vec<usize>, on_ball: usize, chance: &Chance) -> Event {
        let tied = if self.options.ties == Ties::HighBall { self.holders(cards.iter().copied()) } else { Vec::new() };
        let tie_break = if tied.len() > 1 { self.draw_for(tied, chance).unwrap_or_default() } else { Vec::new() };
        Event::Won(Win { cards, on_ball, tie_break })
    }

    fn draw_for(&self, tied: Vec<Participant>, chance: &Chance) -> Option<Vec<(Participant, Ball)>> {
        let drawn = &self.contests.get(self.stage)?.drawn;
        let mut balls: Vec<Ball> = self.options.format.drum().collect();
        chance.stream(&format!("tie/{}", self.stage + 1)).shuffle(&mut balls);
        let mut unused = balls.into_iter().filter(|ball| !drawn.values().any(|taken| taken == ball));
        let ball_of = |holder| Some((holder, drawn.get(&self.owner(holder)).copied().or_else(|| unused.next())?));
        tied.into_iter().map(ball_of).collect()
    }

    pub(super) fn record(&mut self, win: &Win) {
        let mut beaten = std::mem::take(&mut self.claims);
        beaten.retain(|_, on_ball| *on_ball > win.on_ball);
        self.begin_step(if self.stage + 1 < self.options.stages.len() { Phase::StageWon } else { Phase::Over });
        (self.beaten, self.answered) = (beaten, self.called.len());
        let drawn: Vec<_> = win.tie_break.iter().map(|&(holder, ball)| (self.owner(holder), ball)).collect();
        self.contest().drawn.extend(drawn);
        self.wins.push(win.clone());
    }

    pub(super) fn winners(&self, win: &Win) -> Vec<Participant> {
        match win.tie_break.iter().max_by_key(|&&(_, ball)| ball) {
            Some(&(holder, _)) => vec![holder],
            None => self.holders(win.cards.iter().copied()),
        }
    }

    /// An event after which cards may have the pattern with no ball called, followed by the win or the claims of those
    /// that do.
    pub(super) fn with_consequences(&self, event: Event, chance: &Chance) -> Vec<Event> {
        let mut after = self.clone();
        after.apply(&event);
        let mut events = vec![event];
        match (after.is_contested(), after.options.needs_claims()) {
            (false, _) => {}
            (true, false) if after.is_hiding() => {}
            (true, false) => events.extend(after.automatic_win(chance)),
            (true, true) => events.extend(after.claims_again()),
        }
        events
    }

    pub(super) fn automatic_win(&self, chance: &Chance) -> Option<Event> {
        let needed = |card: usize| completed_on(&self.cards[card], self.tally.ways(), &self.called);
        let on_ball = needed(self.tally.complete().next()?)?;
        let cards = self.tally.complete().take_while(|&card| needed(card) == Some(on_ball)).collect();
        Some(self.win(cards, on_ball, chance))
    }
}
