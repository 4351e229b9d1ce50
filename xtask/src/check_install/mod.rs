//! `cargo xtask check-install`: each way of installing, tried as a newcomer would, outside the checkout and without Node.

mod contents;
mod games;
mod newcomer;
mod pages;

use std::path::Path;

use crate::shell::{self, root};
use crate::{Result, dist};
use newcomer::Newcomer;

/// Where a build finds its styles, scripts and drawings.
#[derive(Clone, Copy, PartialEq)]
pub enum Assets {
    Embedded,
    /// As in a debug build.
    InCheckout,
}

pub fn release_archive() -> Result {
    archive(&dist::release()?, Assets::Embedded)
}

pub fn archive(file: &Path, assets: Assets) -> Result {
    let newcomer = Newcomer::new()?;
    let folder = dist::archive::unpack(file, &newcomer.folder("unpacked")?)?;
    contents::check(&folder)?;
    try_out(&newcomer, &dist::program_in(&folder), assets)
}

/// Installs the last commit. The build is a cold one unless `CARGO_TARGET_DIR` is set.
pub fn source() -> Result {
    let newcomer = Newcomer::new()?;
    let (url, folder) = (format!("file://{}", root().display()), newcomer.folder("installed")?);
    let mut cargo = newcomer.command(env!("CARGO"));
    shell::run(cargo.args(["install", "--locked", "--git", &url, "kermes", "--root"]).arg(&folder))?;
    try_out(&newcomer, &dist::program_in(&folder.join("bin")), Assets::Embedded)
}

fn try_out(newcomer: &Newcomer, kermes: &Path, assets: Assets) -> Result {
    games::play_each(newcomer, kermes)?;
    pages::visit(newcomer, kermes)?;
    if assets == Assets::Embedded {
        pages::check_embedded(kermes)?;
    }
    Ok(())
}
