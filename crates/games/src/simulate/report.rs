//! What a simulation counts, and the figures made from it.

use std::collections::BTreeMap;
use std::ops::Add;

use serde::Serialize;

use crate::statistics::standard_error;
use crate::{Participant, bingo, deal, memory, raffle};

/// Shares are of all games, from 0 to 1. Each `standard_error` is that of the mean before it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Report {
    Memory {
        games: u64,
        mean_moves: f64,
        standard_error: f64,
        /// For each player of the scenario.
        win_shares: Vec<f64>,
        draw_share: f64,
    },
    Deal {
        games: u64,
        /// In whole units of money.
        mean_winnings: f64,
        standard_error: f64,
        deal_share: f64,
        /// Games that ended in a deal for more than the case held.
        beat_case_share: f64,
    },
    Bingo {
        games: u64,
        mean_balls: f64,
        standard_error: f64,
        tie_share: f64,
    },
    Raffle {
        games: u64,
        /// For each ticket, in order.
        wins: Vec<u64>,
    },
}

/// Every game has one measure (moves, cents or balls) and one of a few endings.
#[derive(Default)]
pub(super) struct Totals {
    /// Of a raffle, by ticket.
    wins: BTreeMap<u32, u64>,
    sum: u128,
    squares: u128,
    endings: [u64; memory::MAX_PLAYERS + 1],
}

impl Totals {
    /// The ending is the winner's seat, or 0 for a draw.
    pub(super) fn add_memory(&mut self, events: &[memory::Event]) {
        if let Some(memory::Event::Ended { winner }) = events.last() {
            let cells = events.iter().filter(|event| matches!(event, memory::Event::Uncovered { .. })).count();
            self.record(cells as u64 / 2, winner.map_or(0, |seat| seat.0 as usize));
        }
    }

    pub(super) fn memory(&self, players: usize) -> Report {
        Report::Memory {
            games: self.games(),
            mean_moves: self.mean(),
            standard_error: self.standard_error(),
            win_shares: (1..=players.min(memory::MAX_PLAYERS)).map(|seat| self.share(seat)).collect(),
            draw_share: self.share(0),
        }
    }

    pub(super) fn add_raffle(&mut self, events: &[raffle::Event]) {
        if let Some(&raffle::Event::Drawn { ticket: Participant::Ticket(number) }) = events.first() {
            *self.wins.entry(number).or_default() += 1;
        }
    }

    pub(super) fn raffle(&self, tickets: u32) -> Report {
        let wins = (1..=tickets).map(|number| self.wins.get(&number).copied().unwrap_or(0)).collect();
        Report::Raffle { games: self.wins.values().sum(), wins }
    }

    /// The endings are no deal, a deal, and a deal that beat the case.
    pub(super) fn add_deal(&mut self, events: &[deal::Event]) {
        for event in events {
            if let deal::Event::Settled { outcome } = event {
                let beat_case = outcome.winnings() > outcome.held.amount;
                self.record(outcome.winnings().0, usize::from(outcome.dealt) + usize::from(beat_case));
            }
        }
    }

    pub(super) fn deal(&self) -> Report {
        Report::Deal {
            games: self.games(),
            mean_winnings: self.mean() / 100.0,
            standard_error: self.standard_error() / 100.0,
            deal_share: self.share(1) + self.share(2),
            beat_case_share: self.share(2),
        }
    }

    /// The endings are one winner, and a tie.
    pub(super) fn add_bingo(&mut self, events: &[bingo::Event]) {
        if let Some(bingo::Event::Won(win)) = events.last() {
            self.record(win.on_ball as u64, usize::from(win.cards.len() > 1));
        }
    }

    pub(super) fn bingo(&self) -> Report {
        let (games, mean_balls) = (self.games(), self.mean());
        Report::Bingo { games, mean_balls, standard_error: self.standard_error(), tie_share: self.share(1) }
    }

    fn record(&mut self, measure: u64, ending: usize) {
        self.sum += u128::from(measure);
        self.squares += u128::from(measure).pow(2);
        self.endings[ending] += 1;
    }

    fn games(&self) -> u64 {
        self.endings.iter().sum()
    }

    fn mean(&self) -> f64 {
        self.sum as f64 / self.games().max(1) as f64
    }

    fn standard_error(&self) -> f64 {
        standard_error(self.games(), self.sum, self.squares)
    }

    fn share(&self, ending: usize) -> f64 {
        self.endings[ending] as f64 / self.games().max(1) as f64
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        other.wins.iter().for_each(|(&ticket, wins)| *self.wins.entry(ticket).or_default() += wins);
        let endings = std::array::from_fn(|ending| self.endings[ending] + other.endings[ending]);
        Self { sum: self.sum + other.sum, squares: self.squares + other.squares, endings, ..self }
    }
}
