//! The command line: parsing it, running its command, and the exit status.

// One module for each command, with its arguments.
mod backup;
mod cards;
mod decks;
mod doctor;
mod odds;
mod records;
mod restore;
mod serve;
mod simulate;
mod terminal;
mod verify;

mod common;
mod help;
mod holders;
mod usage;

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, ValueHint};

use common::output::{eprint, print};
use common::{Context, Failure, Outcome};

use crate::words::{Lang, Language};

#[derive(Parser)]
#[command(name = "kermes", bin_name = "kermes", version)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath, display_order = 100)]
    data: Option<PathBuf>,
    #[arg(long, global = true, ignore_case = true, value_name = "es|en", display_order = 101)]
    lang: Option<Language>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 102)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 103)]
    version: Option<bool>,
}

#[derive(clap::Subcommand)]
enum Command {
    Serve(serve::Args),
    Cards(cards::Args),
    Holders(holders::Args),
    Decks(decks::Args),
    Terminal(terminal::Args),
    Odds(odds::Args),
    Simulate(simulate::Args),
    Verify(verify::Args),
    Records(records::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Doctor(doctor::Args),
}

/// The whole program.
pub fn run() -> ExitCode {
    let lang = Lang::local(chosen_language().unwrap_or_else(Language::of_system));
    let outcome = match definition(lang).try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli.run(lang),
        Err(shown) if !shown.use_stderr() => print(&help::translate_usage_line(&shown.to_string(), lang)),
        Err(error) => Err(Failure::Usage(usage::explain(&error, lang))),
    };
    let (message, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Problem(problem)) => (lang.problem(&problem), 1),
        Err(Failure::Message(message)) => (message, 1),
        Err(Failure::Usage(message)) => (format!("{message}\n{}", t!(lang, "usage-see-help")), 2),
    };
    eprint(&message);
    if may_be_double_clicked() {
        eprint(&t!(lang, "press-enter-to-close"));
        let _ = io::stdin().read_line(&mut String::new());
    }
    ExitCode::from(status)
}

/// Every command and option, with its help in `lang`.
pub fn definition(lang: Lang) -> clap::Command {
    help::translate(Cli::command(), lang)
}

impl Cli {
    fn run(self, lang: Lang) -> Outcome {
        let command = match self.command {
            None => Command::Serve(self.serve),
            Some(Command::Serve(after)) => Command::Serve(after.or(self.serve)),
            Some(command) => command,
        };
        // Not clap's `env`, which would report an empty variable as a `--data` that lacks its value.
        let from_environment = || env::var_os("KERMES_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
        command.run(&Context { lang, data: self.data.or_else(from_environment) })
    }
}

impl Command {
    fn run(self, context: &Context) -> Outcome {
        let runtime = tokio::runtime::Runtime::new().map_err(Failure::untranslated)?;
        runtime.block_on(async {
            match self {
                Self::Serve(args) => serve::run(args, context).await,
                Self::Cards(args) => cards::run(args, context).await,
                Self::Holders(args) => holders::run(args, context).await,
                Self::Decks(args) => decks::run(args, context).await,
                Self::Terminal(args) => terminal::run(args, context).await,
                Self::Odds(args) => odds::run(args, context).await,
                Self::Simulate(args) => simulate::run(args, context).await,
                Self::Verify(args) => verify::run(args, context),
                Self::Records(args) => records::run(args, context).await,
                Self::Backup(args) => backup::run(args, context).await,
                Self::Restore(args) => restore::run(args, context),
                Self::Doctor(args) => doctor::run(args, context).await,
            }
        })
    }
}

/// Finds `--lang` before the command line is parsed, since the parser's own help and errors must be in that language.
fn chosen_language() -> Option<Language> {
    let args: Vec<String> = env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let value = |(index, arg): (usize, &String)| match arg.strip_prefix("--lang")? {
        "" => Language::from_tag(args.get(index + 1)?),
        joined => Language::from_tag(joined.strip_prefix('=')?),
    };
    args.iter().enumerate().rev().find_map(value)
}

/// Windows closes a double-clicked program's window as soon as it ends, before anyone can read why it failed.
fn may_be_double_clicked() -> bool {
    cfg!(windows) && env::args_os().len() == 1 && io::stdin().is_terminal()
}
