//! The rules of Kermés's games. Nothing here reads a clock, a file or a socket.
//!
//! ```
//! use games::memory::{Action, Cell, Face, Memory, Options};
//! use games::{Chance, Game, Input, Refusal, Seat, Secret, Views};
//!
//! let chance = Chance::new(&Secret::from_seed("example"), "", "");
//! let mut game = Memory::start(Options::CLASSIC, vec![Seat(1), Seat(2)], &chance)?;
//!
//! let corner = Cell { row: 1, column: 1 };
//! game.play(Input::Host(Action::Uncover(corner)), &chance)?;
//! assert!(matches!(game.public().face(corner), Face::Shown(_)));
//!
//! let again = game.play(Input::Host(Action::Uncover(corner)), &chance);
//! assert_eq!(again, Err(Refusal::CellChosenTwice));
//! # Ok::<(), Refusal>(())
//! ```
//!
//! Each game implements [`Rules`], [`Views`] and [`Computer`], and inherits [`Game`]. A table runs any of them as a
//! [`Round`]. All of a round's chance comes from one [`Secret`], so a [`receipt`] can deal it again.

#![warn(unreachable_pub)]

pub mod bingo;
pub mod deal;
pub mod knockout;
pub mod memory;
pub mod receipt;
pub mod simulate;

mod chance;
mod computer;
mod game;
mod money;
mod refusal;
mod round;
mod statistics;

pub use chance::{Chance, Fingerprint, Secret, Stream};
pub use computer::{Computer, Seen, Skill};
pub use game::{Awaiting, Award, Game, Input, Merit, Rules, Seat, Status, Timer, Views};
pub use money::Money;
pub use refusal::Refusal;
pub use round::{Action, HostView, Json, Kind, Options, Private, Public, Round, Terms};
