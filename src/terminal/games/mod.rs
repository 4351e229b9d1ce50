//! The games that the terminal plays, which are the classic ones. Each has a folder, and a place in [`GAMES`].

mod bingo;
mod deal;
mod game;
mod memory;

use games::Kind;

use super::ui::TitlePicture;
pub use bingo::CALLER;
use game::Game;

/// In the order of the hall's menu. Its length makes a classic game that is missing here a compile error.
pub const GAMES: [Game; Kind::CLASSIC.len()] = [memory::GAME, deal::GAME, bingo::GAME];

/// The row of pictures on the hall's own title screen.
pub const HALL_PICTURES: [TitlePicture; 5] =
    [bingo::GAME.picture, memory::GAME.picture, deal::GAME.picture, memory::GAME.picture, bingo::GAME.picture];
