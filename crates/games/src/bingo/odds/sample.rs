//! Many draws over the sets of cards that the game deals, in a time that hardly depends on their size.
//!
//! A way is complete on the latest of its balls, and a card on the earliest of its ways. Those are a maximum and a
//! minimum of bytes, which the processor takes for a whole batch of draws at once.

use std::array::from_fn;

use crate::cards::{Ball, Card, Cells, Format, card_set};
use crate::{Chance, Secret, Stream, statistics};

const BATCH: usize = 64;
/// Cards times draws, which sets the time taken.
const WORK: usize = 100_000_000;
const BATCHES: std::ops::RangeInclusive<usize> = 16..=1000;
/// Making a card costs far more than playing it, so batches share sets once this many cards would be made.
const CARDS_MADE: usize = 20_000;

/// A number of balls, for each draw of a batch.
type Batch = [u8; BATCH];

pub(super) struct Sample {
    /// How many games ended on each ball.
    ended_on: Vec<u64>,
    pub ties: u64,
}

impl Sample {
    pub(super) const FEW_BATCHES: usize = 64;

    pub(super) fn play(format: Format, ways: &[Cells], cards: usize) -> Self {
        Self::play_at_most(*BATCHES.end(), format, ways, cards)
    }

    pub(super) fn play_at_most(batches: usize, format: Format, ways: &[Cells], cards: usize) -> Self {
        let ways: Vec<Vec<usize>> =
            ways.iter().map(|way| (0..27).filter(|cell| way >> cell & 1 == 1).collect()).collect();
        let batches = (WORK / BATCH / cards).clamp(*BATCHES.start(), batches);
        let batches_a_set = (batches * cards).div_ceil(CARDS_MADE);
        let mut stream = Chance::new(&Secret::from_seed("odds"), "", "").stream("sample");
        let mut sample = Self { ended_on: vec![0; usize::from(format.balls()) + 1], ties: 0 };
        let mut set = Vec::new();
        for batch in 0..batches {
            if batch % batches_a_set == 0 {
                set = card_set(format, cards, &[], &mut stream);
            }
            sample.add(&set, &ways, &calling_times(format, &mut stream));
        }
        sample
    }

    pub(super) fn games(&self) -> u64 {
        self.ended_on.iter().sum()
    }

    pub(super) fn cdf(&self) -> Vec<f64> {
        let games = self.games() as f64;
        (1..=self.ended_on.len()).map(|balls| self.ended_on[..balls].iter().sum::<u64>() as f64 / games).collect()
    }

    /// Of the mean number of balls.
    pub(super) fn standard_error(&self) -> f64 {
        let moment = |power| (0_u128..).zip(&self.ended_on).map(|(balls, &n)| balls.pow(power) * u128::from(n)).sum();
        statistics::standard_error(self.games(), moment(1), moment(2))
    }

    fn add(&mut self, cards: &[Card], ways: &[Vec<usize>], times: &[Batch]) {
        let (mut first, mut second) = ([u8::MAX; BATCH], [u8::MAX; BATCH]);
        for card in cards {
            let numbers = card.cells();
            let way_time = |way: &Vec<usize>| {
                way.iter().fold([0; BATCH], |time, &cell| later(&time, &times[usize::from(numbers[cell])]))
            };
            let complete = ways.iter().fold([u8::MAX; BATCH], |time, way| earlier(&time, &way_time(way)));
            second = earlier(&second, &later(&first, &complete));
            first = earlier(&first, &complete);
        }
        for (first, second) in first.into_iter().zip(second) {
            self.ended_on[usize::from(first)] += 1;
            self.ties += u64::from(first == second);
        }
    }
}

/// When each number is called. Number 0, a free or blank cell, is marked from the start.
fn calling_times(format: Format, stream: &mut Stream) -> Vec<Batch> {
    let mut balls: Vec<Ball> = format.drum().collect();
    let mut times = vec![[0; BATCH]; balls.len() + 1];
    (0..BATCH).for_each(|draw| {
        stream.shuffle(&mut balls);
        (1..).zip(&balls).for_each(|(time, ball)| times[usize::from(ball.0)][draw] = time);
    });
    times
}

fn earlier(a: &Batch, b: &Batch) -> Batch {
    from_fn(|draw| a[draw].min(b[draw]))
}

fn later(a: &Batch, b: &Batch) -> Batch {
    from_fn(|draw| a[draw].max(b[draw]))
}
