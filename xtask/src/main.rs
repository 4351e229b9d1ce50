//! Development commands: `cargo xtask`.

mod chromium;
mod lint;
mod node;
mod shell;
mod test;

use std::env;
use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  lint            Formatting, clippy, and the scripts' linter and types
  test [ARGS...]  The Rust tests, then the browser tests; ARGS go to Playwright";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let outcome = match args.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("lint", [])) => lint::run(),
        Some(("test", rest)) => test::run(rest),
        _ => Err(USAGE.into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
