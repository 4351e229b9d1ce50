//! A round of Trato o no trato in progress.

use games::Public;
use games::deal::{self, Phase};

use super::{full, plain};
use crate::terminal::board::{Board, Button, Grid};
use crate::terminal::canvas::{Area, Canvas};
use crate::words::Scene;

pub fn find(public: &Public) -> Option<&dyn Board> {
    if let Public::Deal(game) = public { Some(game) } else { None }
}

impl Board for deal::Public {
    fn lines(&self, scene: Scene) -> Vec<String> {
        plain::lines(scene, self)
    }

    fn draw(&self, canvas: &mut Canvas, room: Area, scene: Scene, cursor: Option<usize>) {
        full::draw(canvas, room, scene, self, cursor);
    }

    fn prompt(&self, scene: Scene) -> Option<String> {
        matches!(self.phase, Phase::Picking | Phase::Opening { .. }).then(|| t!(scene.lang, "deal-type-case"))
    }

    fn grid(&self) -> Option<Grid> {
        Some(Grid { cells: self.board.cases().map(|case| case.to_string()).collect(), columns: full::COLUMNS as usize })
    }

    /// The first case from `cursor` on that can still be opened, so that Enter alone opens one after another.
    fn next_cursor(&self, cursor: usize) -> usize {
        let places = || self.others().map(|case| usize::from(case.0) - 1);
        places().find(|&place| place >= cursor).or_else(|| places().next()).unwrap_or(cursor)
    }

    fn choices(&self, scene: Scene) -> Vec<Button> {
        crate::words::deal::choices(scene, self)
            .into_iter()
            .map(|(action, label)| Button::lettered(action, label))
            .collect()
    }

    fn advance_label(&self, scene: Scene) -> Option<String> {
        (self.phase == Phase::Ringing).then(|| t!(scene.lang, "deal-answer"))
    }
}
