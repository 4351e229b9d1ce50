//! The rules of Kermés's games. Nothing here reads a clock, a file or a socket.
//!
//! Each game implements [`Game`]; a table runs any of them as a [`Round`].
//!
//! ```
//! use games::memory::{Action, Cell, Face, Memory, Options};
//! use games::{Chance, Game, Input, Seat, Secret, Views};
//!
//! let chance = Chance::new(&Secret::from_seed("example"), "", "");
//! let mut game = Memory::start(Options::CLASSIC, vec![Seat(1), Seat(2)], &chance)?;
//! game.play(Input::Host(Action::Uncover(Cell { row: 1, column: 1 })), &chance)?;
//! assert!(matches!(game.public().faces[0], Face::Shown(_)));
//! # Ok::<(), games::Refusal>(())
//! ```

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

pub use chance::{Chance, Fingerprint, Secret, Stream};
pub use computer::{Computer, Seen, Skill};
pub use game::{Awaiting, Award, Game, Input, Merit, Rules, Seat, Status, Timer, Views};
pub use money::Money;
pub use refusal::Refusal;
pub use round::{Action, HostView, Json, Kind, Options, Private, Public, Round, Terms};
