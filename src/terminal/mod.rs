//! The terminal's front end.
//!
//! `screens` says once what is asked and in what order. A [`Face`] puts each question to the player, either as plain
//! lines or on the full screen. The [`Link`] carries the answers to the hall, which holds every rule.

#[macro_use]
mod words;

mod buttons;
mod document;
mod face;
mod flowchart;
mod full;
mod link;
mod marks;
mod plain;
mod screens;

use hall::Problem;

use face::Face;
pub use full::FullScreen;
pub use link::Link;
pub use plain::Plain;
pub use screens::{Options, visit};

/// Why a screen ended without an answer.
pub enum Stop {
    /// The player wants the menu before.
    Back,
    /// The hall said no. The nearest menu gives the reason.
    Refused(Problem),
    /// Ctrl-C, or the end of input.
    Quit,
    /// The hall went away, and no other could be opened or reached.
    Lost(Problem),
}

pub type Step<T = ()> = Result<T, Stop>;

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}
