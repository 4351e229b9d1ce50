//! A table: people, a programme of rounds, and the round being played.
//!
//! One task owns each table (`task`). It applies what arrives to the table's `state`, commits once (`storage`), and
//! only then publishes its `view`s and answers. Everyone else holds a [`Table`], which is a handle to that task.

mod admission;
mod audience;
pub(crate) mod catalogue;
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
mod stored_round;
mod task;
mod typed;
mod view;

pub use catalogue::TableEntry;
pub use command::{Answer, Cast, Command, Decision, Order, Role, Who};
pub use handle::{SeatWatch, Table};
pub use paper::Paper;
pub use plan::{Calling, Dressing, Pace, Plan};
pub(crate) use registry::Tables;
pub use report::{NamedHolder, ReportedPrize, ReportedRound};
pub use roster::{Door, Guest, MAX_SEATS, Standing};
pub use stored_round::RoundState;
pub(crate) use stored_round::StoredRound;
pub(crate) use view::is_over;
pub use view::{DeskView, RoundView, Score, SeatRow, SeatView, TableView, Votes};
