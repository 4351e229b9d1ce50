//! `kermes simulate`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use games::bingo::odds::MAX_CARDS;
use games::cards::Format;
use games::receipt::Receipt;
use games::simulate::{Report, Scenario, Simulation};
use games::{Kind, Money, Refusal, Skill, memory};
use hall::Token;
use serde::Serialize;

use super::common::output::{eprint, print, print_json, progress_bar, section};
use super::common::values::pattern_in;
use super::common::{Context, Failure, Outcome, StockArgs, files, usage_error};
use crate::export;
use crate::words::{Figure, Lang, game_name, odds as words, printable, skill_name};

/// Even the fastest game takes more than an hour to play this many times.
const MAX_GAMES: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "memory|deal|bingo|raffle")]
    game: Game,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    games: u64,
    #[arg(long, value_name = "ID")]
    pattern: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cards: Option<usize>,
    #[command(flatten)]
    stock: StockArgs,
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', value_parser = skills())]
    players: Vec<Skill>,
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    receipts: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// The games that can be simulated.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Game {
    Memory,
    Deal,
    Bingo,
    Raffle,
}

#[derive(Serialize)]
struct JsonReport<'a> {
    #[serde(flatten)]
    report: &'a Report,
    seed: &'a str,
}

pub async fn run(args: Args, context: &Context) -> Outcome {
    let format = args.stock.read(context).await?.format;
    let lang = context.lang.for_deck(format.faces().is_some());
    let seed = args.seed.clone().unwrap_or_else(|| Token::fresh().expose().chars().take(12).collect());
    let simulation = Simulation::new(args.scenario(format, lang)?, args.games, &seed);
    let report = args.play(&simulation, lang)?;
    if args.json {
        return print_json(&JsonReport { report: &report, seed: &seed });
    }
    let heading = match simulation.scenario {
        Scenario::Bingo { format, pattern, cards } => crate::words::bingo::odds::question(lang, format, pattern, cards),
        _ => game_name(lang, args.game.kind()),
    };
    let mut all = vec![Figure::new(t!(lang, "records-games"), lang.number(args.games))];
    all.extend(figures(lang, &simulation.scenario, &report));
    all.push(Figure::new(t!(lang, "simulate-seed"), printable(&seed)));
    print(&section(&heading, &all))
}

impl Game {
    fn kind(self) -> Kind {
        match self {
            Self::Memory => Kind::Memory,
            Self::Deal => Kind::Deal,
            Self::Bingo => Kind::Bingo,
            Self::Raffle => Kind::Raffle,
        }
    }
}

impl Args {
    /// Checks every argument, so that a mistake is reported before the folder for receipts is made.
    fn scenario(&self, format: Format, lang: Lang) -> Outcome<Scenario> {
        if !(1..=MAX_GAMES).contains(&self.games) {
            return Err(Failure::Usage(t!(lang, "simulate-game-count", max = MAX_GAMES)));
        }
        for (given, flag, game) in [
            (self.pattern.is_some(), "--pattern", Game::Bingo),
            (self.cards.is_some() && self.game != Game::Raffle, "--cards", Game::Bingo),
            (self.stock.balls.is_some(), "--balls", Game::Bingo),
            (self.stock.deck.is_some(), "--deck", Game::Bingo),
            (!self.players.is_empty(), "--players", Game::Memory),
        ] {
            if given && game != self.game {
                return Err(Failure::Usage(t!(lang, "simulate-only-for", flag = flag, game = game.kind().id())));
            }
        }
        match (self.game, self.cards.unwrap_or(4)) {
            (Game::Bingo, cards @ 1..=MAX_CARDS) => {
                let pattern = pattern_in(lang, format, self.pattern.as_deref().unwrap_or("line"))?;
                Ok(Scenario::Bingo { format, pattern, cards })
            }
            (Game::Raffle, cards @ 1..=MAX_CARDS) => Ok(Scenario::Raffle { tickets: cards as u32 }),
            (Game::Bingo | Game::Raffle, _) => Err(usage_error(lang)(Refusal::CardCount { max: MAX_CARDS })),
            (Game::Memory, _) => match self.players.len() {
                0 => Ok(Scenario::classic_memory()),
                1..=memory::MAX_PLAYERS => {
                    Ok(Scenario::Memory { options: memory::Options::CLASSIC, players: self.players.clone() })
                }
                _ => Err(usage_error(lang)(Refusal::TooManyPlayers { max: memory::MAX_PLAYERS })),
            },
            (Game::Deal, _) => Ok(Scenario::classic_deal()),
        }
    }

    fn play(&self, simulation: &Simulation, lang: Lang) -> Outcome<Report> {
        let Some(folder) = &self.receipts else { return with_progress(simulation, None, lang) };
        let unwritable = |error: &io::Error| files::failure(lang, "simulate-unwritable", folder, error);
        fs::create_dir_all(folder).map_err(|error| unwritable(&error))?;
        let failed = OnceLock::new();
        let keep = |number, receipt| match self.save(folder, number, &receipt) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => {
                failed.get_or_init(|| error);
                ControlFlow::Break(())
            }
        };
        let report = with_progress(simulation, Some(&keep), lang)?;
        failed.get().map_or(Ok(()), |error| Err(unwritable(error)))?;
        eprint(&t!(lang, "simulate-saved", count = self.games, folder = files::printable_path(folder)));
        Ok(report)
    }

    /// The file's name includes the start of the fingerprint, so that another seed's receipts do not replace these.
    fn save(&self, folder: &Path, number: u64, receipt: &Receipt) -> io::Result<()> {
        let (width, mark) = (self.games.to_string().len(), hex::encode(&receipt.fingerprint.0[..4]));
        let file = folder.join(format!("{}-{number:0width$}-{mark}.json", self.game.kind().id()));
        fs::write(&file, export::receipt::to_json(receipt)?).inspect_err(|_| drop(fs::remove_file(&file)))
    }
}

fn skills() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(["forgetful", "perfect", "master"])
        .try_map(|id| serde_json::from_value::<Skill>(id.into()))
}

fn with_progress(simulation: &Simulation, receipts: Option<games::simulate::Receipts>, lang: Lang) -> Outcome<Report> {
    let bar = progress_bar(simulation.games, t!(lang, "simulate-working"));
    let report = simulation.run(&|played| bar.inc(played), receipts);
    bar.finish_and_clear();
    Ok(report?)
}

fn figures(lang: Lang, scenario: &Scenario, report: &Report) -> Vec<Figure> {
    let share = |id: &str, share: f64| Figure::new(t!(lang, id), words::percent(lang, share, 2));
    let mean = |id: &str, [mean, error]: [String; 2]| {
        Figure::new(t!(lang, id), mean).note(t!(lang, "simulate-error", error = error))
    };
    let count = |figure: f64| lang.decimal(figure, 3);
    match *report {
        Report::Raffle { ref wins, .. } => {
            [("simulate-fewest-wins", wins.iter().min()), ("simulate-most-wins", wins.iter().max())]
                .map(|(id, count)| Figure::new(t!(lang, id), lang.number(count.copied().unwrap_or_default())))
                .into()
        }
        Report::Bingo { mean_balls, standard_error, tie_share, .. } => {
            vec![mean("odds-mean-balls", [mean_balls, standard_error].map(count)), share("odds-tie", tie_share)]
        }
        Report::Deal { mean_winnings, standard_error, deal_share, beat_case_share, .. } => {
            let money = |units: f64| words::estimate(lang, Money((units * 100.0).round() as u64), "$");
            vec![
                mean("simulate-winnings", [mean_winnings, standard_error].map(money)),
                share("simulate-deals", deal_share),
                share("records-good-deals", beat_case_share),
            ]
        }
        Report::Memory { mean_moves, standard_error, ref win_shares, draw_share, .. } => {
            let players = if let Scenario::Memory { players, .. } = scenario { &players[..] } else { &[] };
            let wins = (1..).zip(players).zip(win_shares).map(|((seat, &skill), &won)| {
                Figure::new(t!(lang, "simulate-wins", seat = seat), words::percent(lang, won, 2))
                    .note(skill_name(lang, skill))
            });
            let moves = mean("simulate-moves", [mean_moves, standard_error].map(count));
            [moves].into_iter().chain(wins).chain([share("simulate-draws", draw_share)]).collect()
        }
    }
}
