//! A table: people, a programme of rounds, and the round being played.
//!
//! One task owns each table (`task`). It applies what arrives to the table's `state`, commits once (`storage`), and
//! only then publishes its `view`s and answers. Everyone else holds a [`Table`], which is a handle to that task.

mod admission;
mod audience;
mod clock;
mod command;
mod computers;
mod handle;
mod paper;
mod plan;
mod play;
mod registry;
mod report;
mod roster;
mod state;
mod storage;
mod task;
mod typed;
mod view;

pub use command::{Answer, Cast, Command, Decision, Order, Role, Who};
pub use handle::{SeatWatch, Table};
pub use paper::Paper;
pub use plan::{Calling, Dressing, Pace, Plan};
pub(crate) use registry::Tables;
pub use report::{ReportedPrize, ReportedRound, Winner};
pub use roster::{Door, Guest, MAX_SEATS, Standing};
pub use storage::{OpenTable, RoundState};
pub(crate) use storage::{StoredRound, create_classic, create_free, list_open};
pub use view::{DeskView, RoundView, Score, SeatRow, SeatView, TableView, Votes};
