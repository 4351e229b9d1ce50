//! One module a command, and what they share.

mod backup;
mod cards;
mod files;
mod odds;
mod records;
pub mod serve;
mod simulate;
mod terminal;
mod verify;

use std::io::{self, Write};
use std::path::PathBuf;

use hall::{Folder, Problem, Store};

use crate::lang::Lang;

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
        let runtime = tokio::runtime::Runtime::new().map_err(|error| Failure::Said(error.to_string()))?;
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
    pub fn folder(&self) -> Outcome<Folder> {
        let usual = || Some(directories::ProjectDirs::from("", "", "kermes")?.data_local_dir().to_owned());
        let path = self.data.clone().or_else(usual).ok_or_else(|| Failure::Said(t!(self.lang, "no-data-folder")))?;
        Ok(Folder::open(&path)?)
    }

    /// The data, whether or not a hall is open on it.
    pub fn store(&self) -> Outcome<Store> {
        Ok(Store::open(&self.folder()?)?)
    }
}

impl<P: Into<Problem>> From<P> for Failure {
    fn from(problem: P) -> Self {
        Self::Problem(problem.into())
    }
}

/// A line of results. A reader that has gone, as `head` does, is no failure.
pub fn say(text: &str) -> Outcome {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Said(error.to_string())),
        _ => Ok(()),
    }
}

pub fn say_json(value: &impl serde::Serialize) -> Outcome {
    say(&serde_json::to_string_pretty(value)?)
}

/// A line of progress or trouble.
pub fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
