//! One thing that a table has done and not yet stored.

use games::{Award, Json, Participant, Seat};

use super::round::{RoundState, StoredRound};
use super::{Decision, Marks};
use crate::SeriesId;

pub(crate) enum Change {
    Settings,
    Dealt(Box<StoredRound>),
    Events {
        round: u32,
        first: usize,
        events: Vec<Json>,
    },
    Awards {
        round: u32,
        awards: Vec<Award>,
    },
    /// Of cards, printed here or not, each with its stage.
    PaperWins {
        round: u32,
        series: Option<SeriesId>,
        wins: Vec<(usize, Participant)>,
    },
    Presented {
        round: u32,
        presentation: Box<crate::Presentation>,
    },
    OutsideCard {
        round: u32,
        card: u32,
        name: String,
    },
    Points {
        round: u32,
        victors: Vec<Seat>,
        /// The step of each poll, and its right answer.
        right_answers: Vec<(u32, bool)>,
    },
    Obeyed {
        key: String,
        voucher: Option<String>,
    },
    RoundState {
        round: u32,
        state: RoundState,
    },
    Vote {
        on: Decision,
        seat: Seat,
        deal: bool,
    },
    Marks {
        round: u32,
        seat: Seat,
        marks: Marks,
    },
    Key {
        seat: Seat,
        card: u32,
        is_held: bool,
    },
    KeysVoided,
    /// This round and all after it.
    Forgotten {
        first_round: u32,
    },
    Closed,
}
