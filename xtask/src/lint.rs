//! `cargo xtask lint`

use crate::shell::{self, cargo, root};
use crate::{Result, node};

const ASSETS: &str = "src/web/assets";

pub fn run() -> Result {
    shell::run(cargo().args(["fmt", "--all", "--check"]))?;
    shell::run(cargo().args(["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]))?;
    shell::run(node::tool("@biomejs/biome/bin/biome")?.args(["lint", "--error-on-warnings"]))?;
    if !root().join(ASSETS).exists() {
        eprintln!("No scripts' types were checked: there is no {ASSETS}.");
        return Ok(());
    }
    // This fails if it finds no script, so it cannot pass by looking in the wrong place.
    shell::run(&mut node::tool("typescript/bin/tsc")?)
}
