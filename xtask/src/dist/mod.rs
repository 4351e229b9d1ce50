//! `cargo xtask dist`: the program, with all that is to travel with it.

pub mod archive;
pub mod licences;

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::Result;
use crate::shell::{self, root};

/// Copied as they are, so that their links to one another hold.
const DOCUMENTS: [&str; 5] = ["README.md", "README.es.md", "ARCHITECTURE.md", "LICENSE", "docs"];

/// Builds this system's archive, and returns where it is.
pub fn release() -> Result<PathBuf> {
    let kermes = shell::build("kermes", &["--profile=dist", "--locked", "--package=kermes"])?;
    let manuals = shell::build("manuals", &["--profile=dist", "--locked", "--package=manuals"])?;
    let scratch = tempfile::tempdir()?;
    let folder = gather(&kermes, &manuals, scratch.path())?;
    licences::write(&folder)?;
    archive::pack(&folder, &root().join("target").join("archives"))
}

/// An archive in `scratch`, round any builds. It lacks the licences of others, whose tool takes minutes to install.
pub fn trial(kermes: &Path, manuals: &Path, scratch: &Path) -> Result<PathBuf> {
    archive::pack(&gather(kermes, manuals, scratch)?, scratch)
}

/// Makes the archive's folder in `parent`, from these builds of the program and of `xtask/manuals`.
fn gather(kermes: &Path, manuals: &Path, parent: &Path) -> Result<PathBuf> {
    let folder = parent.join(format!("kermes-{}-{}", env!("CARGO_PKG_VERSION"), shell::rustc_print("host-tuple")?));
    fs::create_dir(&folder)?;
    fs::copy(kermes, program_in(&folder))?;
    for name in DOCUMENTS {
        copy(&root().join(name), &folder.join(name))?;
    }
    shell::run(shell::command(manuals).arg(&folder))?;
    Ok(folder)
}

pub fn program_in(folder: &Path) -> PathBuf {
    folder.join("kermes").with_extension(env::consts::EXE_EXTENSION)
}

fn copy(from: &Path, to: &Path) -> Result {
    if from.is_file() {
        fs::copy(from, to)?;
        return Ok(());
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        copy(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}
