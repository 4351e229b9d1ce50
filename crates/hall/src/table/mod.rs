//! A table: people, a programme of rounds, and the round being played.
//!
//! The files here are its nouns. `state/` changes them, with no I/O; `storage/` loads and commits them; and `runtime/`
//! has the task that does those in order, and only then publishes the views and answers.

mod answers;
mod change;
mod command;
mod details;
mod held_cards;
mod kind;
mod marks;
mod pairing;
mod paper;
mod plan;
mod programme;
mod rank;
mod roster;
mod round;
mod runtime;
mod settings;
mod state;
mod storage;
mod view;

pub use command::{Answer, Cast, Command, Decision, Order, Role, Who};
pub use details::{Details, Printing, Sponsor};
pub use kind::{CALLER, PRACTICE, QUICK_DEAL};
pub use marks::{Marks, MarksEdit};
pub use pairing::{Exit, Grant};
pub use paper::Paper;
pub use plan::{Backing, Calling, Pace, Plan, Presentation};
pub(crate) use programme::Programme;
pub use programme::{Coming, Part, PartId, PartState};
pub use rank::Rank;
pub use roster::{Door, DoorChange, Guest, MAX_SEATS, Standing};
pub use round::RoundState;
pub(crate) use round::{StoredRound, is_over};
pub(crate) use runtime::Tables;
pub use runtime::{SeatWatch, Table};
pub(crate) use settings::TableSettings;
pub(crate) use storage::catalogue;
pub use storage::catalogue::TableEntry;
pub use storage::report::ReportedRound;
pub use view::{
    EveningView, HostView, PaperScore, RoundView, Score, ScreenSeat, SeatRequestRow, SeatRow, SeatView, TableView,
    Votes,
};
