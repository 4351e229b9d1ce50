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

/// Installs the last commit.
pub fn source() -> Result {
    // Dependencies are kept from one check to the next. Cargo would take an earlier build of the project's own crates
    // for this commit's, and compile nothing.
    let target = root().join("target").join("check-install");
    let own_crates = ["--package=kermes", "--package=hall", "--package=games"];
    shell::run(shell::cargo().args(["clean", "--release"]).args(own_crates).arg("--target-dir").arg(&target))?;

    let newcomer = Newcomer::new()?;
    let (url, folder) = (format!("file://{}", root().display()), newcomer.folder("installed")?);
    let mut install = newcomer.command(env!("CARGO"));
    install.args(["install", "--locked", "--git", &url, "kermes"]);
    shell::run(install.arg("--root").arg(&folder).arg("--target-dir").arg(target))?;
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
