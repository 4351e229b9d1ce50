//! Dealing a round, and putting it away.

use std::collections::BTreeSet;
use std::time::UNIX_EPOCH;

use games::{Chance, Seat, Terms};

use super::State;
use crate::table::change::Change;
use crate::table::round::{RoundState, StoredRound};
use crate::token::{fresh_secret, fresh_stream};
use crate::{Cast, Decision, Guest, Label, Pace, PartId, PartState, Plan, Problem, Result, Standing};

impl State {
    pub fn start_next(&mut self, seen: Option<Decision>, part: Option<PartId>, cast: Cast, phrase: &str) -> Result<()> {
        if seen.is_some_and(|seen| seen.round != self.rounds_dealt) {
            return Err(Problem::Stale);
        }
        let (programme, phrase) = (&self.settings.programme, Label::new(phrase)?);
        let (coming, plan) = programme.coming().zip(programme.next().cloned()).ok_or(Problem::NothingPlanned)?;
        if part.is_some_and(|part| part != coming.part) {
            return Err(Problem::Stale);
        }
        if let (Cast::Knockout, Some(qualifier)) = (&cast, plan.options.qualifier()) {
            return self.deal(Plan::new(qualifier), coming.ordinal, self.roster.sides().collect(), phrase);
        }
        let entrants = self.cast(cast, &plan)?;
        self.deal_with_pool(plan, coming.ordinal, entrants, phrase)?;
        self.settings_mut().programme.begin();
        Ok(())
    }

    pub(super) fn cast(&self, cast: Cast, plan: &Plan) -> Result<Vec<Seat>> {
        let mut sides: Vec<Seat> = self.roster.sides().collect();
        Ok(match (cast, plan.options.most_players()) {
            (Cast::Chosen(chosen), _) => {
                let chosen: BTreeSet<Seat> = chosen.into_iter().map(|seat| self.roster.side(seat)).collect();
                sides.into_iter().filter(|side| chosen.contains(side)).collect()
            }
            (Cast::Lot, Some(most)) => fresh_stream().draw(&mut sides, most).to_vec(),
            (Cast::Trailing, Some(most)) if sides.len() > most => {
                fresh_stream().shuffle(&mut sides);
                sides.sort_by_key(|&side| self.rank_of(side).map_or(0, |rank| rank.points));
                sides[..most].to_vec()
            }
            (Cast::Everyone, Some(1)) if sides.len() > 1 => vec![self.qualified().ok_or(Problem::ChooseContestant)?],
            _ => sides,
        })
    }

    /// The caller's table has one round, which repeats, and that is how it remembers the last choice. A round in which
    /// nothing has happened yet gives way.
    pub fn start_calling(&mut self, plan: Plan) -> Result<()> {
        plan.check()?;
        match &self.round {
            Some(round) if round.events == 0 => self.abandon(None)?,
            Some(round) if !round.game.status().settled => return Err(Problem::RoundUnfinished),
            _ => {}
        }
        self.settings_mut().programme.replace(vec![plan], 0)?;
        self.start_next(None, None, Cast::Everyone, "")
    }

    pub fn go_on_calling(&mut self, plan: Plan) -> Result<()> {
        plan.check()?;
        let round = self.round.as_mut().ok_or(Problem::NoRound)?;
        if plan.options != round.options || plan.presentation.deck != round.presentation.deck {
            return Err(Problem::RoundHasBegun);
        }
        round.presentation = plan.presentation.clone();
        self.changes.push(Change::Presented { round: round.number, presentation: Box::new(plan.presentation.clone()) });
        self.set_pace(plan.pace)?;
        self.settings_mut().programme.replace(vec![plan], 0)
    }

    pub(super) fn set_pace(&mut self, pace: Pace) -> Result<()> {
        pace.check()?;
        self.settings_mut().pace = pace;
        self.transient.paused &= pace != Pace::Manual;
        Ok(())
    }

    /// A classic table keeps one seat for each player or name that has ever played at it.
    pub fn start_classic(&mut self, plan: Plan, guests: Vec<Guest>, phrase: Label) -> Result<()> {
        plan.check()?;
        let mut new_seats = (self.roster.next_seat().0..).map(Seat);
        let known = |guest: &Guest| match guest.player {
            Some(_) => self.roster.with_player(guest.player),
            None => self.roster.with_name(&guest.name),
        };
        let seats: Vec<Seat> = guests.iter().filter_map(|guest| known(guest).or_else(|| new_seats.next())).collect();
        let by_turns = plan.options.most_players() == Some(1) && seats.len() > 1;
        self.deal(plan, self.rounds_dealt + 1, if by_turns { seats[..1].to_vec() } else { seats.clone() }, phrase)?;
        let (line_up, scored_from) = if by_turns { (seats.clone(), self.rounds_dealt) } else { (Vec::new(), 0) };
        let settings = self.settings_mut();
        (settings.line_up, settings.scored_from) = (line_up, scored_from);
        for (seat, guest) in seats.into_iter().zip(guests) {
            let occupant = guest.into_occupant(Standing::Seated, None);
            if seat == self.roster.next_seat() {
                self.roster.add(occupant);
            } else {
                self.roster.change(seat, |known| *known = occupant)?;
            }
        }
        Ok(())
    }

    pub(super) fn deal(&mut self, plan: Plan, ordinal: u32, entrants: Vec<Seat>, phrase: Label) -> Result<()> {
        if self.has_unfinished_round() {
            return Err(Problem::RoundUnfinished);
        }
        let terms = Terms { options: plan.options, entrants };
        let (text, secret) = (serde_json::to_string(&terms)?, self.settings.next_secret.clone());
        let setup = terms.deal(&Chance::new(&secret, &phrase, &text))?;
        let number = self.rounds_dealt + 1;
        let stored = StoredRound {
            number,
            ordinal,
            started: UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            secret,
            phrase,
            presentation: plan.presentation,
            terms: text,
            setup,
            events: Vec::new(),
        };
        let round = stored.replay()?;
        self.put_round_away();
        self.round = Some(round);
        self.rounds_dealt = number;
        self.changes.push(Change::Dealt(Box::new(stored)));
        self.settings_mut().next_secret = fresh_secret();
        self.settings_mut().pace = plan.pace;
        self.transient.problem = None;
        Ok(())
    }

    pub fn leave(&mut self, seen: Option<Decision>) -> Result<()> {
        self.require_current(seen, true)?;
        self.put_round_away();
        Ok(())
    }

    /// A round that has given a prize does not come again, or it would give it twice.
    pub fn abandon(&mut self, seen: Option<Decision>) -> Result<()> {
        self.require_current(seen, true)?;
        let unwon =
            self.round.as_ref().filter(|round| !round.game.status().settled && round.winners().next().is_none());
        if let Some(ordinal) = unwon.map(|round| round.ordinal) {
            self.settings_mut().programme.give_back(ordinal);
        }
        self.leave(seen)
    }

    pub fn put_round_away(&mut self) {
        let round = self.round.take();
        let settled = round.as_ref().is_some_and(|round| round.game.status().settled);
        self.settings_mut().programme.end(if settled { PartState::Played } else { PartState::Abandoned });
        if let Some(round) = round {
            let state = if settled { RoundState::Finished } else { RoundState::Abandoned };
            self.changes.push(Change::RoundState { round: round.number, state });
        }
        self.transient.paused = false;
    }

    /// Whom the round on screen has chosen to play the next one.
    fn qualified(&self) -> Option<Seat> {
        self.round.as_ref()?.game.qualified().filter(|&seat| self.roster.is_seated(seat))
    }
}
