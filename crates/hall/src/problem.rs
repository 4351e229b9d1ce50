//! Everything that the hall can refuse or fail at.

use games::Refusal;
use games::bingo::Ball;
use rusqlite::ErrorCode;
use serde::{Deserialize, Serialize};

use crate::Folder;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Front ends word each one from its `code` and fields. It never holds a password or a cédula.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    NameEmpty,
    NameTooLong {
        max: usize,
    },
    NameCharacters,
    NameTaken {
        name: String,
    },
    NameRepeated {
        name: String,
    },
    TextTooLong {
        max: usize,
    },
    TextCharacters,
    NicknameTooLong {
        ball: Ball,
        max: usize,
    },
    NicknameCharacters {
        ball: Ball,
    },
    CedulaMissing,
    CedulaUnreadable,
    CedulaTaken,
    PasswordTooShort {
        min: usize,
    },
    PasswordTooLong {
        max: usize,
    },
    PasswordTaken,
    PasswordShared,
    WrongPassword,
    WrongNameOrPassword,
    TooManyTries,
    NotSignedIn,
    NoSuchPlayer,

    EnrolmentFull {
        max: usize,
    },
    EnrolmentTooLarge {
        max: usize,
    },
    EnrolledWithOtherPassword {
        name: String,
    },
    AlreadyEnrolled {
        name: String,
    },
    NotEnrolled {
        name: String,
    },
    TooFewEnrolled {
        enrolled: usize,
    },
    SamePlayerTwice,

    NotAllowed,
    Stale,
    Paused,
    Malformed,
    MessageTooLarge {
        kib: usize,
    },
    CellUnreadable,
    NumberUnreadable,
    NoRound,
    RoundUnfinished,
    RoundSetAside,
    NothingPlanned,
    ProgrammeTooLong {
        max: usize,
    },
    PaceOutOfRange {
        min: u32,
        max: u32,
    },
    ChooseContestant,
    NoSuchTable,
    NoSuchSeat,
    TableLocked,
    TableFull {
        max: usize,
    },
    SeatLimit {
        max: usize,
    },
    RegistrationClosed,
    Banned,
    VoucherInvalid,
    NoOfferToVote,
    RoundsUnreadable,
    OtherSeries {
        series: u32,
    },
    PaperOtherFormat {
        balls: u8,
    },
    ComputerCount {
        max: usize,
    },
    TooManyProgrammes {
        max: usize,
    },

    NoCards,
    TooManyCards {
        max: u32,
    },
    /// Text, since a series is never written with a separator of thousands.
    NoSuchSeries {
        series: String,
    },
    NoSuchCard {
        number: u32,
        count: u32,
    },
    CardCountUnreadable,
    CardsNotRendered {
        cause: String,
    },
    SeriesChanged,
    SerialUnreadable,
    SerialMistyped,
    RangesEmpty,
    RangesTooMany {
        max: usize,
    },
    RangeUnreadable {
        text: String,
    },
    RangeBackwards {
        text: String,
    },
    RangeOutOfBounds {
        text: String,
        max: u32,
    },

    FolderUnwritable {
        folder: String,
        cause: String,
    },
    FolderInUse {
        folder: String,
    },
    DatabaseDamaged {
        file: String,
    },
    DatabaseNewer {
        file: String,
    },
    BackupUnwritable {
        file: String,
        cause: String,
    },
    BackupOverData {
        file: String,
    },
    BackupUnreadable {
        file: String,
        cause: String,
    },
    BackupDamaged {
        file: String,
    },
    Storage {
        cause: String,
    },

    #[serde(untagged)]
    Rules(Refusal),
}

impl Problem {
    pub(crate) fn storage(cause: impl ToString) -> Self {
        Self::Storage { cause: cause.to_string() }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(refusal)
    }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                Self::DatabaseDamaged { file: Folder::DATABASE.to_owned() }
            }
            _ => Self::storage(crate::cause_of(&error)),
        }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::storage(error)
    }
}
