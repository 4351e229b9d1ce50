//! Drives the real binary from outside, over loopback. `docs/performance.md` gives the method.

mod bench;
mod crash;
mod crowd;
mod figures;
mod host;
mod kermes;
mod load;
mod moves;
mod net;
mod party;
mod phone;
mod process;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, Subcommand};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Whatever takes longer than this has failed.
const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Kermés, Colyseus and a bare broadcast, side by side
    Load(load::Args),
    /// Kills the hall in mid-play, then looks for what was lost or doubled
    Crash(crash::Args),
    /// Many tables, bursts, growth, a long history, and more
    Bench(bench::Args),
    #[command(hide = true)]
    Floor,
    #[command(hide = true)]
    Limit,
}

#[derive(clap::Args)]
struct Common {
    /// The kermes to run, in place of a release build made now
    #[arg(long, value_name = "PATH")]
    binary: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    run(Cli::parse().command)
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> Result {
    // The servers inherit it.
    rlimit::increase_nofile_limit(u64::MAX)?;
    // One thread, which leaves the other cores to the server.
    let client = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    match command {
        Command::Load(args) => client.block_on(load::run(args)),
        Command::Crash(args) => client.block_on(crash::run(args)),
        Command::Bench(args) => client.block_on(bench::run(args)),
        Command::Limit => client.block_on(load::limit::serve()),
        Command::Floor => tokio::runtime::Runtime::new()?.block_on(load::floor::serve()),
    }
}

async fn patiently<T>(awaited: &str, work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|_| format!("Gave up waiting for {awaited}."))?
}

/// What lies between the first `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: char) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}
