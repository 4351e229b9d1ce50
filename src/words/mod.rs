//! Everything that a player reads, in the player's language. The browser, its screen reader, the terminal and the
//! commands all take their words from here, and so they all say the same.

/// A message in a language: `t!(lang, "memory-turn", name = "Lucía")`.
macro_rules! t {
    ($lang:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.text(&$id, [$((stringify!($name).into(), $value.into())),*])
    };
}

pub mod balls;
pub mod bingo;
pub mod deal;
pub mod deck;
pub mod evening;
mod figure;
mod interval;
mod knockout;
mod lang;
mod language;
pub mod memory;
mod names;
mod numbers;
pub mod occasion;
pub mod odds;
pub mod players;
pub mod raffle;
pub mod receipts;
mod region;
pub mod report;
mod scene;
pub mod series;
mod text_table;

pub use figure::Figure;
pub use lang::{Lang, printable};
pub use language::Language;
pub use names::{
    game_as_played, game_name, numbered, numbered_players, participant_name, prize_with_sponsor, round_title,
    skill_name,
};
pub use numbers::NumberStyle;
pub use region::Region;
pub use scene::{Caption, InWords, PatternPicture, Scene, records, summary};
pub use text_table::TextTable;
