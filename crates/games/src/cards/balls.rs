//! A set of balls.

use serde::{Deserialize, Serialize};

use super::Ball;

/// Written as a list of numbers, ascending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Ball>", into = "Vec<Ball>")]
pub struct Balls(u128);

impl Balls {
    pub fn iter(self) -> impl Iterator<Item = Ball> {
        (0..128).filter(move |number| self.0 >> number & 1 == 1).map(Ball)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

/// A number that no format has becomes 0, which none has either, so that the rules can say what the range is.
impl From<Ball> for Balls {
    fn from(ball: Ball) -> Self {
        Self(1u128.checked_shl(ball.0.into()).unwrap_or(1))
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
