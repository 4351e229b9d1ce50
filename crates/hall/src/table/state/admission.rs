//! Who gets a seat, and who loses it.

use games::Seat;

use super::State;
use crate::table::kind::TableKind;
use crate::{Door, Guest, MAX_SEATS, Name, Problem, Result, Standing, Token};

impl State {
    /// For someone with no card's key.
    pub fn join(&mut self, token: &Token, guest: Guest) -> Result<Seat> {
        let known = self.roster.with_player(guest.player).or(self.roster.with_token(&token.digest()));
        if self.settings.door.keys_only && known.is_none_or(|seat| self.require_present(seat).is_err()) {
            return Err(Problem::KeyNeeded);
        }
        self.seat_guest(token, guest)
    }

    /// A device that has a seat gets the same one, and a registered player's seat follows them to a new device.
    pub(super) fn seat_guest(&mut self, token: &Token, guest: Guest) -> Result<Seat> {
        self.require_open()?;
        if self.kind() != TableKind::Free {
            return Err(Problem::NoSuchTable);
        }
        let digest = token.digest();
        let (by_player, by_token) = (self.roster.with_player(guest.player), self.roster.with_token(&digest));
        if [by_player, by_token].into_iter().flatten().any(|seat| self.standing(seat) == Some(Standing::Banned)) {
            return Err(Problem::Banned);
        }
        let known = by_player.or(by_token);
        if let Some(seat) = known.filter(|&seat| self.standing(seat).is_some_and(Standing::is_present)) {
            return self.give(seat, digest).map(|()| seat);
        }
        self.require_place(&guest.name)?;
        // Under another name it is someone else, and what the seat has won keeps the name that won it.
        let has_name =
            |&seat: &Seat| self.roster.get(seat).is_some_and(|it| Name::key_of(&it.name) == guest.name.key());
        let own = by_player.or(by_token.filter(has_name));
        let newcomer = guest.into_occupant(self.settings.door.newcomers_standing(), None);
        let seat = match own {
            Some(seat) => self.roster.change(seat, |occupant| *occupant = newcomer).map(|()| seat)?,
            None => self.roster.add(newcomer),
        };
        self.tell_round_of(seat);
        self.give(seat, digest).map(|()| seat)
    }

    pub fn may_register(&self, name: &Name) -> Result<()> {
        if self.settings.door.registration { self.require_place(name) } else { Err(Problem::RegistrationClosed) }
    }

    fn require_place(&self, name: &Name) -> Result<()> {
        if self.settings.door.locked || !self.settings.door.phones {
            return Err(Problem::TableLocked);
        }
        self.require_room(self.settings.door.seats, 1)?;
        // To say that the name is the trouble would be to say how to get round the ban.
        self.roster.require_free(name, None).map_err(|problem| match problem {
            Problem::NameBanned { .. } => Problem::Banned,
            other => other,
        })
    }

    pub fn add(&mut self, name: &str) -> Result<()> {
        let name = Name::new(name)?;
        self.require_room(MAX_SEATS, 1)?;
        self.roster.require_free(&name, None)?;
        self.roster.add(Guest::named(name).into_occupant(Standing::Seated, None));
        Ok(())
    }

    pub fn approve(&mut self, seat: Seat) -> Result<()> {
        self.require_present(seat)?;
        self.set_standing(seat, Standing::Seated)
    }

    pub fn rename(&mut self, seat: Seat, name: &str) -> Result<()> {
        let name = Name::new(name)?;
        self.require_present(seat)?;
        self.roster.require_free(&name, Some(seat))?;
        self.roster.change(seat, |occupant| occupant.name = name.to_string())
    }

    pub fn dismiss(&mut self, seat: Seat, standing: Standing) -> Result<()> {
        self.require_present(seat)?;
        self.round.as_mut().and_then(|round| round.votes.remove(&seat));
        if standing == Standing::Banned {
            self.demote(seat);
        }
        self.set_standing(seat, if self.roster.is_team(seat) { Standing::Removed } else { standing })?;
        self.leave_team(seat)
    }

    /// Undoes a ban: the seat comes back with its name, its device, its cards and its score.
    pub fn readmit(&mut self, seat: Seat) -> Result<()> {
        if self.standing(seat) != Some(Standing::Banned) {
            return Err(Problem::Stale);
        }
        self.require_room(MAX_SEATS, 1)?;
        self.set_standing(seat, Standing::Seated)
    }

    pub(super) fn set_standing(&mut self, seat: Seat, standing: Standing) -> Result<()> {
        self.roster.change(seat, |occupant| occupant.standing = standing)?;
        self.tell_round_of(seat);
        Ok(())
    }

    pub fn set_door(&mut self, door: Door) -> Result<()> {
        if !(1..=MAX_SEATS).contains(&door.seats) {
            return Err(Problem::SeatLimit { max: MAX_SEATS });
        }
        self.settings_mut().door = door;
        Ok(())
    }

    pub(super) fn standing(&self, seat: Seat) -> Option<Standing> {
        self.roster.get(seat).map(|occupant| occupant.standing)
    }

    pub(super) fn require_present(&self, seat: Seat) -> Result<()> {
        self.standing(seat).filter(|standing| standing.is_present()).map(drop).ok_or(Problem::NoSuchSeat)
    }

    pub fn require_room(&self, max: usize, newcomers: usize) -> Result<()> {
        let present = self.roster.count_seated() + self.roster.count_waiting();
        if present + newcomers <= max { Ok(()) } else { Err(Problem::TableFull { max }) }
    }
}
