//! The terminal's front end.
//!
//! What is asked, and in what order, is written once: in `main_menu`, `settings` and each game's folder in `games`. A
//! [`Ui`] puts each question to the player, either as plain lines or on the full screen. The [`Connection`] carries the
//! answers to the hall, which holds every rule.

#[macro_use]
mod text;

mod board;
mod canvas;
mod connection;
mod document;
mod full;
mod games;
mod main_menu;
mod plain;
mod session;
mod settings;
mod sketch;
mod step;
mod ui;

pub use connection::Connection;
pub use full::FullScreen;
pub use main_menu::{Only, run};
pub use plain::Plain;
pub use session::Session;
pub use step::Stop;
pub use ui::Ui;
