//! One run against each of the four servers.

use std::env;
use std::net::SocketAddr;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;

use crate::crowd::Crowd;
use crate::figures::{Figures, quantile};
use crate::kermes::Kermes;
use crate::net::Browser;
use crate::party::{Party, full_card};
use crate::phone::{JOIN_ROOM, Place, Screen, Tap};
use crate::process::Process;
use crate::{Result, patiently};

/// For the work of seating everyone to die down before the balls are timed.
const SETTLING: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Size {
    pub phones: usize,
    pub balls: usize,
    /// Lotería, whose frames are the largest, in place of 75 balls.
    pub deck: bool,
}

/// Also returns each ball's frame, for the other servers to send.
pub async fn kermes(binary: &Path, size: Size, restart: bool) -> Result<(Figures, Vec<String>)> {
    let mut hall = Kermes::start(binary).await?;
    let (idle, began) = (hall.process.rss_mib()?, Instant::now());
    let code = if size.deck { hall.loteria_table().await? } else { hall.new_table().await? };
    let mut party = Party::gather_at(&hall, code, size.phones).await?;
    if size.deck {
        party.deal().await?
    } else {
        party.deal_bingo(full_card()).await?
    }
    let joining = began.elapsed();

    let (Party { host, crowd, .. }, mut frames) = (&mut party, Vec::new());
    let witness = crowd.0.first().ok_or("There are no phones.")?;
    witness.tap(Tap::KeepFrames);
    let call = async |_| {
        frames.extend(witness.seen().screen.frame.clone());
        host.order(hall::Command::Advance).await
    };
    let mut figures = measure(&hall.process, crowd, size, call).await?;
    frames.extend(witness.seen().screen.frame.clone());
    figures = figures.with("idle_mib", idle).with("join_s", joining.as_secs_f64());
    let bytes = frames.iter().map(String::len).sum::<usize>() as f64 / frames.len() as f64;
    figures = figures.with("message_bytes", bytes.round());

    if restart {
        figures = figures.with("restart_s", back_after_a_kill(&mut hall, crowd).await?.as_secs_f64());
        figures = figures.with("rss_after_restart_mib", hall.process.rss_mib()?);
    }
    Ok((figures, frames))
}

pub async fn colyseus(size: Size, frames: &[String]) -> Result<Figures> {
    const ROOM_DATA: u8 = 13;
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../colyseus/room.mjs");
    let join = async |address| {
        let mut browser = Browser::new(address);
        let seat = browser.post("/matchmake/joinOrCreate/hall", "application/json", "{}").await?.body;
        let seat: Value = serde_json::from_str(&seat)?;
        let field = |at| seat.pointer(at).and_then(Value::as_str).ok_or_else(|| format!("Colyseus said {seat}"));
        let (process, room, session) = (field("/room/processId")?, field("/room/roomId")?, field("/sessionId")?);
        Ok(Place { browser, socket: format!("/{process}/{room}?sessionId={session}"), page: None })
    };
    // In MessagePack: the type, "ball", and a string with a length of 16 bits.
    let ball = |frame: &str| {
        let length = (frame.len() as u16).to_be_bytes();
        Message::binary([&[ROOM_DATA][..], b"\xa4ball\xda", &length, frame.as_bytes()].concat())
    };
    relay(Command::new("node").arg(script).env("NODE_ENV", "production"), size, frames, join, ball).await
}

/// The `floor` or the `limit`, which are commands of this program.
pub async fn bare(name: &str, size: Size, frames: &[String]) -> Result<Figures> {
    let join = async |address| Ok(Place { browser: Browser::new(address), socket: "/".into(), page: None });
    relay(Command::new(env::current_exe()?).arg(name), size, frames, join, |frame| frame.into()).await
}

/// A server that passes on what its host sends.
async fn relay(
    server: &mut Command,
    size: Size,
    frames: &[String],
    join: impl AsyncFn(SocketAddr) -> Result<Place>,
    ball: impl Fn(&str) -> Message,
) -> Result<Figures> {
    let (process, address, _) = Process::start(server).await?;
    let (idle, began) = (process.rss_mib()?, Instant::now());
    let place = join(address).await?;
    let mut host = place.browser.socket(&place.socket).await?;
    let greeting = patiently("a greeting", async { Ok(host.next().await.ok_or("The server hung up.")??) }).await?;
    if greeting.into_data().first() == Some(&JOIN_ROOM) {
        host.send(Message::binary(vec![JOIN_ROOM])).await?;
    }
    let crowd = Crowd::gather(size.phones, async |_| join(address).await).await?;
    let joining = began.elapsed();
    let call =
        async |index: usize| Ok(host.send(ball(frames.get(index).ok_or("Kermés sent too few frames.")?)).await?);
    Ok(measure(&process, &crowd, size, call).await?.with("idle_mib", idle).with("join_s", joining.as_secs_f64()))
}

/// The first ball warms the server up, and is not counted.
async fn measure(
    server: &Process,
    crowd: &Crowd,
    size: Size,
    mut call: impl AsyncFnMut(usize) -> Result,
) -> Result<Figures> {
    call(0).await?;
    crowd.until("the first ball", |_, seen| seen.screen.called == 1).await?;
    sleep(SETTLING).await;
    let before = server.cpu_times()?;
    let deliveries = crowd.hear_balls(1..size.balls + 1, call).await?;
    let cpu_us = server.cpu_since(&before)?.as_secs_f64() * 1e6;
    Ok(Figures::default()
        .with("rss_mib", server.rss_mib()?)
        .with("cpu_us_per_message", cpu_us / deliveries.delays_ms.len() as f64)
        .with("p50_ms", quantile(deliveries.delays_ms.clone(), 0.5))
        .with("p99_ms", quantile(deliveries.delays_ms, 0.99))
        .with("missed", deliveries.missed as f64)
        .with("peak_mib", server.peak_mib()?))
}

/// From the kill until each phone, on a new socket, shows the seat, the round and the ball that it had.
async fn back_after_a_kill(hall: &mut Kermes, crowd: &Crowd) -> Result<Duration> {
    crowd.until("the cards", |_, seen| seen.screen.hand.is_some()).await?;
    let seen = crowd.0.iter().map(|phone| phone.seen());
    let before: Vec<(usize, Screen)> = seen.map(|seen| (seen.drops, seen.screen.clone())).collect();
    let killed = Instant::now();
    hall.process.kill()?;
    hall.start_again().await?;
    let back = crowd.until("the phones to come back", |index, seen| {
        let (drops, screen) = &before[index];
        seen.drops > *drops && seen.screen.hand == screen.hand && seen.screen.called >= screen.called
    });
    back.await.map(|()| killed.elapsed())
}
