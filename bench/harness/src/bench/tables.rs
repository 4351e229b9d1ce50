//! Many small tables at once, each with its own commits.

use std::path::Path;
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt, stream};
use hall::Command;
use tokio::time::{Instant, sleep};

use crate::Result;
use crate::crowd::Deliveries;
use crate::figures::{Figures, quantile};
use crate::kermes::Kermes;
use crate::party::{Party, full_card};

const PHONES_EACH: usize = 4;
const BALLS: usize = 8;
const OPENING_AT_ONCE: usize = 32;

pub async fn run(binary: &Path, tables: usize) -> Result<Figures> {
    let hall = Kermes::start(binary).await?;
    let open = async |_| {
        let mut party = Party::gather(&hall, PHONES_EACH).await?;
        party.deal_bingo(full_card()).await.map(|()| party)
    };
    let mut parties: Vec<Party> =
        stream::iter(0..tables).map(open).buffer_unordered(OPENING_AT_ONCE).try_collect().await?;

    let (before, began) = (hall.process.cpu_times()?, Instant::now());
    let rounds = parties.iter_mut().map(async |Party { host, crowd, .. }| {
        // Tables do not keep time with each other.
        sleep(Duration::from_millis(fastrand::u64(..1000))).await;
        crowd.hear_balls(0..BALLS, async |_| host.order(Command::Advance).await).await
    });
    let rounds: Vec<Deliveries> = rounds.collect::<FuturesUnordered<_>>().try_collect().await?;
    let (cpu, took) = (hall.process.cpu_since(&before)?, began.elapsed());
    let delays: Vec<f64> = rounds.iter().flat_map(|round| &round.delays_ms).copied().collect();
    Ok(Figures::default()
        .with("tables", tables as f64)
        .with("balls_a_second", (tables * BALLS) as f64 / took.as_secs_f64())
        .with("rss_mib", hall.process.rss_mib()?)
        .with("cores_busy", cpu.div_duration_f64(took))
        .with("p50_ms", quantile(delays.clone(), 0.5))
        .with("p99_ms", quantile(delays, 0.99))
        .with("missed", rounds.iter().map(|round| round.missed).sum::<usize>() as f64))
}
