//! A player's pencil marks. The table keeps them for the seat and the round, and no game ever sees them.

use games::cards::{Ball, Balls};
use serde::{Deserialize, Serialize};

/// A set of cells, numbered as the seat's screen pleases. It has room for every `u8`, so no seat can make it grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(Balls);

/// It names only the cells that it changes, so that two screens' edits merge, and one that is sent again does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarksEdit {
    pub round: u32,
    pub on: Marks,
    pub off: Marks,
}

impl Marks {
    pub(super) fn edited(self, edit: &MarksEdit) -> Self {
        Self(self.0.with(edit.on.0).without(edit.off.0))
    }
}

impl From<Vec<u8>> for Marks {
    fn from(cells: Vec<u8>) -> Self {
        Self(cells.into_iter().map(Ball).collect())
    }
}

impl From<Marks> for Vec<u8> {
    fn from(marks: Marks) -> Self {
        marks.0.iter().map(|Ball(cell)| cell).collect()
    }
}
