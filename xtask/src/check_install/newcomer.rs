//! Someone who has neither the checkout nor Node.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use crate::Result;

const NODE: [&str; 4] = ["node", "nodejs", "npm", "npx"];

pub struct Newcomer {
    home: TempDir,
    path: OsString,
}

impl Newcomer {
    pub fn new() -> Result<Self> {
        let (home, mut folders) = (TempDir::new()?, Vec::new());
        for (index, folder) in env::split_paths(&env::var_os("PATH").unwrap_or_default()).enumerate() {
            let programs: Vec<PathBuf> =
                fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
            if programs.iter().any(|program| is_node(program)) {
                folders.push(stand_in(home.path().join(format!("path-{index}")), &programs)?);
            } else {
                folders.push(folder);
            }
        }
        Ok(Self { home, path: env::join_paths(folders)? })
    }

    /// A new, empty folder.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.home.path().join(name);
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.home).env("PATH", &self.path).env("KERMES_DATA", "data");
        command
    }
}

fn is_node(program: &Path) -> bool {
    program.file_stem().is_some_and(|name| NODE.iter().any(|node| name.eq_ignore_ascii_case(node)))
}

/// Node may share its folder with the C compiler, so this one links to everything else that is there.
#[cfg(unix)]
fn stand_in(folder: PathBuf, programs: &[PathBuf]) -> Result<PathBuf> {
    fs::create_dir(&folder)?;
    for program in programs.iter().filter(|program| !is_node(program)) {
        std::os::unix::fs::symlink(program, folder.join(program.file_name().unwrap_or_default()))?;
    }
    Ok(folder)
}

/// On Windows, Node has a folder of its own.
#[cfg(windows)]
fn stand_in(folder: PathBuf, _: &[PathBuf]) -> Result<PathBuf> {
    Ok(folder)
}
