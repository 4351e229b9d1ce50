//! Changing a seat's marks.

use games::{Refusal, Seat};

use super::State;
use crate::table::change::Change;
use crate::{MarksEdit, Problem, Result, Role, Who};

impl State {
    /// It is no move, so it goes through a pause, and after the round is won.
    pub fn mark(&mut self, who: &Who, seat: Seat, edit: &MarksEdit) -> Result<()> {
        let role = self.role(who);
        if role != Role::Seat(seat) && !role.runs_table() {
            return Err(Problem::NotAllowed);
        }
        let seat = self.roster.side(seat);
        let has_paper = self.paper_hand(seat).is_some();
        let round = self.round.as_mut().filter(|round| round.number == edit.round).ok_or(Problem::Stale)?;
        if !has_paper && round.entrants.binary_search(&seat).is_err() {
            return Err(Refusal::NotInRound.into());
        }
        let held = round.marks.entry(seat).or_default();
        let marks = held.edited(edit);
        if std::mem::replace(held, marks) != marks {
            self.changes.push(Change::Marks { round: edit.round, seat, marks });
        }
        Ok(())
    }
}
