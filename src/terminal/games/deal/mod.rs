//! Trato o no trato in the terminal.

mod art;
mod board;
mod documentation;
mod full;
mod menu;
mod plain;
mod records;

use games::Kind;

use super::game::Game;

pub const GAME: Game = Game {
    kind: Kind::Deal,
    menu: |session| Box::pin(menu::run(session)),
    picture: art::title_picture,
    records: records::section,
    extra: None,
    aside: None,
};
