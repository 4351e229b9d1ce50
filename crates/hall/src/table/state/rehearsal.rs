//! "Ensayar": the programme on the real screens, with its rounds forgotten afterwards.

use super::State;
use crate::table::change::Change;
use crate::table::settings::Rehearsal;
use crate::{Problem, Result};

impl State {
    /// What the host changes meanwhile stays changed: the programme, the people and the register.
    pub fn rehearse(&mut self, on: bool) -> Result<()> {
        match (on, self.settings.rehearsal.clone()) {
            (true, None) if self.has_unfinished_round() => {
                return Err(Problem::RoundUnfinished);
            }
            (true, None) => {
                self.put_round_away();
                let rehearsal =
                    Rehearsal { first_round: self.rounds_dealt + 1, progress: self.settings.programme.progress() };
                self.settings_mut().rehearsal = Some(rehearsal);
            }
            (false, Some(Rehearsal { first_round, progress })) => {
                self.put_round_away();
                let spent = self.rounds_dealt;
                let settings = self.settings_mut();
                settings.programme.go_back_to(&progress);
                (settings.rehearsal, settings.rounds_spent) = (None, spent);
                self.changes.push(Change::Forgotten { first_round });
            }
            _ => {}
        }
        Ok(())
    }
}
