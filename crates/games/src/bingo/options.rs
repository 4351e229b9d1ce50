//! What the host chooses for a round of Bingo.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::Refusal;
use crate::cards::{Ball, Card, Cells, Format};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub format: Format,
    /// The patterns to win, one after another on the same draw.
    pub stages: Vec<Pattern>,
    /// Cards dealt to each seat.
    pub cards_each: u8,
    /// Every card is on the shared screen, which has room for [`MAX_SHOWN`](Self::MAX_SHOWN).
    pub shown: bool,
    pub marking: Marking,
    pub drum: Drum,
    /// Whether a card may still be claimed after the ball that completed it.
    pub late_claims: bool,
    pub ties: Ties,
    /// The printed cards in play, by their numbers in their series, ascending.
    pub paper: Vec<(u32, Card)>,
    /// Cards that Kermés did not print are in play, and the host checks them by their numbers. This and the rest are
    /// written only when true, since the terms are hashed into the deal.
    #[serde(skip_serializing_if = "Not::not")]
    pub outside: bool,
    /// The drum leaves out the columns that no stage's pattern can use.
    #[serde(skip_serializing_if = "Not::not")]
    pub narrowed: bool,
    /// Each ball is called by a clue, and stays hidden until the host reveals it. A real drum's never are.
    #[serde(skip_serializing_if = "Not::not")]
    pub clues: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    Automatic,
    ByHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drum {
    Virtual,
    /// The host enters each ball.
    Real,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ties {
    Shared,
    /// "Bola mayor": each tied player gets a ball, and the highest wins.
    HighBall,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: Format::Balls75,
            stages: vec![Pattern::Line],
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

impl Options {
    pub const MAX_SHOWN: usize = 4;
    pub const MAX_CARDS_EACH: u8 = 6;
    pub const MAX_STAGES: usize = 3;

    pub fn classic(pattern: Pattern) -> Self {
        Self { stages: vec![pattern], shown: true, ..Self::default() }
    }

    pub(super) fn most_players(&self) -> Option<usize> {
        self.shown.then_some(Self::MAX_SHOWN)
    }

    /// With paper in play everyone must claim, or a phone would always beat a printed card.
    pub(super) fn needs_claims(&self) -> bool {
        self.marking == Marking::ByHand || self.has_paper()
    }

    pub(super) fn hides_answers(&self) -> bool {
        self.clues && self.drum == Drum::Virtual
    }

    /// Ours or anyone's. The host must then look at each card that is called, however long that takes.
    pub(super) fn has_paper(&self) -> bool {
        self.outside || !self.paper.is_empty()
    }

    /// The columns whose balls are not in the drum.
    pub(super) fn left_out(&self) -> Vec<usize> {
        if !self.narrowed || self.format != Format::Balls75 {
            return Vec::new();
        }
        let ways = self.stages.iter().flat_map(|pattern| pattern.ways(self.format).unwrap_or(vec![Cells::MAX]));
        let used = ways.fold(0, |cells, way| cells | way) & !self.format.free_cell();
        (0..5).filter(|column| (0..5).all(|row| used >> (row * 5 + column) & 1 == 0)).collect()
    }

    /// The balls in the drum, ascending.
    pub(super) fn balls(&self) -> Vec<Ball> {
        let left_out = self.left_out();
        self.format.drum().filter(|&ball| !left_out.contains(&self.format.column(ball))).collect()
    }

    pub fn check(&self) -> Result<(), Refusal> {
        if !(1..=Self::MAX_STAGES).contains(&self.stages.len()) {
            return Err(Refusal::StageCount { max: Self::MAX_STAGES });
        }
        let max = if self.shown { 1 } else { Self::MAX_CARDS_EACH };
        if !(1..=max).contains(&self.cards_each) {
            return Err(Refusal::CardsEach { max });
        }
        if self.paper.iter().any(|(_, card)| !card.is_of(self.format))
            || !self.paper.is_sorted_by(|(a, _), (b, _)| a < b)
        {
            return Err(Refusal::CardMalformed);
        }
        self.check_stages()
    }

    /// Each stage must be playable, and must leave something to play for once an earlier one is won.
    fn check_stages(&self) -> Result<(), Refusal> {
        let free = self.format.free_cell();
        let stages =
            || self.stages.iter().enumerate().filter(|&(_, &pattern)| pattern != Pattern::Any || !self.outside);
        for (index, pattern) in stages() {
            let ways = pattern.ways(self.format)?;
            let completes = |marks: Cells| ways.iter().any(|way| way & !(marks | free) == 0);
            for (earlier, won) in stages().take_while(|&(earlier, _)| earlier < index) {
                if won.ways(self.format)?.into_iter().all(completes) {
                    return Err(Refusal::StageAlreadyWon { stage: index + 1, earlier: earlier + 1 });
                }
            }
        }
        Ok(())
    }
}
