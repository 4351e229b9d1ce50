//! Many phones, and how the balls reach them.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep, sleep_until};

use crate::figures::ms;
use crate::phone::{Phone, Place, Seen};
use crate::{Result, patiently};

const JOINING_AT_ONCE: usize = 128;
const BALL_INTERVAL: Duration = Duration::from_secs(1);
/// A ball that has not come this long after the last was called is missed.
const LAST_CALL: Duration = Duration::from_secs(3);

pub struct Crowd(pub Vec<Phone>);

#[derive(Default)]
pub struct Deliveries {
    /// From each order to call a ball to each phone's frame.
    pub delays_ms: Vec<f64>,
    /// Phones that missed any ball, if only by skipping to the next.
    pub missed: usize,
}

impl Crowd {
    /// Returns once each phone has heard from the server.
    pub async fn gather(count: usize, join: impl AsyncFn(usize) -> Result<Place>) -> Result<Self> {
        let phones = stream::iter(0..count).map(async |index| Phone::connect(join(index).await?).await);
        let crowd = Self(phones.buffer_unordered(JOINING_AT_ONCE).try_collect().await?);
        crowd.until("every phone's first frame", |_, seen| seen.screen.live).await?;
        Ok(crowd)
    }

    /// Waits for each phone, given with its index, to be `ready`.
    pub async fn until(&self, awaited: &str, ready: impl Fn(usize, &Seen) -> bool) -> Result {
        let all = async {
            for (index, phone) in self.0.iter().enumerate() {
                while !ready(index, &phone.seen()) {
                    sleep(Duration::from_millis(10)).await;
                }
            }
            Ok(())
        };
        patiently(awaited, all).await
    }

    /// Calls the balls of these indices, one a second.
    pub async fn hear_balls(
        &self,
        balls: std::ops::Range<usize>,
        mut call: impl AsyncFnMut(usize) -> Result,
    ) -> Result<Deliveries> {
        let (mut calls, mut due) = (Vec::new(), Instant::now());
        for ball in balls.clone() {
            sleep_until(due).await;
            due += BALL_INTERVAL;
            calls.push((ball, Instant::now()));
            call(ball).await?;
        }
        let last = self.until("the last ball", |_, seen| seen.screen.called == balls.end);
        let _ = tokio::time::timeout(LAST_CALL, last).await;

        let mut deliveries = Deliveries::default();
        for phone in &self.0 {
            let seen = phone.seen();
            let delay = |&(ball, called): &(usize, Instant)| Some(ms((*seen.balls.get(ball)?)? - called));
            let delays: Vec<f64> = calls.iter().filter_map(delay).collect();
            deliveries.missed += usize::from(delays.len() < calls.len());
            deliveries.delays_ms.extend(delays);
        }
        Ok(deliveries)
    }
}
