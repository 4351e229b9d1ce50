//! Passing moves to the round on screen.

use std::collections::BTreeMap;

use games::{Action, Awaiting, Input, Json, Poll, Refusal, Round, Seat};

use super::State;
use crate::table::change::Change;
use crate::table::round::RoundState;
use crate::{Decision, Problem, Result, Role};

impl State {
    pub fn play(&mut self, role: Role, seat: Option<Seat>, seen: Option<Decision>, action: Action) -> Result<()> {
        let round = self.round.as_ref().ok_or(Problem::NoRound)?;
        let any_step = round.game.outlasts_step(&action);
        self.require_current(seen, any_step)?;
        // What a crowd sends at once was sent in time, even if the table has paused meanwhile.
        if self.transient.paused && round.game.takes_turns() && !role.runs_table() {
            return Err(Problem::Paused);
        }
        if matches!(round.game.status().awaiting, Awaiting::Seat(awaited) if !self.roster.is_seated(awaited)) {
            return Err(Problem::PlayerAbsent);
        }
        if seat.is_none() && self.is_computers_turn() {
            return Err(Refusal::NotYourTurn.into());
        }
        // A round that has its result was not told, and the host may be about to open it again.
        if round.game.status().settled && role.runs_table() {
            self.tell_round_of_absences();
        }
        if let Some((cards, _)) = seat.and_then(|seat| self.paper_hand(seat)) {
            return self.play_on_paper(&Vec::from(cards), action);
        }
        self.feed(seat.map_or(Input::Host(action), |seat| Input::Seat(seat, action)))
    }

    pub fn advance(&mut self, seen: Option<Decision>) -> Result<()> {
        self.require_current(seen, false)?;
        if self.is_computers_turn() {
            self.let_computers_move();
            return Ok(());
        }
        self.feed(Input::Advance)
    }

    pub fn feed(&mut self, input: Input<Action>) -> Result<()> {
        self.change_round(|game| game.play(input))
    }

    /// Tells the round whether a seat is present. It changes nothing if the round knows, or the seat does not play.
    pub fn tell_round_of(&mut self, seat: Seat) {
        let present = self.roster.is_seated(seat);
        if self.round.as_ref().is_some_and(|round| round.entrants.binary_search(&seat).is_ok()) {
            _ = self.change_round(|game| Ok(game.set_present(seat, present)));
        }
    }

    /// Erasing a player takes their seat without the table's knowledge.
    pub fn tell_round_of_absences(&mut self) {
        let entrants = self.round.iter().flat_map(|round| round.entrants.iter().copied());
        for seat in entrants.filter(|&seat| !self.roster.is_seated(seat)).collect::<Vec<_>>() {
            self.tell_round_of(seat);
        }
    }

    /// Results are noted with the events that earn them, so both are committed or neither is.
    pub(super) fn change_round(
        &mut self,
        change: impl FnOnce(&mut dyn Round) -> Result<Vec<Json>, Refusal>,
    ) -> Result<()> {
        let round = self.round.as_mut().ok_or(Problem::NoRound)?;
        let before = round.game.status();
        let events = change(&mut *round.game)?;
        let (number, after, first) = (round.number, round.game.status(), round.events);
        round.events += events.len();
        if !events.is_empty() {
            self.changes.push(Change::Events { round: number, first, events });
        }
        if after.step != before.step {
            round.votes = BTreeMap::new();
            let wins = round.winning_paper();
            if wins != round.paper_wins {
                round.paper_wins.clone_from(&wins);
                self.changes.push(Change::PaperWins { round: number, series: round.presentation.series, wins });
            }
        }
        let awards = round.game.awards();
        if awards != round.awards {
            round.awards.clone_from(&awards);
            self.changes.push(Change::Awards { round: number, awards });
        }
        if after.settled != before.settled {
            let state = if after.settled { RoundState::Settled } else { RoundState::Open };
            self.changes.push(Change::RoundState { round: number, state });
            self.transient.paused &= !after.settled;
        }
        if after.step != before.step {
            self.note_points();
        }
        self.let_computers_vote();
        Ok(())
    }

    /// What the audience is asked now.
    pub fn poll(&self) -> Option<Poll> {
        self.round.as_ref()?.game.poll().filter(|poll| poll.advises || self.settings.evening)
    }

    /// A voter may change their mind for as long as the question stands.
    pub fn vote(&mut self, seat: Seat, seen: Option<Decision>, deal: bool) -> Result<()> {
        self.require_current(seen, false)?;
        self.poll().ok_or(Problem::NoOfferToVote)?;
        let round = self.round.as_mut().ok_or(Problem::NoRound)?;
        if !self.roster.is_seated(seat) || round.entrants.contains(&seat) {
            return Err(Problem::NotAllowed);
        }
        if round.votes.insert(seat, deal) != Some(deal) {
            self.changes.push(Change::Vote { on: round.decision(), seat, deal });
        }
        Ok(())
    }

    pub(super) fn require_current(&self, seen: Option<Decision>, any_step: bool) -> Result<()> {
        let open = self.round.as_ref().ok_or(Problem::NoRound)?.decision();
        match seen {
            Some(seen) if seen.round != open.round || (seen.step != open.step && !any_step) => Err(Problem::Stale),
            _ => Ok(()),
        }
    }
}
