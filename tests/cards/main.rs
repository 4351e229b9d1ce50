//! Paper cards: stored series, the command that prints them, and the files it reads and writes.
#![allow(clippy::unwrap_used)]

mod numbering;
mod series;
