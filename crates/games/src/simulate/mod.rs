//! Whole games, played through the real rules on every core.
//!
//! Each game's secret comes from the seed and the game's number, and totals are whole numbers, so the result does
//! not depend on which thread played what.
//!
//! ```
//! use games::simulate::{Scenario, Report, Simulation};
//!
//! let report = Simulation::new(Scenario::classic_deal(), 100, "example").run(&|_played| {}, None)?;
//! assert!(matches!(report, Report::Deal { games: 100, .. }));
//! # Ok::<(), games::Refusal>(())
//! ```

mod report;

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

pub use report::Report;
use report::Totals;

use crate::bingo::{self, Bingo, Pattern, odds};
use crate::cards::Format;
use crate::deal::{self, Deal};
use crate::memory::{self, Memory};
use crate::raffle::{self, Raffle};
use crate::receipt::Receipt;
use crate::round::json;
use crate::{Awaiting, Chance, Computer, Game, Hosting, Input, Options, Refusal, Seat, Secret, Skill, Terms};

/// A thread takes games for about this many seats at a time, and then reports its progress.
const SEATS_A_TURN: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scenario {
    /// A computer player for each skill.
    Memory {
        options: memory::Options,
        players: Vec<Skill>,
    },
    Deal(deal::Options),
    /// A seat for each card, marked automatically.
    Bingo {
        format: Format,
        pattern: Pattern,
        cards: usize,
    },
    /// One prize.
    Raffle {
        tickets: u32,
    },
}

#[derive(Clone, Debug)]
pub struct Simulation {
    pub scenario: Scenario,
    pub games: u64,
    pub seed: String,
    pub threads: NonZero<usize>,
}

/// Takes a game's number, from 1, and its receipt. `Break` ends the run early, say when a disk is full.
pub type Receipts<'a> = &'a (dyn Fn(u64, Receipt) -> ControlFlow<()> + Sync);

impl Scenario {
    /// Two players with perfect recall.
    pub fn classic_memory() -> Self {
        Self::Memory { options: memory::Options::CLASSIC, players: vec![Skill::Perfect; 2] }
    }

    pub fn classic_deal() -> Self {
        Self::Deal(deal::Options::classic())
    }
}

impl Simulation {
    /// On every core.
    pub fn new(scenario: Scenario, games: u64, seed: &str) -> Self {
        Self {
            scenario,
            games,
            seed: seed.to_owned(),
            threads: thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN),
        }
    }

    /// `progress` is told how many more games have been played. Both callbacks are called from every thread.
    pub fn run(&self, progress: &(dyn Fn(u64) + Sync), receipts: Option<Receipts>) -> Result<Report, Refusal> {
        let run =
            Run { simulation: self, progress, receipts, next: AtomicU64::new(0), stopped: AtomicBool::new(false) };
        match self.scenario {
            Scenario::Memory { options, ref players } => {
                Ok(run.all::<Memory>(&options, players, Totals::add_memory)?.memory(players.len()))
            }
            Scenario::Deal(ref options) => Ok(run.all::<Deal>(options, &[Skill::Perfect], Totals::add_deal)?.deal()),
            Scenario::Bingo { format, pattern, cards } => {
                let options = bingo::Options { format, stages: vec![pattern], ..bingo::Options::default() };
                let players = vec![Skill::Perfect; odds::check_cards(cards)?];
                Ok(run.all::<Bingo>(&options, &players, Totals::add_bingo)?.bingo())
            }
            Scenario::Raffle { tickets } => {
                let options =
                    raffle::Options { among: raffle::Among::Tickets { first: 1, last: tickets }, ..Default::default() };
                Raffle::check_options(&options)?;
                Ok(run.all::<Raffle>(&options, &[], Totals::add_raffle)?.raffle(tickets))
            }
        }
    }
}

/// What the threads share.
struct Run<'a> {
    simulation: &'a Simulation,
    progress: &'a (dyn Fn(u64) + Sync),
    receipts: Option<Receipts<'a>>,
    next: AtomicU64,
    stopped: AtomicBool,
}

/// What every game of a run shares.
struct Table<'a, G: Game> {
    options: &'a G::Options,
    entrants: Vec<Seat>,
    players: &'a [Skill],
    terms: String,
    count: fn(&mut Totals, &[G::Event]),
}

impl Run<'_> {
    fn all<G>(
        &self,
        options: &G::Options,
        players: &[Skill],
        count: fn(&mut Totals, &[G::Event]),
    ) -> Result<Totals, Refusal>
    where
        G: Computer<Options: Into<Options> + Sync>,
    {
        let entrants: Vec<Seat> = (1..).map(Seat).take(players.len()).collect();
        let terms = json(&Terms { options: options.clone().into(), entrants: entrants.clone() }).get().to_owned();
        let table = Table::<G> { options, entrants, players, terms, count };
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.simulation.threads.get()).map(|_| scope.spawn(|| self.work(&table))).collect();
            let mut done = workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            done.try_fold(Totals::default(), |all, totals| Ok(all + totals?))
        })
    }

    fn work<G: Computer>(&self, table: &Table<G>) -> Result<Totals, Refusal> {
        let (mut totals, mut events) = (Totals::default(), Vec::new());
        let turn = (SEATS_A_TURN / table.players.len().max(1)).clamp(1, 256) as u64;
        loop {
            let first = self.next.fetch_add(turn, Relaxed);
            let last = first.saturating_add(turn).min(self.simulation.games);
            if first >= last {
                return Ok(totals);
            }
            for number in first + 1..=last {
                if self.stopped.load(Relaxed) {
                    return Ok(totals);
                }
                self.play(table, number, &mut events)?;
                (table.count)(&mut totals, &events);
            }
            (self.progress)(last - first);
        }
    }

    /// Leaves the game's history in `events`.
    fn play<G: Computer>(&self, table: &Table<G>, number: u64, events: &mut Vec<G::Event>) -> Result<(), Refusal> {
        let secret = Secret::from_seed(&format!("{}/{number}", self.simulation.seed));
        let chance = Chance::new(&secret, "", &table.terms);
        let setup = G::deal(table.options, &table.entrants, &chance)?;
        let receipt = self.receipts.map(|send| (send, json(&setup)));
        let mut game = G::open(table.options.clone(), table.entrants.clone(), setup);
        events.clear();
        while !game.status().settled {
            let input = match game.status().awaiting {
                Awaiting::Seat(seat) => {
                    let skill = table.players[seat.0 as usize - 1];
                    Input::Seat(seat, game.computer_move(events, seat, skill, &chance).ok_or(Refusal::NotNow)?)
                }
                _ => Input::Advance,
            };
            events.extend(game.play(input, &chance)?);
        }
        if let Some((send, setup)) = receipt
            && send(
                number,
                Receipt::new(game.receipt_version(events), secret, "", &table.terms, setup, json(events), false),
            )
            .is_break()
        {
            self.stopped.store(true, Relaxed);
        }
        Ok(())
    }
}
