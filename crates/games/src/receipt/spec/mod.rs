//! The rules of `docs/receipts.md`. **What a released version accepts must never change**, so a new rule comes only with
//! a new option or event.
//!
//! They repeat the games on purpose, and share only [`Chance`] and [`cards`](crate::cards) with them, whose results the
//! specification's test vectors pin down. The conformance suite verifies every round that it plays, so the two are
//! checked against each other.

mod bingo;
mod deal;
mod knockout;
mod memory;
mod raffle;

use std::collections::HashSet;

use serde::Deserialize;

use super::audit::replay;
use super::{Failure, Receipt};
use crate::{Chance, Seat};

#[derive(Deserialize)]
struct Terms {
    options: Game,
    entrants: Vec<Seat>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Game {
    Memory(memory::Options),
    Deal(deal::Options),
    Bingo(bingo::Options),
    Knockout(knockout::Options),
    Raffle(raffle::Options),
    Interval {},
}

pub(super) fn audit(receipt: &Receipt, chance: &Chance) -> Result<(), Failure> {
    let Terms { options, entrants } = serde_json::from_str(&receipt.terms).map_err(|_| Failure::TermsAltered)?;
    match options {
        Game::Memory(options) => replay::<memory::Memory>(receipt, options, entrants, chance),
        Game::Deal(options) => replay::<deal::Deal>(receipt, options, entrants, chance),
        Game::Bingo(options) => replay::<bingo::Bingo>(receipt, options, entrants, chance),
        Game::Knockout(options) => replay::<knockout::Knockout>(receipt, options, entrants, chance),
        Game::Raffle(options) => replay::<raffle::Raffle>(receipt, options, entrants, chance),
        Game::Interval {} => {
            let events: Vec<serde::de::IgnoredAny> = serde_json::from_str(receipt.events.get())?;
            if events.is_empty() { Ok(()) } else { Err(Failure::MoveAltered { event: 1 }) }
        }
    }
}

/// A table never seats anyone twice.
fn all_different(entrants: &[Seat]) -> bool {
    entrants.iter().collect::<HashSet<_>>().len() == entrants.len()
}
