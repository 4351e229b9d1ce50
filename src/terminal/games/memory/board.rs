//! A round of Memoria in progress.

use games::memory::{self, News};
use games::{Awaiting, Public};

use super::{deck, full, plain};
use crate::terminal::board::{Board, Grid};
use crate::terminal::canvas::{Area, Canvas};
use crate::words::Scene;

pub fn find(public: &Public) -> Option<&dyn Board> {
    if let Public::Memory(game) = public { Some(game) } else { None }
}

impl Board for memory::Public {
    fn lines(&self, scene: Scene) -> Vec<String> {
        if self.has_deck { deck::lines(scene, self) } else { plain::lines(scene, self) }
    }

    fn draw(&self, canvas: &mut Canvas, room: Area, scene: Scene, cursor: Option<usize>) {
        let draw = if self.has_deck { deck::draw } else { full::draw };
        draw(canvas, room, scene, self, cursor);
    }

    fn prompt(&self, scene: Scene) -> Option<String> {
        // A turn that has a wait is the computer's.
        let is_players_turn = matches!(scene.round.status.awaiting, Awaiting::Seat(_)) && scene.round.wait_ms.is_none();
        is_players_turn.then(|| t!(scene.lang, "memory-type-cell"))
    }

    fn grid(&self) -> Option<Grid> {
        let cells = self.size.cells().map(|cell| format!("{} {}", cell.row, cell.column));
        Some(Grid { cells: cells.collect(), columns: self.size.columns().into() })
    }

    /// The two digits of a miss are covered again by the next view, and the players have to remember them.
    fn must_be_seen(&self) -> bool {
        self.news == News::Missed
    }
}
