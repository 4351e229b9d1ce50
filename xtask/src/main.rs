//! Development commands: `cargo xtask`.

mod chromium;
mod harness;
mod lint;
mod node;
mod shell;
mod test;

use std::env;
use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  lint                Formatting, clippy, and the scripts' linter and types
  test [ARGS...]      The Rust tests, a short crash run and the browser tests; ARGS go to Playwright
  load [--phones N]   Kermés, Colyseus and a bare broadcast, side by side
  crash [--kills N]   Kills the hall in mid-play, then looks for what was lost or doubled
  bench [MEASURE...]  Many tables, bursts, growth, a long history and a long evening

The last three take --json, --help, and --binary PATH to run that kermes and not build one.";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let outcome = match args.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("lint", [])) => lint::run(),
        Some(("test", rest)) => test::run(rest),
        Some((command @ ("load" | "crash" | "bench"), rest)) => harness::run(command, rest),
        _ => Err(USAGE.into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
