//! Reading the files that people bring: name lists, registers, decks, pictures and receipts.

pub mod deck;
pub mod names;
pub mod picture;
pub mod receipt;
pub mod register;
mod shape;
pub mod sheet;
mod text;
