//! The command line: parsing it, running its command, and the exit status.

mod help;
mod usage;

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, ValueHint};

use crate::commands::{Command, Context, Failure, Outcome, complain, say, serve};
use crate::lang::Lang;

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
    lang: Option<Lang>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 102)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 103)]
    version: Option<bool>,
}

/// The whole program.
pub fn run() -> ExitCode {
    let lang = chosen_lang().unwrap_or_else(Lang::of_system);
    let outcome = match definition(lang).try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli.run(lang),
        Err(shown) if !shown.use_stderr() => say(&help::finished(&shown.to_string(), lang)),
        Err(error) => Err(Failure::Usage(usage::explain(&error, lang))),
    };
    let (message, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Problem(problem)) => (lang.problem(&problem), 1),
        Err(Failure::Said(message)) => (message, 1),
        Err(Failure::Usage(message)) => (format!("{message}\n{}", t!(lang, "usage-see-help")), 2),
    };
    complain(&message);
    if may_be_double_clicked() {
        complain(&t!(lang, "press-enter-to-close"));
        let _ = io::stdin().read_line(&mut String::new());
    }
    ExitCode::from(status)
}

/// Every command and option, with its help in `lang`.
pub fn definition(lang: Lang) -> clap::Command {
    help::in_words(Cli::command(), lang)
}

impl Cli {
    fn run(self, lang: Lang) -> Outcome {
        let command = match self.command {
            None => Command::Serve(self.serve),
            Some(Command::Serve(after)) => Command::Serve(after.or(self.serve)),
            Some(command) => command,
        };
        // Read here, since the parser would take an empty variable for a `--data` that lacks its value.
        let from_environment = || env::var_os("KERMES_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
        command.run(&Context { lang, data: self.data.or_else(from_environment) })
    }
}

/// Looked for before parsing, since the parser's help and errors are to be in it.
fn chosen_lang() -> Option<Lang> {
    let args: Vec<String> = env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let value = |(index, arg): (usize, &String)| match arg.strip_prefix("--lang")? {
        "" => Lang::from_tag(args.get(index + 1)?),
        joined => Lang::from_tag(joined.strip_prefix('=')?),
    };
    args.iter().enumerate().rev().find_map(value)
}

/// Windows closes such a program's window as it ends, before anyone can read why it failed.
fn may_be_double_clicked() -> bool {
    cfg!(windows) && env::args_os().len() == 1 && io::stdin().is_terminal()
}
