//! What the hall's menu needs of each game. What a round in progress needs is [`Board`](crate::terminal::board::Board).

use games::Kind;

use crate::terminal::session::records::Section;
use crate::terminal::session::{Aside, Screen};
use crate::terminal::ui::TitlePicture;

pub struct Game {
    pub kind: Kind,
    /// The game's own title screen and menu.
    pub menu: Screen,
    pub picture: TitlePicture,
    pub records: Section,
    pub extra: Option<ExtraOption>,
    /// What it adds beside the hall's menu.
    pub aside: Option<Aside>,
}

/// A second option for a game in the hall's menu. Its label and detail are ids of messages.
pub struct ExtraOption {
    pub label: &'static str,
    pub detail: &'static str,
    pub open: Screen,
}
