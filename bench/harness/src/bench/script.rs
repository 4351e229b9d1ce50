//! The measures that are scripts in `bench/`. They know no type of the hall's, so most can run an older release too.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::Result;
use crate::figures::Figures;

pub fn run(name: &str, binary: &Path) -> Result<Figures> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{name}.mjs"));
    let output = Command::new("node").arg(script).arg(binary).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("The measure {name} failed.").into());
    }
    Ok(Figures(serde_json::Deserializer::from_slice(&output.stdout).into_iter().collect::<serde_json::Result<_>>()?))
}
