//! The rules of Kermés's games. Nothing here reads a clock, a file or a socket.
//!
//! ```
//! use games::memory::{Action, Cell, Tile, Memory, Options};
//! use games::{Chance, Game, Input, Refusal, Seat, Secret, Views};
//!
//! let chance = Chance::new(&Secret::from_seed("example"), "", "");
//! let mut game = Memory::start(Options::CLASSIC, vec![Seat(1), Seat(2)], &chance)?;
//!
//! let corner = Cell { row: 1, column: 1 };
//! game.play(Input::Host(Action::Uncover(corner)), &chance)?;
//! assert!(matches!(game.public().tile(corner), Tile::Shown(_)));
//!
//! let again = game.play(Input::Host(Action::Uncover(corner)), &chance);
//! assert_eq!(again, Err(Refusal::CellChosenTwice));
//! # Ok::<(), Refusal>(())
//! ```
//!
//! Each game implements [`Rules`], [`Views`], [`Hosting`] and [`Computer`], and inherits [`Game`]. A table runs any of
//! them as a [`Round`]. All of a round's chance comes from one [`Secret`], so a [`receipt`] can deal it
//! again.

#![warn(unreachable_pub)]

pub mod bingo;
pub mod cards;
pub mod deal;
pub mod interval;
pub mod knockout;
pub mod memory;
pub mod raffle;
pub mod receipt;
pub mod simulate;

mod chance;
mod list;
mod money;
mod questions;
mod refusal;
mod results;
mod round;
mod statistics;
mod traits;
mod vocabulary;

pub use chance::{Chance, Fingerprint, Secret, Stream};
pub use list::{Action, Kind, Options, Private, Public};
pub use money::{Money, WrittenAmount};
pub use refusal::Refusal;
pub use results::{Correction, Draw, Results, StageResult};
pub use round::{Json, Round, Terms};
pub use traits::{Computer, Game, Hosting, Intake, LastBall, Poll, Pool, Rules, Seen, Skill, Views};
pub use vocabulary::{Awaiting, Award, Input, Merit, Participant, Seat, Status, Timer};
