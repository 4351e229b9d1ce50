//! `cargo xtask load`, `crash` and `bench`, which `bench/harness` carries out.

use std::process::Command;

use crate::{Result, chromium, node, shell};

/// Both packages are named even to build one, so that their dependencies get one set of features.
const RELEASE: [&str; 3] = ["--release", "--package=kermes", "--package=harness"];

pub fn run(command: &str, args: &[String]) -> Result {
    if command == "load" {
        node::install("bench/colyseus")?;
    }
    let mut harness = Command::new(shell::build("harness", &RELEASE)?);
    harness.arg(command).args(args);
    if command == "bench" {
        node::install(".")?;
        harness.env("KERMES_CHROMIUM", chromium::find_or_install()?);
    }
    if !args.iter().any(|arg| matches!(arg.split('=').next(), Some("--binary" | "--help" | "-h"))) {
        harness.arg("--binary").arg(shell::build("kermes", &RELEASE)?);
    }
    shell::run(&mut harness)
}
