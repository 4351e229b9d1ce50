//! `cargo xtask bench`

mod browsers;
mod burst;
mod evening;
mod growth;
mod history;
mod script;
mod tables;
mod unruly;

use std::collections::BTreeMap;

use clap::{ValueEnum, value_parser};

use crate::{Common, Result};

#[derive(clap::Args)]
pub struct Args {
    /// What to measure; by default, everything
    measures: Vec<Measure>,
    /// Run the first seven measures at this percentage of their full size
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u8).range(1..=200))]
    percent: u8,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Measure {
    /// 1,000 tables of four phones, each at a ball a second
    Tables,
    /// 10,000 votes at once, then 10,000 true claims
    Burst,
    /// 1,000 phones against 10,000
    Growth,
    /// Start-up and the records with 100,000 stored games
    History,
    /// Memory over 100 rounds of 1,000 phones that keep reconnecting
    Evening,
    /// 10,000 phones that load styles and scripts too
    Browsers,
    /// 1,000 phones beside 10,000 half requests
    Unruly,
    /// From the QR code to a seat, in Chromium, on a slow network
    Join,
    /// What the remote is sent when someone arrives
    Remote,
    /// Balls beside the host's heaviest work
    Heavy,
    /// The page of a programme of 50 rounds
    Programme,
    /// The time and memory that making cards takes
    Cards,
    /// Searching 100,000 cards, and making 600 pictures
    Event,
    /// Start-up and idle memory
    Startup,
    /// A trace of system calls, for an answer that leaves before its sync
    Syncs,
}

pub async fn run(Args { measures, percent, common }: Args) -> Result {
    let (binary, scaled) = (&common.binary, |full: usize| full * usize::from(percent) / 100);
    let mut report = BTreeMap::new();
    for measure in if measures.is_empty() { Measure::value_variants() } else { &measures } {
        let name = format!("{measure:?}").to_lowercase();
        eprintln!("Measuring: {name}");
        let figures = match measure {
            Measure::Tables => tables::run(binary, scaled(1000)).await?,
            Measure::Burst => burst::run(binary, scaled(10_000)).await?,
            Measure::Growth => growth::run(binary, scaled(1000), scaled(10_000)).await?,
            Measure::History => history::run(binary, scaled(100_000)).await?,
            Measure::Evening => evening::run(binary, scaled(1000)).await?,
            Measure::Browsers => browsers::run(binary, scaled(10_000)).await?,
            Measure::Unruly => unruly::run(binary, scaled(1000), scaled(10_000)).await?,
            _ => script::run(&name, binary)?,
        };
        if !common.json {
            print!("{name}\n{figures}");
        }
        report.insert(name, figures);
    }
    if common.json {
        println!("{}", serde_json::to_string(&report)?);
    }
    Ok(())
}
