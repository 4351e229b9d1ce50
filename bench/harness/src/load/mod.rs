//! `cargo xtask load`

pub mod floor;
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
}

pub async fn run(Args { phones, runs, balls, common }: Args) -> Result {
    let size = Size { phones: phones.into(), balls: balls.into() };
    let mut all: [Vec<Figures>; 3] = Default::default();
    for run in 1..=runs {
        // A restart is the longest part of a run, so every other run goes without.
        let (kermes, frames) = runs::kermes(&common.binary, size, run % 2 == 1).await?;
        let each = [kermes, runs::colyseus(size, &frames).await?, runs::floor(size, &frames).await?];
        for ((name, figures), so_far) in ["kermes", "colyseus", "floor"].into_iter().zip(each).zip(&mut all) {
            eprintln!("Run {run} of {runs}, {name}: {}", serde_json::to_string(&figures)?);
            so_far.push(figures);
        }
    }
    let [kermes, colyseus, floor] = all.map(|runs| {
        let worst = runs.iter().map(|run| run.get("missed")).fold(0.0, f64::max);
        Figures::medians(&runs).with("missed_in_worst_run", worst)
    });
    let report = Report { phones, runs, kermes, colyseus, floor };
    if common.json {
        eprintln!("{}", report.targets());
        println!("{}", serde_json::to_string(&report)?);
    } else {
        let Report { kermes, colyseus, floor, .. } = &report;
        println!("Kermés\n{kermes}Colyseus\n{colyseus}Floor\n{floor}\n{}", report.targets());
    }
    Ok(())
}

impl Report {
    fn targets(&self) -> String {
        let Self { kermes, colyseus, floor, phones, .. } = self;
        let cpu = "cpu_us_per_message";
        let targets = [
            ("Memory, at most half of Colyseus's", "rss_mib", colyseus.get("rss_mib") / 2.0),
            ("CPU a message, below Colyseus's", cpu, colyseus.get(cpu).next_down()),
            ("CPU a message, within 1.25× of the floor", cpu, floor.get(cpu) * 1.25),
            ("99th percentile, no worse than Colyseus's", "p99_ms", colyseus.get("p99_ms")),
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
