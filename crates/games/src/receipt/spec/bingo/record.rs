//! How a round of Bingo is written in a receipt.

use serde::Deserialize;

use crate::Seat;
use crate::cards::{Card, Format};

#[derive(Clone, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub format: Format,
    pub stages: Vec<String>,
    pub cards_each: u8,
    pub shown: bool,
    pub marking: Marking,
    pub drum: Drum,
    pub late_claims: bool,
    pub ties: Ties,
    pub paper: Vec<(u32, Card)>,
    pub outside: bool,
    pub narrowed: bool,
    pub clues: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::Balls75,
            stages: vec!["line".into()],
            cards_each: 1,
            shown: false,
            marking: Marking::Automatic,
            drum: Drum::Virtual,
            late_claims: true,
            ties: Ties::Shared,
            paper: Vec::new(),
            outside: false,
            narrowed: false,
            clues: false,
        }
    }
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Marking {
    Automatic,
    ByHand,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Drum {
    Virtual,
    Real,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ties {
    Shared,
    HighBall,
}

#[derive(Deserialize)]
pub(crate) struct Setup {
    pub cards: Vec<Card>,
    pub balls: Vec<u8>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Called { ball: u8 },
    TakenBack { ball: u8, reopens: Option<usize> },
    Revealed,
    Halted,
    Claimed { card: usize, on_ball: usize },
    Checked { card: usize, verdict: Verdict },
    Resumed,
    Won(Win),
    StageBegan,
    Corrected { place: usize, removed: Option<u8>, added: Option<u8>, reopens: Option<usize> },
    Grouped { same_holder: Vec<(u32, u32)> },
    Voided { winner: Winner },
    Withdrew { seat: Seat },
    Returned { seat: Seat },
    Read { numbers: Vec<u8> },
    Accepted { numbers: Vec<u8> },
}

#[derive(Clone, PartialEq, Deserialize)]
pub(crate) struct Win {
    pub cards: Vec<usize>,
    pub on_ball: usize,
    #[serde(default)]
    pub tie_break: Vec<(Winner, u8)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Winner {
    Seat(Seat),
    Paper(u32),
    Outside(u32),
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Complete { on_ball: usize },
    Late { on_ball: usize },
    Lacks { balls: Vec<u8> },
}
