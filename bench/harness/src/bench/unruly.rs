//! What a client that hoards connections costs everyone else.

use std::path::Path;

use hall::Command;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::Instant;

use crate::Result;
use crate::figures::{Figures, ms, quantile};
use crate::kermes::Kermes;
use crate::net::Browser;
use crate::party::{Party, full_card};

const BALLS: usize = 5;

pub async fn run(binary: &Path, phones: usize, hoarded: usize) -> Result<Figures> {
    let hall = Kermes::start(binary).await?;
    let mut party = Party::gather(&hall, phones).await?;
    party.deal_bingo(full_card()).await?;
    let half_a_request = format!("GET / HTTP/1.1\r\nPad: {}", "x".repeat(20_000));
    let (mut figures, mut hoard) = (Figures::default(), Vec::new());
    for (stage, (name, hoarded)) in [("alone", 0), ("beside", hoarded)].into_iter().enumerate() {
        for _ in 0..hoarded {
            let mut stream = TcpStream::connect(hall.address).await?;
            stream.write_all(half_a_request.as_bytes()).await?;
            hoard.push(stream);
        }
        let asked = Instant::now();
        Browser::new(hall.address).get("/").await?;
        let page = asked.elapsed();
        let balls = stage * BALLS..(stage + 1) * BALLS;
        let deliveries = party.crowd.hear_balls(balls, async |_| party.host.order(Command::Advance).await).await?;
        figures = figures
            .with(format!("page_ms_{name}"), ms(page))
            .with(format!("p99_ms_{name}"), quantile(deliveries.delays_ms, 0.99))
            .with(format!("missed_{name}"), deliveries.missed as f64)
            .with(format!("rss_mib_{name}"), hall.process.rss_mib()?);
    }
    Ok(figures)
}
