//! `cargo xtask test`

use crate::shell::{self, cargo};
use crate::{Result, chromium, node};

const CONFIG: &str = "e2e/playwright.config.js";

pub fn run(playwright_args: &[String]) -> Result {
    // Built with the tests, so that the dependencies get one set of features and are compiled once.
    let kermes = shell::build("kermes", &["--workspace", "--tests"])?;
    let harness = shell::build("harness", &["--workspace", "--tests"])?;
    shell::run(cargo().args(["test", "--workspace"]))?;
    shell::run(shell::command(harness).args(["crash", "--kills=12", "--binary"]).arg(&kermes))?;
    let mut playwright = node::tool("@playwright/test/cli.js")?;
    playwright.env("KERMES_BIN", kermes).env("KERMES_CHROMIUM", chromium::find_or_install()?);
    shell::run(playwright.args(["test", "--config", CONFIG]).args(playwright_args))
}
