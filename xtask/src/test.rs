//! `cargo xtask test`

use std::path::Path;
use std::process::Command;
use std::thread;

use crate::check_install::{self, Build};
use crate::shell::{self, cargo};
use crate::{Result, apt, chromium, dist, node, parallel};

const CONFIG: &str = "e2e/playwright.config.js";

pub fn run(playwright_args: &[String]) -> Result {
    // Fetching the tools is mostly waiting, so it is done during the build.
    thread::scope(|scope| {
        let playwright = scope.spawn(|| install_tools().and_then(|()| playwright()));
        // Built with the tests, so that the dependencies get one set of features and are compiled once.
        let build = |name| shell::build(name, &["--workspace", "--tests"]);
        let (kermes, harness, manuals) = (build("kermes")?, build("harness")?, build("manuals")?);
        let mut playwright = playwright.join().expect("fetching does not panic")?;

        let (mut doctests, mut crash) = (cargo(), shell::command(harness));
        doctests.args(["test", "--workspace", "--doc"]);
        crash.args(["crash", "--kills=12", "--binary"]).arg(&kermes);
        parallel::run([crash].into_iter().chain(test_programs()?).chain([doctests]).collect())?;

        let scratch = tempfile::tempdir()?;
        check_install::archive(&dist::trial(&kermes, &manuals, scratch.path())?, Build::Trial)?;

        // The browser keeps every core busy, so nothing runs beside it.
        shell::run(playwright.env("KERMES_BIN", kermes).args(playwright_args))
    })
}

/// The tests of networks need `ip`, and those of an event read its PDFs with Poppler. Those of the real espeak-ng are
/// skipped without it.
fn install_tools() -> Result {
    let missing: Vec<_> =
        ["iproute2", "espeak-ng", "poppler-utils"].into_iter().filter(|package| !apt::is_installed(package)).collect();
    if missing.is_empty() || !apt::can_install() { Ok(()) } else { apt::install(&missing) }
}

fn playwright() -> Result<Command> {
    let mut playwright = node::tool("@playwright/test/cli.js")?;
    playwright.args(["test", "--config", CONFIG]).env("KERMES_CHROMIUM", chromium::find_or_install()?);
    Ok(playwright)
}

/// The programs that `cargo test` would run one after another, each in its package's folder as Cargo runs it.
fn test_programs() -> Result<Vec<Command>> {
    let messages = shell::messages(cargo().args(["test", "--workspace", "--no-run"]))?;
    let tests = messages.iter().filter(|message| message["profile"]["test"] == true).filter_map(|message| {
        let folder = Path::new(message["manifest_path"].as_str()?).parent()?;
        let mut program = Command::new(message["executable"].as_str()?);
        program.current_dir(folder).env("CARGO_MANIFEST_DIR", folder);
        Some(program)
    });
    let tests: Vec<_> = tests.collect();
    if tests.is_empty() { Err("Cargo built no tests.".into()) } else { Ok(tests) }
}
