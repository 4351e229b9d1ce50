//! An archive of one folder, made and opened by the `tar` that each system comes with.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::{Result, shell};

const EXTENSION: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

/// Returns the archive, which is in `destination` and named as `folder` is.
pub fn pack(folder: &Path, destination: &Path) -> Result<PathBuf> {
    let (parent, name) = folder.parent().zip(folder.file_name()).ok_or("The folder has no name.")?;
    let archive = destination.join(format!("{}.{EXTENSION}", name.display()));
    fs::create_dir_all(destination)?;
    // `-a` picks the format by the extension. The variable keeps macOS from adding `._` files.
    shell::run(tar().arg("-acf").arg(&archive).arg("-C").arg(parent).arg(name).env("COPYFILE_DISABLE", "1"))?;
    Ok(archive)
}

/// Returns the archive's folder. `destination` must be empty.
pub fn unpack(archive: &Path, destination: &Path) -> Result<PathBuf> {
    shell::run(tar().arg("-xf").arg(archive).arg("-C").arg(destination))?;
    match &fs::read_dir(destination)?.flatten().collect::<Vec<_>>()[..] {
        [folder] => Ok(folder.path()),
        _ => Err("The archive is not one folder.".into()),
    }
}

/// On Windows, the first on the path may be Git's, which knows no zip.
fn tar() -> Command {
    match env::var_os("SystemRoot") {
        Some(windows) if cfg!(windows) => shell::command(Path::new(&windows).join(r"System32\tar.exe")),
        _ => shell::command("tar"),
    }
}
