//! A finished game told again, with what the hints had already given away after each move.

use serde::{Deserialize, Serialize};

use super::knowledge::Knowledge;
use super::{Cell, Event, Hint, News, Public, Size};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindsight {
    pub size: Size,
    /// How many boards there are before any move.
    pub boards: u64,
    pub moves: Vec<Move>,
}

/// One move, and what was known after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub seat: Seat,
    pub uncovered: [(Cell, u8); 2],
    pub matched: bool,
    pub hints: Vec<Hint>,
    /// How many boards still fit.
    pub boards: u64,
    /// How many would, to someone who ignored the sums.
    pub boards_without_hints: u64,
    /// Row by row.
    pub cells: Vec<Known>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Known {
    Unknown,
    /// Never uncovered, but the same in every board that fits.
    Certain(u8),
    /// Uncovered before, and covered again.
    Seen(u8),
    Matched(u8),
}

impl Hindsight {
    /// Only once the game has ended, and only on the classic board, where counting is quick.
    pub fn of(public: &Public, events: &[Event]) -> Option<Self> {
        let size = public.size;
        if size != Size::FourByThree || public.has_deck || !matches!(public.news, News::Ended { .. }) {
            return None;
        }
        // Events name only who scores, so the turns are counted back from the last.
        let players = public.scores.len();
        let last = public.scores.iter().position(|score| score.seat == public.turn)?;
        let passes = events.iter().filter(|event| **event == Event::Covered).count();
        let mut turn = last + players - passes % players;

        let mut knowledge = Knowledge::new(size);
        let mut story = Self { size, boards: knowledge.boards(u32::MAX)?.count, moves: Vec::new() };
        let (mut shown, mut paired) = (Vec::new(), Vec::new());
        for event in events {
            knowledge.note(event);
            let (matched, hints) = match event {
                &Event::Uncovered { cell, digit } => {
                    shown.push((cell, digit));
                    continue;
                }
                Event::Matched { digit, .. } => {
                    paired.push(*digit);
                    (true, Vec::new())
                }
                Event::Missed { hints } => (false, hints.clone()),
                Event::Covered | Event::Ended { .. } => continue,
                // The turns can no longer be counted.
                Event::Withdrew { .. } | Event::Returned { .. } => return None,
            };
            let boards = knowledge.boards(u32::MAX)?;
            let known = |(index, digit): (usize, &Option<u8>)| match *digit {
                Some(digit) if paired.contains(&digit) => Known::Matched(digit),
                Some(digit) => Known::Seen(digit),
                None => boards.certain(index).map_or(Known::Unknown, Known::Certain),
            };
            story.moves.push(Move {
                seat: public.scores[turn % players].seat,
                uncovered: std::mem::take(&mut shown).try_into().ok()?,
                matched,
                hints,
                boards: boards.count,
                boards_without_hints: knowledge.without_sums().boards(u32::MAX)?.count,
                cells: knowledge.digits.iter().enumerate().map(known).collect(),
            });
            turn += usize::from(!matched);
        }
        Some(story)
    }
}
