//! The command line: parsing it, and its help and errors in the user's language.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser};

use crate::commands::{Command, Context, Failure, complain, say, serve};
use crate::lang::{Lang, printable};

/// Help comes from `locales/`: `help-COMMAND` for a command, `help-COMMAND-ARG` or `help-ARG` for an argument.
#[derive(Parser)]
#[command(name = "kermes", bin_name = "kermes", version)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    data: Option<PathBuf>,
    #[arg(long, global = true, ignore_case = true, value_name = "es|en", display_order = 101)]
    lang: Option<Lang>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 102)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 103)]
    version: Option<bool>,
}

pub fn run() -> ExitCode {
    let lang = chosen_lang().unwrap_or_else(Lang::of_system);
    let parsed = in_words(Cli::command(), lang).try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    let outcome = match parsed {
        Ok(Cli { command, serve, data, .. }) => {
            let command = match command {
                None => Command::Serve(serve),
                Some(Command::Serve(after)) => Command::Serve(after.or(serve)),
                Some(command) => command,
            };
            // Read here, since the parser would take an empty variable for a `--data` that lacks its value.
            let from_environment =
                || std::env::var_os("KERMES_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
            command.run(&Context { lang, data: data.or_else(from_environment) })
        }
        Err(shown) if !shown.use_stderr() => say(shown.to_string().trim_end()),
        Err(error) => Err(Failure::Usage(usage_error(&error, lang))),
    };
    let (message, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Problem(problem)) => (lang.problem(&problem), 1),
        Err(Failure::Said(message)) => (message, 1),
        Err(Failure::Usage(message)) => (format!("{message}\n{}", t!(lang, "usage-see-help")), 2),
    };
    complain(&message);
    ExitCode::from(status)
}

/// Looked for before parsing, since the parser's help and errors are to be in it.
fn chosen_lang() -> Option<Lang> {
    let args: Vec<String> = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let value = |(index, arg): (usize, &String)| match arg.strip_prefix("--lang")? {
        "" => Lang::from_tag(args.get(index + 1)?),
        joined => Lang::from_tag(joined.strip_prefix('=')?),
    };
    args.iter().enumerate().rev().find_map(value)
}

fn in_words(command: clap::Command, lang: Lang) -> clap::Command {
    let name = command.get_name().to_owned();
    let mut template = format!("{{about}}\n\n{} {{usage}}\n", t!(lang, "help-heading-usage"));
    for (present, heading, part) in [
        (command.has_subcommands(), "help-heading-commands", "subcommands"),
        (command.get_positionals().next().is_some(), "help-heading-arguments", "positionals"),
        (true, "help-heading-options", "options"),
    ] {
        if present {
            template += &format!("\n{}\n{{{part}}}\n", t!(lang, heading));
        }
    }
    let explained = |arg: clap::Arg| {
        let id = arg.get_id().as_str().replace('_', "-");
        let help = lang.optional(&format!("help-{name}-{id}")).unwrap_or_else(|| t!(lang, format!("help-{id}")));
        let takes_values = arg.get_action().takes_values();
        arg.help(help).long_help(None).hide_possible_values(takes_values).hide_default_value(takes_values)
    };
    let about = t!(lang, format!("help-{name}"));
    let command = command.about(about).long_about(None).help_template(template).mut_args(explained);
    command.mut_subcommands(|subcommand| in_words(subcommand, lang))
}

fn usage_error(error: &clap::Error, lang: Lang) -> String {
    let context = |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let valid = context(ContextKind::ValidValue) + &context(ContextKind::ValidSubcommand);
    match error.kind() {
        ErrorKind::UnknownArgument => t!(lang, "usage-unknown", text = argument),
        ErrorKind::InvalidSubcommand => t!(lang, "usage-unknown", text = context(ContextKind::InvalidSubcommand)),
        ErrorKind::InvalidValue if value.is_empty() => t!(lang, "usage-needs-value", argument = argument),
        ErrorKind::InvalidValue if !valid.is_empty() => {
            t!(lang, "usage-not-among", argument = argument, value = value, valid = valid)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            t!(lang, "usage-bad-value", argument = argument, value = value)
        }
        ErrorKind::MissingRequiredArgument => t!(lang, "usage-missing", argument = argument),
        ErrorKind::MissingSubcommand => t!(lang, "usage-missing", argument = valid),
        ErrorKind::ArgumentConflict => {
            t!(lang, "usage-conflict", argument = argument, other = context(ContextKind::PriorArg))
        }
        _ => t!(lang, "usage-incomplete"),
    }
}
