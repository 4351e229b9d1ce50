//! The real binary on a bad day: unruly clients, a full disk, garbled input, and an earlier version's files.
#![allow(clippy::unwrap_used)]

mod clients;
#[cfg(target_os = "linux")]
mod disk;
mod frozen;
mod garbled;
mod limits;
mod log;
mod open_hall;
mod pictures;
#[allow(dead_code)]
#[path = "../terminal/support.rs"]
mod support;
