//! The hall through its public interface, on real SQLite files. A test of a numbered rule starts with its number.

#![allow(clippy::unwrap_used)]

mod access;
mod again;
mod backup;
mod calling;
mod computers;
mod database;
mod decks;
mod departures;
mod erasing;
mod evenings;
mod fixture;
mod fundraiser;
mod keeping;
mod keys;
mod marks;
mod model;
mod names;
mod occasions;
mod paper;
mod parts;
mod players;
mod playing;
mod programmes;
mod raffles;
mod records;
mod register;
mod restarts;
mod rounds;
mod seating;
mod table_loop;
mod throttle;
mod timers;
