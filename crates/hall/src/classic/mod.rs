//! Presets of a table's options: the classic games, quick games and calling, each at a table of its own that never
//! closes, a family's evening, and a deck's table. No other part of the hall uses a game's own types.

mod calling;
mod decks;
mod menu;
mod names;
mod presets;
mod quick;
mod records;
mod start;

pub use calling::Caller;
pub use decks::DeckChoice;
pub use menu::{DealMenu, MemoryMenu};
pub use quick::{DeckOnBoard, Quick, Rival};
pub use records::{BingoRecord, DealRecord, Extreme, MemoryRecord, Records};
pub use start::ClassicGame;
