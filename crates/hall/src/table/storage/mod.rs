//! A table's rows in the database.

pub(crate) mod catalogue;
mod commit;
mod load;
mod ranking;
pub(crate) mod report;
mod scoreboard;
pub(crate) mod supply;
