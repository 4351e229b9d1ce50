//! "Otra vez".

use games::{Refusal, Seat};

use super::State;
use crate::table::kind::TableKind;
use crate::{Cast, Decision, Label, Plan, Problem, Result};

impl State {
    pub fn again(&mut self, seen: Option<Decision>) -> Result<()> {
        if self.round.is_none() && self.settings.evening {
            return self.rewind_evening(seen);
        }
        self.require_current(seen, true)?;
        let round = self.round.as_ref().ok_or(Problem::NoRound)?;
        round.game.results().ok_or(Refusal::NotNow)?;
        let (options, presentation, entrants) =
            (round.options.clone(), round.presentation.clone(), round.entrants.clone());
        let plan = Plan { presentation, pace: self.settings.pace, ..Plan::new(options) };
        match self.kind() {
            TableKind::Classic => self.again_at_classic_table(plan, entrants),
            TableKind::Caller => self.abandon(seen).and_then(|()| self.start_calling(plan)),
            TableKind::Free => self.encore(plan, entrants),
        }
    }

    /// Where several play a game for one, it is the next one's turn, and after the last they all start from nothing.
    fn again_at_classic_table(&mut self, plan: Plan, entrants: Vec<Seat>) -> Result<()> {
        let line_up = &self.settings.line_up;
        let place = line_up.iter().position(|seat| entrants.contains(seat)).map(|place| (place + 1) % line_up.len());
        let entrants = place.map_or(entrants, |place| vec![line_up[place]]);
        if !entrants.iter().all(|&seat| self.roster.is_seated(seat)) {
            return Err(Problem::NoSuchPlayer);
        }
        self.deal(plan, self.rounds_dealt + 1, entrants, Label::default())?;
        if place == Some(0) {
            self.settings_mut().scored_from = self.rounds_dealt;
        }
        Ok(())
    }

    /// A game with no turns also takes in whoever has come since. At an evening a turn gives points, so it goes round.
    fn encore(&mut self, plan: Plan, entrants: Vec<Seat>) -> Result<()> {
        let mut programme = self.settings.programme.clone();
        let plan = Plan { without_winners: programme.latest().is_some_and(|last| last.without_winners), ..plan };
        programme.encore(plan.clone())?;
        let ordinal = programme.coming().ok_or(Problem::NothingPlanned)?.ordinal;
        let cast = match (plan.options.kind().takes_turns(), self.settings.evening) {
            (false, _) => Cast::Everyone,
            (true, true) => Cast::Trailing,
            (true, false) => Cast::Chosen(entrants),
        };
        let cast = self.cast(cast, &plan)?;
        self.deal_with_pool(plan, ordinal, cast, Label::default())?;
        programme.begin();
        self.settings_mut().programme = programme;
        Ok(())
    }
}
