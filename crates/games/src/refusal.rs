//! Why the rules say no.

use serde::{Deserialize, Serialize};

/// Front ends word each one from its `code` and fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Refusal {
    TooFewPlayers { min: usize },
    TooManyPlayers { max: usize },
    NotYourTurn,
    NotNow,
    NotInRound,
    OutOfRound,
    HostOnly,
    RoundOver,
    OtherGame,
    FingerprintUnreadable,
    NumberUnreadable,

    CellUnreadable,
    CellOffBoard { rows: u8, columns: u8 },
    CellMatched,
    CellChosenTwice,
    CellsStillShowing,
    PairCount { max: usize },

    NoSuchCase { cases: usize },
    CaseOpened,
    CaseIsYours,
    AmountUnreadable { text: String },
    AmountRunsOn { text: String },
    AmountTooLarge { max: u64 },
    CaseCount { min: usize, max: usize },
    RoundsDoNotFit { cases: usize, sum: String, opened: usize, needed: usize },

    AlreadyGuessed,
    KnockedOut,

    NoTickets,
    PrizeCount { max: usize },
    TicketRange { max: u32 },
    MinuteCount { max: u32 },

    PatternUnknown { text: String },
    PatternNotInFormat { balls: u8 },
    StageCount { max: usize },
    StageAlreadyWon { stage: usize, earlier: usize },
    CardsEach { max: u8 },
    CardCount { max: usize },
    CardMalformed,
    CardNotInPlay { number: u32 },
    FalseClaim { missing: usize },
    LateClaim,
    NotAWinner,
    NoSuchBall { balls: u8 },
    BallAlreadyCalled { ball: u8 },
    BallNotCalled { ball: u8 },
    BallLeftOut { ball: u8 },
    PatternNeeded,
    TooManyNumbers { max: usize },

    DeckTooSmall { faces: usize, needed: usize },
    NoCentre,
    PatternNotInGrid { side: usize },
    BoardNeedsDeck,
    HintsNeedDigits,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Refusal {}
