//! `kermes terminal`: the classic hall, without a browser.

use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use games::Kind;
use hall::{CALLER, Pace};

use super::common::{Context, Failure, Outcome, signals};
use crate::terminal::{self, Connection, FullScreen, Only, Plain, Session, Stop, Ui};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "memory|deal|bingo|caller", value_parser = screens())]
    game: Option<Only>,
    #[arg(long)]
    plain: bool,
    #[arg(long, value_name = "SECONDS", value_parser = pace)]
    pace: Option<Duration>,
}

pub async fn run(Args { game, plain, pace }: Args, context: &Context) -> Outcome {
    let interrupted = signals::shutdown_requested().map_err(Failure::untranslated)?;
    let session = async {
        let hall = Connection::open(context.folder()?).await?;
        let ui: Box<dyn Ui> = if plain || !has_screen() {
            Box::new(Plain::new(context.lang))
        } else {
            Box::new(FullScreen::open(context.lang).map_err(Failure::untranslated)?)
        };
        match terminal::run(Session::new(ui, hall, pace), game).await {
            Ok(()) | Err(Stop::Back | Stop::Quit) => Ok(()),
            Err(Stop::Refused(problem) | Stop::Lost(problem)) => Err(problem.into()),
        }
    };
    // On a signal the `session` future is dropped, which restores the terminal's screen and modes.
    tokio::select! {
        outcome = session => outcome,
        () = interrupted => Ok(()),
    }
}

fn has_screen() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && !std::env::var("TERM").is_ok_and(|term| term == "dumb")
}

fn screens() -> impl TypedValueParser<Value = Only> {
    let game = |id: &str| Kind::CLASSIC.into_iter().find(|game| game.id() == id);
    PossibleValuesParser::new(Kind::CLASSIC.map(Kind::id).into_iter().chain([CALLER]))
        .map(move |id| game(&id).map_or(Only::Caller, Only::Game))
}

fn pace(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.replace(',', ".").parse().ok();
    let seconds = seconds.filter(|seconds| (0.0..=f64::from(Pace::MAX_SECONDS)).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("not a pace")
}
