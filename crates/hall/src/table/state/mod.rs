//! A table in memory. Changing it does no I/O: each change is noted in `changes`, which the table's task commits.

mod admission;
mod again;
mod computers;
mod dealing;
mod devices;
mod evening;
mod keys;
mod marking;
mod orders;
mod paper;
mod play;
mod pool;
mod rehearsal;
mod seat_requests;
mod teams;
mod views;
mod waits;

pub(crate) use waits::Wait;

use super::answers::Answers;
use super::change::Change;
use super::held_cards::HeldCards;
use super::kind::TableKind;
use super::paper::{Paper, Supply};
use super::roster::Roster;
use super::round::CurrentRound;
use super::settings::TableSettings;
use super::view::Scores;
use crate::{Nicknames, Problem, Result};

pub(crate) struct State {
    pub id: i64,
    pub code: String,
    pub settings: TableSettings,
    pub roster: Roster,
    pub rounds_dealt: u32,
    pub round: Option<CurrentRound>,
    pub paper: Option<Paper>,
    /// For the order that is being carried out, if it deals.
    pub supply: Supply,
    pub held: HeldCards,
    pub scores: Scores,
    pub nicknames: Nicknames,
    pub closed: bool,
    pub changes: Vec<Change>,
    pub transient: Transient,
}

/// Kept when the table is read back from disk, and lost in a restart. Only the hosts' answers are stored as well.
#[derive(Default)]
pub(crate) struct Transient {
    pub paused: bool,
    /// How often the host has asked to hear a ball again.
    pub repeats: u64,
    /// Something went wrong that the host should know of.
    pub problem: Option<Problem>,
    /// When the running timer is due, in milliseconds since 1970.
    pub deadline_ms: Option<u64>,
    pub answers: Answers,
}

impl State {
    pub fn kind(&self) -> TableKind {
        TableKind::of(&self.code)
    }

    pub fn is_classic(&self) -> bool {
        self.kind() == TableKind::Classic
    }

    pub fn has_unfinished_round(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.game.status().settled)
    }

    pub fn require_open(&self) -> Result<()> {
        if self.closed { Err(Problem::NoSuchTable) } else { Ok(()) }
    }

    /// Whatever is changed through this is saved with the next commit.
    pub fn settings_mut(&mut self) -> &mut TableSettings {
        if !matches!(self.changes.last(), Some(Change::Settings)) {
            self.changes.push(Change::Settings);
        }
        &mut self.settings
    }
}
