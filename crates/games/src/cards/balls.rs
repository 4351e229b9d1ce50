//! A set of balls.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::Ball;

/// Written as a list of numbers, ascending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Ball>", into = "Vec<Ball>")]
pub struct Balls([u64; 4]);

impl Balls {
    pub fn iter(self) -> impl Iterator<Item = Ball> {
        (0..=u8::MAX).map(Ball).filter(move |&ball| self.contains(ball))
    }

    pub fn contains(self, Ball(number): Ball) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn with(self, more: Self) -> Self {
        Self(from_fn(|word| self.0[word] | more.0[word]))
    }

    pub fn without(self, others: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !others.0[word]))
    }
}

impl From<Ball> for Balls {
    fn from(Ball(number): Ball) -> Self {
        Self(from_fn(|word| u64::from(word == usize::from(number / 64)) << (number % 64)))
    }
}

impl FromIterator<Ball> for Balls {
    fn from_iter<I: IntoIterator<Item = Ball>>(balls: I) -> Self {
        balls.into_iter().map(Self::from).fold(Self::default(), Self::with)
    }
}

impl From<Vec<Ball>> for Balls {
    fn from(balls: Vec<Ball>) -> Self {
        balls.into_iter().collect()
    }
}

impl From<Balls> for Vec<Ball> {
    fn from(balls: Balls) -> Self {
        balls.iter().collect()
    }
}
