//! The rules as `docs/rules.md` states them. A test whose name starts like `m7_` guards that numbered rule.

#![allow(clippy::unwrap_used)]

mod absence;
mod banker;
mod bingo;
mod cards;
mod claims;
mod conformance;
mod corrections;
mod deal;
mod decks;
mod knockout;
mod memory;
mod money;
mod outside;
mod playthroughs;
mod raffle;
mod real_drum;
mod round;
mod specimen;

use std::fmt::Display;

use games::cards::{Faces, Format};
use games::{Award, Chance, Game, Input, Merit, Refusal, Seat, Secret};

fn chance(seed: impl Display) -> Chance {
    Chance::new(&Secret::from_seed(&seed.to_string()), "", "")
}

fn seats(count: u32) -> Vec<Seat> {
    (1..=count).map(Seat).collect()
}

fn faces(count: u8) -> Faces {
    Faces { digest: [count; 8], count }
}

fn deck(count: u8, grid: &str) -> Format {
    Format::of_deck(faces(count), grid.parse().unwrap()).unwrap()
}

fn win(seat: u32) -> Award {
    Award { seat: Seat(seat), merit: Merit::Win }
}

/// Short ways to send an input, for tests in which chance plays no part.
trait Inputs: Game {
    fn advance(&mut self) -> Result<Vec<Self::Event>, Refusal> {
        self.play(Input::Advance, &chance(0))
    }

    fn by_host(&mut self, action: Self::Action) -> Result<Vec<Self::Event>, Refusal> {
        self.play(Input::Host(action), &chance(0))
    }

    fn by_seat(&mut self, seat: u32, action: Self::Action) -> Result<Vec<Self::Event>, Refusal> {
        self.play(Input::Seat(Seat(seat), action), &chance(0))
    }

    fn leave(&mut self, seat: u32) -> Vec<Self::Event> {
        self.set_present(Seat(seat), false, &chance(0))
    }

    fn come_back(&mut self, seat: u32) -> Vec<Self::Event> {
        self.set_present(Seat(seat), true, &chance(0))
    }
}

impl<G: Game> Inputs for G {}
