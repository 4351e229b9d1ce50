//! `cargo xtask load`

pub mod floor;
pub mod limit;
pub mod runs;

use clap::value_parser;
use serde::Serialize;

use crate::figures::Figures;
use crate::{Common, Result};
use runs::Size;

#[derive(clap::Args)]
pub struct Args {
    /// Phones at the one table
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u16).range(1..=20_000))]
    phones: u16,
    /// Runs of each server
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u8).range(1..=25))]
    runs: u8,
    /// Balls timed in each run
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u8).range(1..=22))]
    balls: u8,
    /// Play lotería
    #[arg(long)]
    deck: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Report {
    phones: u16,
    runs: u8,
    kermes: Figures,
    colyseus: Figures,
    floor: Figures,
    limit: Figures,
}

pub async fn run(Args { phones, runs, balls, deck, common }: Args) -> Result {
    let size = Size { phones: phones.into(), balls: balls.into(), deck };
    let mut all: [Vec<Figures>; 4] = Default::default();
    for run in 1..=runs {
        // A restart is the longest part of a run, so every other run goes without.
        let (kermes, frames) = runs::kermes(&common.binary, size, run % 2 == 1).await?;
        let each = [
            kermes,
            runs::colyseus(size, &frames).await?,
            runs::bare("floor", size, &frames).await?,
            runs::bare("limit", size, &frames).await?,
        ];
        for ((name, figures), so_far) in ["kermes", "colyseus", "floor", "limit"].into_iter().zip(each).zip(&mut all) {
            eprintln!("Run {run} of {runs}, {name}: {}", serde_json::to_string(&figures)?);
            so_far.push(figures);
        }
    }
    let [kermes, colyseus, floor, limit] = all.map(|runs| {
        let worst = runs.iter().map(|run| run.get("missed")).fold(0.0, f64::max);
        Figures::medians(&runs).with("missed_in_worst_run", worst)
    });
    let report = Report { phones, runs, kermes, colyseus, floor, limit };
    if common.json {
        eprintln!("{}", report.targets());
        println!("{}", serde_json::to_string(&report)?);
    } else {
        let Report { kermes, colyseus, floor, limit, .. } = &report;
        println!("Kermés\n{kermes}Colyseus\n{colyseus}Floor\n{floor}Limit\n{limit}\n{}", report.targets());
    }
    Ok(())
}

impl Report {
    fn targets(&self) -> String {
        let Self { kermes, colyseus, phones, .. } = self;
        let cpu = "cpu_us_per_message";
        let targets = [
            ("Memory, at most 0.35 of Colyseus's", "rss_mib", colyseus.get("rss_mib") * 0.35),
            ("CPU a message, at most 0.8 of Colyseus's", cpu, colyseus.get(cpu) * 0.8),
            ("Median, below Colyseus's", "p50_ms", colyseus.get("p50_ms").next_down()),
            ("99th percentile, below Colyseus's", "p99_ms", colyseus.get("p99_ms").next_down()),
            ("No phone misses a ball", "missed_in_worst_run", 0.0),
            ("All back within 15 s of a kill", "restart_s", 15.0),
        ];
        let lines = targets.map(|(target, figure, limit)| {
            let value = kermes.get(figure);
            let verdict = if value <= limit { "met" } else { "MISSED" };
            let margin = if limit > 0.0 { format!(" ({:+.0}%)", (value / limit - 1.0) * 100.0) } else { String::new() };
            format!("  {verdict:<7}{target}: {value:.1} against {limit:.1}{margin}")
        });
        format!("The targets are set for 10000 phones. With {phones}:\n{}", lines.join("\n"))
    }
}
