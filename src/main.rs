//! Kermés: the command line, and one folder for each way in or out of the hall.

#[macro_use]
mod lang;

mod captions;
mod cli;
mod commands;
mod paper;
mod saved_receipt;
mod terminal;
mod web;

fn main() -> std::process::ExitCode {
    cli::run()
}
