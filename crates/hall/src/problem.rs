//! Everything that the hall can refuse or fail at.

use std::fmt::Display;

use games::Refusal;
use games::cards::Ball;
use rusqlite::ErrorCode;
use serde::{Deserialize, Serialize};

use crate::describe_file_error;

/// Its name in the data folder. It is here because SQLite's errors do not say which file they are about.
pub(crate) const DATABASE_FILE: &str = "kermes.db";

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
    NameBanned {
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
    WrongPasswordFor {
        name: String,
    },

    NotAllowed,
    Stale,
    Paused,
    Malformed,
    MessageTooLarge {
        kib: usize,
    },
    NoRound,
    RoundUnfinished,
    RoundHasBegun,
    RoundSetAside,
    FellBehind,
    PlayerAbsent,
    NothingPlanned,
    NoSuchPart,
    PartBegun,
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
    SeatRequestGone,
    TooManySeatRequests,
    WifiName {
        max: usize,
    },
    WifiPassword {
        min: usize,
        max: usize,
    },
    NoOfferToVote,
    NoTeams,
    TeamsFixed,
    TeamByHost,
    NoPhone,
    RoundsUnreadable,
    PrizeWithoutAmount {
        text: String,
    },
    PrizeWithoutPattern {
        stage: usize,
    },
    OtherSeries {
        series: u32,
    },
    NoCardsYet,
    NothingSold,
    AlreadySold {
        number: String,
    },
    SaleTooLarge {
        max: u32,
    },
    EntryChanged,
    SheetDisputed {
        count: usize,
    },
    WrongKey,
    KeyNeeded,
    KeyTaken,
    KeyFreed,
    TooManyKeys {
        max: usize,
    },
    TooManySponsors {
        max: usize,
    },
    SponsorUnnamed,
    TooManyNames {
        max: usize,
    },
    NoSuchPicture,
    TooManyPictures {
        max: usize,
    },
    PaperOtherFormat {
        balls: u8,
    },
    ComputerCount {
        max: usize,
    },

    NoSuchDeck {
        name: String,
    },
    DeckGone,
    DeckChanged,
    DeckNameTaken {
        name: String,
    },
    NoSuchFace {
        text: String,
    },
    TooManyPhotos {
        max: usize,
    },
    PaperOtherDeck,
    CardsOfBalls,
    FaceCount {
        min: usize,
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
    RangeAmbiguous {
        text: String,
    },
    SerialOfOtherSeries {
        series: String,
    },
    NoSuchHolder {
        text: String,
    },
    SeveralHolders {
        names: String,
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
    DatabaseLost {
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
    /// A panic. Whatever it interrupted was not saved.
    Crashed,

    #[serde(untagged)]
    Rules(Refusal),
}

impl Problem {
    pub(crate) fn storage(cause: impl ToString) -> Self {
        Self::Storage { cause: cause.to_string() }
    }

    /// Logs that `what` failed, unless this is only a refusal of something that was asked.
    ///
    /// Other problems' fields can hold names and paths, so a storage error's cause is the only one that is logged.
    pub fn log_failure(&self, what: impl Display) {
        match self {
            Self::Storage { cause } => log::error!("{what} failed: {cause}"),
            Self::Crashed => log::error!("{what} failed: a panic"),
            Self::DatabaseDamaged { .. } => log::error!("{what} failed: the database is damaged"),
            Self::FolderUnwritable { .. } | Self::BackupUnwritable { .. } => {
                log::error!("{what} failed: a file could not be written")
            }
            Self::CardsNotRendered { .. } => log::error!("{what} failed: the cards could not be drawn"),
            _ => {}
        }
    }

    /// The `code` of its JSON, which holds nothing that anyone typed.
    pub fn code(&self) -> String {
        let json = serde_json::to_value(self).unwrap_or_default();
        json["code"].as_str().unwrap_or_default().to_owned()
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
                Self::DatabaseDamaged { file: DATABASE_FILE.to_owned() }
            }
            _ => Self::storage(describe_file_error(&error)),
        }
    }
}

/// serde's own message can quote the text, which may be a name or a hidden card.
impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::storage(format_args!("JSON {:?} error at column {}", error.classify(), error.column()))
    }
}

impl From<tokio::task::JoinError> for Problem {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Crashed
    }
}
