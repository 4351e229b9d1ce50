//! Teams. A team has a seat of its own, and its members play as that seat, so it gets one hand, one turn and one vote
//! however many they are.

use games::Seat;

use super::State;
use crate::{Guest, MAX_SEATS, Name, Problem, Result, Role, Standing};

impl State {
    pub fn join_team(&mut self, role: Role, seat: Seat, name: &str) -> Result<()> {
        if !self.roster.is_seated(seat) || self.roster.is_team(seat) {
            return Err(Problem::NoSuchSeat);
        }
        if !self.settings.evening || self.roster.skill(seat).is_some() {
            return Err(Problem::NoTeams);
        }
        let side = self.roster.side(seat);
        if self.round.as_ref().is_some_and(|round| round.entrants.contains(&side)) {
            return Err(Problem::TeamsFixed);
        }
        let team = if name.trim().is_empty() { None } else { Some(self.team_named(role, Name::new(name)?)?) };
        self.roster.change(seat, |occupant| occupant.team = team)?;
        self.disband_empty_teams();
        Ok(())
    }

    /// A team that was left empty comes back with its points.
    fn team_named(&mut self, role: Role, name: Name) -> Result<Seat> {
        if let Some(team) = self.roster.with_name(&name).filter(|&seat| self.roster.is_team(seat)) {
            return Ok(team);
        }
        // A guest could otherwise put words on the TV that the host has not seen.
        if (self.settings.door.approval && !role.runs_table()) || self.roster.teams().count() >= MAX_SEATS {
            return Err(Problem::TeamByHost);
        }
        self.roster.require_free(&name, None)?;
        let former = self.roster.teams().find(|(_, team)| Name::key_of(&team.name) == name.key()).map(|(seat, _)| seat);
        let seat = former.unwrap_or(self.roster.next_seat());
        let mut team = Guest::named(name).into_occupant(Standing::Seated, None);
        team.team = Some(seat);
        match former {
            Some(seat) => self.roster.change(seat, |former| *former = team)?,
            None => _ = self.roster.add(team),
        }
        self.tell_round_of(seat);
        Ok(seat)
    }

    /// For a seat that is put out. If it is a team's, its members go on alone.
    pub(super) fn leave_team(&mut self, seat: Seat) -> Result<()> {
        let is_team = self.roster.is_team(seat);
        let leaving = if is_team { self.roster.members(seat).map(|(member, _)| member).collect() } else { vec![seat] };
        leaving.into_iter().try_for_each(|member| self.roster.change(member, |occupant| occupant.team = None))?;
        self.disband_empty_teams();
        Ok(())
    }

    pub fn disband_empty_teams(&mut self) {
        let is_empty = |&team: &Seat| self.roster.is_seated(team) && self.roster.members(team).next().is_none();
        for team in self.roster.teams().map(|(team, _)| team).filter(is_empty).collect::<Vec<_>>() {
            _ = self.set_standing(team, Standing::Removed);
        }
    }
}
