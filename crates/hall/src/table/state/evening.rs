//! An evening: a table whose rounds give points, and whose programme ends on a podium.

use games::{Participant, Seat};

use super::State;
use crate::table::change::Change;
use crate::table::settings::Scored;
use crate::{Decision, EveningView, Problem, Rank, Result, ScreenSeat};

/// As many as a TV has room for, of ranks, of cards and of teams.
const SHOWN: usize = 20;

impl State {
    pub fn finish(&mut self, seen: Option<Decision>) -> Result<()> {
        self.require_between_rounds(seen)?;
        self.settings_mut().programme.skip_the_rest();
        Ok(())
    }

    pub(super) fn rewind_evening(&mut self, seen: Option<Decision>) -> Result<()> {
        self.require_between_rounds(seen)?;
        if self.settings.programme.next().is_some() {
            return Err(Problem::Stale);
        }
        let rounds = self.settings.scored_from..self.rounds_dealt + 1;
        let scorers: Vec<Option<Seat>> =
            self.scores.ranks.iter().filter(|rank| rank.points > 0).map(|rank| rank.seat).collect();
        let settings = self.settings_mut();
        settings.programme.rewind();
        settings.scored_from = rounds.end;
        if !scorers.is_empty() {
            settings.scored_before.push(Scored { rounds, sides: scorers.into_iter().flatten().collect() });
        }
        Ok(())
    }

    /// Notes what the round on screen has given so far, in place of whatever it had given before.
    pub(super) fn note_points(&mut self) {
        let Some(round) = self.round.as_ref().filter(|_| self.settings.evening) else { return };
        let seat = |victor| if let Participant::Seat(seat) = victor { Some(seat) } else { None };
        let victors = round.game.victors().into_iter().filter_map(seat).collect();
        self.changes.push(Change::Points { round: round.number, victors, right_answers: round.game.right_answers() });
    }

    pub(super) fn rank_of(&self, side: Seat) -> Option<&Rank> {
        self.scores.ranks.get(*self.scores.places.get(&side)?)
    }

    pub(super) fn team_names(&self) -> Vec<String> {
        let seated = self.roster.teams().filter(|&(team, _)| self.roster.is_seated(team));
        seated.take(SHOWN).map(|(_, team)| team.name.clone()).collect()
    }

    pub(super) fn evening_view(&self) -> Option<EveningView> {
        let on_screen = |seat| {
            let round = self.round.as_ref()?;
            let (plays, vote) = (round.entrants.contains(&seat), round.votes.get(&seat).copied());
            Some(ScreenSeat { seat, plays, game: round.game.private(seat), vote })
        };
        self.settings.evening.then(|| EveningView {
            ranks: self.scores.ranks.iter().take(SHOWN).cloned().collect(),
            ranked: self.scores.ranks.len(),
            first_phone: (self.roster.people().find(|(_, person)| person.token_digest.is_some()))
                .map(|(seat, _)| (seat, self.has_remote(seat))),
            on_screen: self
                .roster
                .sides()
                .filter(|&side| self.roster.needs_help(side))
                .take(SHOWN)
                .filter_map(on_screen)
                .collect(),
        })
    }

    fn require_between_rounds(&self, seen: Option<Decision>) -> Result<()> {
        match seen {
            _ if self.round.is_some() => Err(Problem::RoundUnfinished),
            Some(seen) if seen.round != self.rounds_dealt => Err(Problem::Stale),
            _ => Ok(()),
        }
    }
}
