//! Bingo on one shared screen, and in a room with a TV and phones.

pub mod classic;
pub mod parts;
pub mod room;

use games::bingo::{Phase, Public};

use super::screen::Cue;

pub fn cue(game: &Public) -> Cue {
    let sound = match game.phase {
        Phase::Drawing if game.called.is_empty() => "",
        Phase::Drawing => "ball",
        Phase::Claims => "offer",
        Phase::StageWon | Phase::Over => "win",
    };
    Cue { sound, beat: 0 }
}
