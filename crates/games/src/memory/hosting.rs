//! What a table needs to know to run Memoria.

use super::{Action, Cell, Event, MAX_PLAYERS, Memory, Options};
use crate::cards::Faces;
use crate::traits::typed_number;
use crate::{Awaiting, Hosting, Participant, Poll, Refusal, Rules};

impl Hosting for Memory {
    const ID: &str = "memory";
    const TAKES_TURNS: bool = true;

    fn usual_options() -> Options {
        Options::CLASSIC
    }

    fn check_options(options: &Options) -> Result<(), Refusal> {
        options.check()
    }

    fn faces(options: &Options) -> Option<Faces> {
        options.deck
    }

    fn most_players(_: &Options) -> Option<usize> {
        Some(MAX_PLAYERS)
    }

    fn read_move(&self, text: &str) -> Result<Action, Refusal> {
        typed_cell(text).map(Action::Uncover).ok_or(Refusal::CellUnreadable)
    }

    /// Will this move find a pair?
    fn poll(&self) -> Option<Poll> {
        let found = 100 * (self.pairs.len() + 1) / self.options.size.pairs();
        matches!(self.status().awaiting, Awaiting::Seat(_))
            .then_some(Poll { yes_percent: found as u64, advises: false })
    }

    fn right_answers(&self) -> Vec<(u32, bool)> {
        if self.status().settled { self.tries.clone() } else { Vec::new() }
    }

    /// A draw is nobody's win in a record, but at a table that gives points it is everyone's who has most pairs.
    fn victors(&self, _: &[Event]) -> Vec<Participant> {
        let present =
            || self.players.iter().copied().filter(|seat| self.status().settled && !self.absent.contains(seat));
        let most = present().map(|seat| self.pairs_of(seat)).max();
        present().filter(|&seat| Some(self.pairs_of(seat)) == most).map(Participant::Seat).collect()
    }
}

/// `2 3`, `2,3`, `2-3` or `23`.
fn typed_cell(text: &str) -> Option<Cell> {
    let text = text.trim().trim_matches(['(', ')']);
    let separates = |c: char| c.is_whitespace() || ",;.-x".contains(c);
    let (row, column) = match text.split_once(separates) {
        Some((row, column)) if !row.is_empty() => (row, column.trim_start_matches(separates)),
        _ => text.split_at_checked(1).filter(|_| text.len() == 2)?,
    };
    Some(Cell { row: typed_number(row)?, column: typed_number(column)? })
}
