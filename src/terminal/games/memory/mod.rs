//! Juego de Memoria in the terminal.

mod art;
mod board;
mod deck;
mod documentation;
mod flowchart;
mod full;
mod menu;
mod plain;
mod records;

use games::Kind;

use super::game::{ExtraOption, Game};

pub const GAME: Game = Game {
    kind: Kind::Memory,
    menu: |session| Box::pin(menu::run(session)),
    picture: art::title_picture,
    records: records::section,
    // Practice is offered by the hall's menu, because Memoria's own must have exactly five options.
    extra: Some(ExtraOption {
        label: "terminal-practice",
        detail: "practice-title",
        open: |session| Box::pin(menu::practise(session)),
    }),
    aside: None,
};
