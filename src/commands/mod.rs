//! One module a command, and what they share.

mod backup;
mod cards;
mod odds;
mod records;
pub mod serve;
mod simulate;
mod terminal;
mod verify;

mod files;
mod output;
mod signals;
mod values;

use std::io;
use std::path::PathBuf;

use hall::{Folder, Problem, Store};

use crate::lang::Lang;
pub use output::{complain, say};

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Cards(cards::Args),
    Terminal(terminal::Args),
    Odds(odds::Args),
    Simulate(simulate::Args),
    Verify(verify::Args),
    Records(records::Args),
    Backup(backup::Args),
    Restore(backup::Args),
}

/// What every command is given.
pub struct Context {
    pub lang: Lang,
    pub data: Option<PathBuf>,
}

pub enum Failure {
    Problem(Problem),
    /// Already in the user's language.
    Said(String),
    /// The same, for a command line that makes no sense: exit status 2.
    Usage(String),
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Command {
    pub fn run(self, context: &Context) -> Outcome {
        let runtime = tokio::runtime::Runtime::new().map_err(Failure::of_system)?;
        runtime.block_on(async {
            match self {
                Self::Serve(args) => serve::run(args, context).await,
                Self::Cards(args) => cards::run(args, context).await,
                Self::Terminal(args) => terminal::run(args, context).await,
                Self::Odds(args) => odds::run(args, context),
                Self::Simulate(args) => simulate::run(args, context),
                Self::Verify(args) => verify::run(args, context),
                Self::Records(args) => records::run(args, context).await,
                Self::Backup(args) => backup::backup(args, context).await,
                Self::Restore(args) => backup::restore(args, context),
            }
        })
    }
}

impl Context {
    fn folder(&self) -> Outcome<Folder> {
        let usual = || Some(directories::ProjectDirs::from("", "", "kermes")?.data_local_dir().to_owned());
        let path = self.data.clone().or_else(usual).ok_or_else(|| Failure::Said(t!(self.lang, "no-data-folder")))?;
        Ok(Folder::open(&path)?)
    }

    /// The data, whether or not a hall is open on it.
    fn store(&self) -> Outcome<Store> {
        Ok(Store::open(&self.folder()?)?)
    }
}

impl Failure {
    /// For what no user can cause or mend, the system's own words will do.
    fn of_system(error: io::Error) -> Self {
        Self::Said(error.to_string())
    }
}

impl<P: Into<Problem>> From<P> for Failure {
    fn from(problem: P) -> Self {
        Self::Problem(problem.into())
    }
}
