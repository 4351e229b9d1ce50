//! The hall: its tables, players and records, and the SQLite file that keeps them.
//!
//! Front ends hold no rules. They ask a [`Hall`], give [`Order`]s to its [`Table`]s, and draw the views that come
//! back. Anything refused comes back as a [`Problem`], which they put into the player's language.

pub mod protocol;

mod classic;
mod decks;
mod file_error;
mod hall;
mod media;
mod nicknames;
mod players;
mod problem;
mod series;
mod storage;
mod table;
mod text;
mod throttle;
mod token;

pub use classic::{
    BingoRecord, Caller, ClassicGame, DealMenu, DealRecord, DeckChoice, DeckOnBoard, Extreme, MemoryMenu, MemoryRecord,
    Quick, Records, Rival,
};
pub use decks::{
    Clue, Colour, Deck, DeckId, DeckKey, Face, Illustration, LOTERIA, OwnDeck, Saying, Tongue, Writer, built_in_file,
};
pub use file_error::describe_file_error;
pub use hall::{Credits, GuestNetwork, Hall, Occasion, PastRound, RoundEntry, Settings, Wifi};
pub use media::PictureId;
pub use nicknames::Nicknames;
pub use players::{Enrolment, Pass, Player, PlayerId, Players, SignedIn};
pub use problem::{Problem, Result};
pub use series::{
    Amendment, CardRanges, CardSet, Disputes, Draft, Found, Holder, Keys, MAX_CARDS, PaperCard, Particulars,
    RegisterEntry, Sale, SaleStatus, SellerTotal, Serial, Series, SeriesId, SheetRow, Stock,
};
pub use storage::{Address, DatabaseState, Folder, Inspection, Lock, Store, Wiped};
pub use table::{
    Answer, Backing, CALLER, Calling, Cast, Coming, Command, Decision, Details, Door, DoorChange, EveningView, Exit,
    Grant, Guest, HostView, MAX_SEATS, Marks, MarksEdit, Order, PRACTICE, Pace, Paper, PaperScore, Part, PartId,
    PartState, Plan, Presentation, Printing, QUICK_DEAL, Rank, ReportedRound, Role, RoundState, RoundView, Score,
    ScreenSeat, SeatRequestRow, SeatRow, SeatView, SeatWatch, Sponsor, Standing, Table, TableEntry, TableView, Votes,
    Who,
};
pub use text::{HolderName, Label, Line, Name, steers_text};
pub use token::Token;
