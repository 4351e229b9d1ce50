//! Judging a shout of "¡Bingo!" against the balls called, never against anyone's marks.

use super::{Bingo, Event, Phase, Verdict};
use crate::cards::{Ball, Card, Cells};
use crate::{Chance, Refusal, Seat};

impl Bingo {
    /// A false claim is a refusal: only its sender hears of it, and the draw goes on.
    pub(super) fn claim(&self, seat: Seat) -> Result<Vec<Event>, Refusal> {
        let new = self.new_claims(&Vec::from_iter(self.cards_of(seat).unwrap_or_default()))?;
        Ok(self.halt().chain(new.into_iter().map(|(card, on_ball)| Event::Claimed { card, on_ball })).collect())
    }

    /// Those of a hand's cards that are complete and not yet claimed, each with the balls that it needed.
    pub(super) fn new_claims(&self, hand: &[usize]) -> Result<Vec<(usize, usize)>, Refusal> {
        let cards: Vec<usize> = hand.iter().copied().filter(|&card| !self.tally.is_out(card)).collect();
        if cards.is_empty() {
            return Err(if hand.is_empty() { Refusal::NotInRound } else { Refusal::OutOfRound });
        }
        let (mut complete, mut is_late, mut missing) = (Vec::new(), false, usize::MAX);
        for card in cards {
            match self.judge(card) {
                Verdict::Complete { on_ball } => complete.push((card, on_ball)),
                Verdict::Late { .. } => is_late = true,
                Verdict::Lacks { balls } => missing = missing.min(balls.len()),
            }
        }
        if complete.is_empty() {
            return Err(if is_late { Refusal::LateClaim } else { Refusal::FalseClaim { missing } });
        }
        complete.retain(|(card, _)| !self.claims.contains_key(card));
        Ok(complete)
    }

    pub(super) fn check(&self, number: u32) -> Result<Vec<Event>, Refusal> {
        let card = self.paper_card(number).ok_or(Refusal::CardNotInPlay { number })?;
        self.require_in_play(card)?;
        let verdict = self.judge(card);
        let claim = match verdict {
            Verdict::Complete { on_ball } => Some(Event::Claimed { card, on_ball }),
            _ => None,
        };
        Ok(self.halt().chain([Event::Checked { card, verdict }]).chain(claim).collect())
    }

    /// The claimants who completed on the earliest ball win, so a fast tap decides nothing.
    pub(super) fn confirm(&self, chance: &Chance) -> Event {
        match self.claims.values().min() {
            Some(&earliest) => {
                let first = self.claims.iter().filter(|&(_, &on_ball)| on_ball == earliest).map(|(&card, _)| card);
                self.win(first.collect(), earliest, chance)
            }
            None if self.drum_is_empty() => self.win(Vec::new(), self.called.len(), chance),
            None => Event::Resumed,
        }
    }

    /// For the cards that were shown before, and are complete as things now stand.
    pub(super) fn claims_again(&self) -> Vec<Event> {
        let presented = self.contests.get(self.stage).into_iter().flat_map(|contest| &contest.presented);
        let unclaimed = presented.copied().filter(|card| !self.is_out(*card) && !self.claims.contains_key(card));
        let claim = |card| match self.judge(card) {
            Verdict::Complete { on_ball } => Some(Event::Claimed { card, on_ball }),
            _ => None,
        };
        let claims: Vec<Event> = unclaimed.filter_map(claim).collect();
        if claims.is_empty() { claims } else { self.halt().chain(claims).collect() }
    }

    /// Nobody is late before the stage's first ball, or when no ball is left to win with.
    pub(super) fn nobody_is_late(&self) -> bool {
        self.options.late_claims || self.opened_on.get(self.stage) == Some(&self.called.len()) || self.drum_is_empty()
    }

    /// Unless late claims are allowed, a claim is in time only if its pattern includes one of these.
    pub(super) fn fresh_balls(&self) -> impl Iterator<Item = Ball> {
        self.called.last().copied().into_iter().chain(self.spared.iter().copied())
    }

    fn require_in_play(&self, card: usize) -> Result<(), Refusal> {
        if self.tally.is_out(card) { Err(Refusal::OutOfRound) } else { Ok(()) }
    }

    pub(super) fn halt(&self) -> impl Iterator<Item = Event> {
        (self.phase == Phase::Drawing).then_some(Event::Halted).into_iter()
    }

    pub(super) fn judge(&self, card: usize) -> Verdict {
        match self.cards.get(card) {
            Some(card) => self.judge_by(card, self.tally.ways()),
            None => self.judge_numbers(self.outside[card - self.cards.len()]),
        }
    }

    pub(super) fn judge_by(&self, card: &Card, ways: &[Cells]) -> Verdict {
        let Some(on_ball) = completed_on(card, ways, &self.called) else {
            let marks = card.marks(&self.called);
            let nearest = ways.iter().map(|way| way & !marks).min_by_key(|lacking| lacking.count_ones());
            return Verdict::Lacks { balls: card.balls_in(nearest.unwrap_or(0)) };
        };
        if self.nobody_is_late() {
            return Verdict::Complete { on_ball };
        }
        let in_time = self.fresh_balls().filter_map(|ball| completed_with(ball, card, ways, &self.called)).min();
        in_time.map_or(Verdict::Late { on_ball }, |on_ball| Verdict::Complete { on_ball })
    }
}

/// How many of the `called` balls a card needed to fill any of the `ways`.
pub(super) fn completed_on(card: &Card, ways: &[Cells], called: &[Ball]) -> Option<usize> {
    let mut marks = card.marks(&[]);
    let last = called.iter().position(|ball| {
        let Some(cell) = card.cells().iter().position(|&number| number == ball.0) else { return false };
        marks |= 1 << cell;
        ways.iter().any(|way| way & !marks == 0)
    });
    last.map(|index| index + 1)
}

/// How many of the `called` balls a card needed to fill any of the `ways` that take in `ball`.
pub(super) fn completed_with(ball: Ball, card: &Card, ways: &[Cells], called: &[Ball]) -> Option<usize> {
    let cell = card.cells().iter().position(|&number| number == ball.0)?;
    ways.iter().filter(|&way| way >> cell & 1 == 1).filter_map(|&way| completed_on(card, &[way], called)).min()
}
