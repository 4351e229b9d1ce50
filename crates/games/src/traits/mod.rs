//! The traits that every game implements. None of them names a particular game.

mod computer;
mod game;
mod hosting;
mod rules;
mod views;

pub use computer::{Computer, Seen, Skill};
pub use game::Game;
pub(crate) use hosting::typed_number;
pub use hosting::{Hosting, Intake, Poll, Pool};
pub use rules::Rules;
pub(crate) use rules::require_entrants;
pub use views::{LastBall, Views};
