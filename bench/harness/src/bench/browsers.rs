//! A crowd that also loads styles and scripts, and leaves those connections open as browsers do.

use std::net::SocketAddr;
use std::path::Path;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, sink};
use tokio::net::TcpStream;
use tokio::time::Instant;

use crate::figures::Figures;
use crate::kermes::Kermes;
use crate::party::{Party, full_card};
use crate::{Result, patiently};

/// A browser loads these at once, on a connection each.
const ASSETS: [&str; 2] = ["guest.css", "guest.js"];
const LOADING_AT_ONCE: usize = 128;

pub async fn run(binary: &Path, phones: usize) -> Result<Figures> {
    let (hall, began) = (Kermes::start(binary).await?, Instant::now());
    let loads = stream::iter(ASSETS).cycle().take(phones * ASSETS.len()).map(|asset| load(hall.address, asset));
    let loads = loads.buffer_unordered(LOADING_AT_ONCE).try_collect::<()>();
    let (mut party, ()) = tokio::try_join!(Party::gather(&hall, phones), loads)?;
    party.deal_bingo(full_card()).await?;
    Ok(Figures::default()
        .with("phones", phones as f64)
        .with("join_s", began.elapsed().as_secs_f64())
        .with("rss_mib", hall.process.rss_mib()?))
}

/// Returns at the answer's first line. The connection stays open until the hall hangs up.
async fn load(address: SocketAddr, asset: &str) -> Result {
    let (mut stream, mut status) = (TcpStream::connect(address).await?, [0; 12]);
    stream.write_all(format!("GET /assets/{asset} HTTP/1.1\r\nAccept-Encoding: gzip\r\n\r\n").as_bytes()).await?;
    patiently(asset, async { Ok(stream.read_exact(&mut status).await?) }).await?;
    tokio::spawn(async move { copy(&mut stream, &mut sink()).await });
    if status.ends_with(b"200") { Ok(()) } else { Err(format!("The hall has no {asset}.").into()) }
}
