//! Bingo in the terminal.

mod art;
mod board;
mod caller;
mod cells;
mod documentation;
mod full;
mod menu;
mod pace;
mod plain;
mod records;

use games::Kind;

use super::game::Game;
use crate::terminal::session::Aside;

pub const GAME: Game = Game {
    kind: Kind::Bingo,
    menu: |session| Box::pin(menu::run(session)),
    picture: art::title_picture,
    records: records::section,
    extra: None,
    aside: Some(CALLER),
};

pub const CALLER: Aside = Aside { key: 'c', label: "way-caller", open: |session| Box::pin(caller::run(session)) };
