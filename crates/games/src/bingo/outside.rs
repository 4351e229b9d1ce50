//! Cards that Kermés did not print. It knows one only by the numbers that the host reads from it.

use serde::{Deserialize, Serialize};

use super::{Bingo, Event, Verdict};
use crate::Refusal;
use crate::cards::{Balls, Card, Cells};

/// The checking of outside cards, as every screen sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outside {
    /// How many the host has accepted in this round.
    pub accepted: u32,
    /// Of the card in the host's hand.
    pub numbers: Balls,
    /// `None` while they have all been called and are too few for the pattern.
    pub verdict: Option<Verdict>,
}

impl Bingo {
    pub(super) fn read(&self, numbers: Balls) -> Result<Vec<Event>, Refusal> {
        let format = self.options.format;
        if numbers.iter().any(|ball| !(1..=format.balls()).contains(&ball.0)) {
            return Err(Refusal::NoSuchBall { balls: format.balls() });
        }
        if numbers.count() > format.numbers() {
            return Err(Refusal::TooManyNumbers { max: format.numbers() });
        }
        Ok(self.halt().chain([Event::Read { numbers }]).collect())
    }

    /// A card that was not read in full is taken on trust, as won with the last ball.
    pub(super) fn accept(&self, number: u32) -> Result<Vec<Event>, Refusal> {
        let last = self.called.last().filter(|_| number as usize == self.outside.len() + 1).ok_or(Refusal::NotNow)?;
        let numbers = if self.is_read_in_full() { self.read } else { self.read.with((*last).into()) };
        match self.judge_numbers(numbers) {
            Verdict::Lacks { balls } => Err(Refusal::FalseClaim { missing: balls.len() }),
            Verdict::Late { .. } => Err(Refusal::LateClaim),
            Verdict::Complete { on_ball } => {
                let card = self.cards.len() + self.outside.len();
                Ok(self.halt().chain([Event::Accepted { numbers }, Event::Claimed { card, on_ball }]).collect())
            }
        }
    }

    pub(super) fn outside_view(&self) -> Option<Outside> {
        self.options.outside.then(|| {
            let verdict = (self.read.count() > 0).then(|| self.judge_numbers(self.read));
            let verdict = verdict.filter(|verdict| self.is_read_in_full() || matches!(verdict, Verdict::Lacks { .. }));
            Outside { accepted: self.outside.len() as u32, numbers: self.read, verdict }
        })
    }

    /// Any card of the round, with what it must fill: one of `ways`, or for an outside card all of it.
    pub(super) fn card_and_ways(&self, card: usize, ways: &[Cells]) -> Option<(Card, Vec<Cells>)> {
        match card.checked_sub(self.cards.len()) {
            Some(index) => Some(self.as_card(*self.outside.get(index)?)),
            None => Some((self.cards[card], ways.to_vec())),
        }
    }

    fn as_card(&self, numbers: Balls) -> (Card, Vec<Cells>) {
        let card = Card::holding(self.options.format, numbers);
        (card, vec![(1 << card.cells().len()) - 1])
    }

    pub(super) fn judge_numbers(&self, numbers: Balls) -> Verdict {
        let (card, ways) = self.as_card(numbers);
        self.judge_by(&card, &ways)
    }

    fn is_read_in_full(&self) -> bool {
        let pattern = self.options.stages.get(self.stage);
        pattern.is_some_and(|pattern| self.read.count() >= pattern.fewest_numbers(self.options.format))
    }
}
