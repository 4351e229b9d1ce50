//! Kermés: the command line, and one folder for each way in or out of the hall.
//!
//! It is a library only so that `xtask/manuals` can write man pages and completions from the real command line, with
//! generators that the program itself does not carry.

#[macro_use]
mod words;

mod cli;
mod diagnosis;
mod export;
mod illustrations;
mod import;
mod network;
mod terminal;
mod voice;
mod web;

pub use cli::{definition, run};
pub use words::{Lang, Language};
