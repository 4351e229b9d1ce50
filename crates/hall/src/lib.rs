//! The hall: its tables, players and records, and the SQLite file that keeps them.
//!
//! Front ends hold no rules. They ask a [`Hall`], give [`Order`]s to its [`Table`]s, and draw the views that come
//! back. Anything refused comes back as a [`Problem`], which they put into the player's language.

pub mod protocol;

mod backup;
mod cause;
mod classic;
mod folder;
mod hall;
mod history;
mod menu;
mod nicknames;
mod players;
mod problem;
mod programmes;
mod records;
mod schema;
mod series;
mod settings;
mod store;
mod table;
mod text;
mod throttle;
mod token;

pub use cause::cause_of;
pub use classic::{ClassicGame, PRACTICE};
pub use folder::{Address, Folder, Lock};
pub use hall::Hall;
pub use history::{PastRound, RoundEntry};
pub use menu::{DealMenu, MemoryMenu};
pub use nicknames::Nicknames;
pub use players::{Pass, Player, PlayerId, SignedIn};
pub use problem::{Problem, Result};
pub use records::{BingoRecord, DealRecord, Extreme, MemoryRecord, Records};
pub use series::{CardRanges, CardSet, Draft, Holder, MAX_CARDS, PaperCard, Serial, Series, SeriesId};
pub use settings::{Credits, Enrolment, Settings};
pub use store::Store;
pub use table::*;
pub use text::{Label, Name};
pub use token::Token;
