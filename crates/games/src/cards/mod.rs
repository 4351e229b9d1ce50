//! Balls and cards. They stand apart from Bingo's rules, because a hall prints cards and keeps them between rounds.
//!
//! Receipts depend on exactly which cards a stream gives, so a released format must always be dealt as it is now.

mod balls;
mod card;
mod column_rule;
mod deck;
mod faces;
mod format;
mod set;

pub use balls::Balls;
pub use card::Card;
pub use column_rule::ColumnRule;
pub use faces::{Faces, Grid};
pub use format::{Ball, Cells, Format};
pub use set::card_set;
