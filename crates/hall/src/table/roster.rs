//! The seats at a table and who is in them.

use std::collections::{BTreeSet, HashMap};

use games::{Seat, Skill};
use serde::{Deserialize, Serialize};

use crate::text::TILDE;
use crate::{Name, PlayerId, Problem, Result, SignedIn};

pub const MAX_SEATS: usize = 20_000;

/// Someone asking for a seat.
#[derive(Clone, Debug)]
pub struct Guest {
    pub(crate) name: Name,
    pub(super) player: Option<PlayerId>,
    computer: Option<Skill>,
}

/// Whom a table lets in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Door {
    pub seats: usize,
    pub locked: bool,
    /// A name waits for the host before any screen shows it.
    pub approval: bool,
    /// Guests may register from their phones.
    pub registration: bool,
    /// If not, nobody new gets in, and no screen shows the way.
    pub phones: bool,
    /// Nobody new gets in without the key of a printed card.
    pub keys_only: bool,
}

/// One of the door's settings, so that two people who change it at once do not undo each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DoorChange {
    Seats(usize),
    Locked(bool),
    Approval(bool),
    Registration(bool),
    Phones(bool),
    KeysOnly(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Waiting,
    Seated,
    /// May join again.
    Removed,
    /// Neither the device nor the name may join again, until the host readmits them.
    Banned,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Occupant {
    pub name: String,
    pub standing: Standing,
    pub player: Option<PlayerId>,
    pub token_digest: Option<String>,
    pub computer: Option<Skill>,
    /// The seat of the team that it plays in. A team's own seat names itself.
    pub team: Option<Seat>,
}

/// Seats are never reused or renumbered, since stored rounds name them.
#[derive(Default)]
pub(crate) struct Roster {
    occupants: Vec<Occupant>,
    by_name: HashMap<String, Seat>,
    by_token: HashMap<String, Seat>,
    by_player: HashMap<PlayerId, Seat>,
    seated: usize,
    waiting: BTreeSet<Seat>,
    banned: BTreeSet<Seat>,
    teams: BTreeSet<Seat>,
    computers: usize,
    unsaved: BTreeSet<Seat>,
}

impl Guest {
    pub fn named(name: Name) -> Self {
        Self { name, player: None, computer: None }
    }

    pub(crate) fn computer(name: Name, skill: Skill) -> Self {
        Self { computer: Some(skill), ..Self::named(name) }
    }

    pub fn registered(player: &SignedIn) -> Result<Self> {
        Ok(Self { player: Some(player.id), ..Self::named(Name::new(&player.name)?) })
    }

    pub(super) fn into_occupant(self, standing: Standing, token_digest: Option<String>) -> Occupant {
        let Self { name, player, computer } = self;
        Occupant { name: name.to_string(), standing, player, token_digest, computer, team: None }
    }
}

impl Default for Door {
    fn default() -> Self {
        Self { seats: MAX_SEATS, locked: false, approval: false, registration: false, phones: true, keys_only: false }
    }
}

impl Door {
    pub(super) fn changed(self, change: DoorChange) -> Self {
        match change {
            DoorChange::Seats(seats) => Self { seats, ..self },
            DoorChange::Locked(locked) => Self { locked, ..self },
            DoorChange::Approval(approval) => Self { approval, ..self },
            DoorChange::Registration(registration) => Self { registration, ..self },
            DoorChange::Phones(phones) => Self { phones, ..self },
            DoorChange::KeysOnly(keys_only) => Self { keys_only, ..self },
        }
    }

    pub(super) fn newcomers_standing(self) -> Standing {
        if self.approval { Standing::Waiting } else { Standing::Seated }
    }
}

impl Standing {
    pub fn is_present(self) -> bool {
        matches!(self, Self::Waiting | Self::Seated)
    }
}

impl Roster {
    /// From stored seats, in order.
    pub fn new(occupants: Vec<Occupant>) -> Self {
        let mut roster = Self::default();
        for occupant in occupants {
            roster.add(occupant);
        }
        roster.unsaved.clear();
        roster
    }

    pub fn get(&self, seat: Seat) -> Option<&Occupant> {
        self.occupants.get((seat.0 as usize).checked_sub(1)?)
    }

    fn iter(&self) -> impl DoubleEndedIterator<Item = (Seat, &Occupant)> {
        self.occupants.iter().enumerate().map(|(index, occupant)| (Seat(index as u32 + 1), occupant))
    }

    pub fn seated(&self) -> impl DoubleEndedIterator<Item = (Seat, &Occupant)> {
        self.iter().filter(|(_, occupant)| occupant.standing == Standing::Seated)
    }

    /// The seated who are not teams.
    pub fn people(&self) -> impl DoubleEndedIterator<Item = (Seat, &Occupant)> {
        self.seated().filter(|&(seat, occupant)| occupant.team != Some(seat))
    }

    /// Those who play and score: the teams, and whoever is in none.
    pub fn sides(&self) -> impl Iterator<Item = Seat> {
        self.seated().map(|(seat, _)| seat).filter(|&seat| self.side(seat) == seat)
    }

    /// The seat that this one plays as.
    pub fn side(&self, seat: Seat) -> Seat {
        self.get(seat).and_then(|occupant| occupant.team).unwrap_or(seat)
    }

    pub fn is_team(&self, seat: Seat) -> bool {
        self.get(seat).is_some_and(|occupant| occupant.team == Some(seat))
    }

    /// Seated or not.
    pub fn teams(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.teams.iter().filter_map(|&seat| Some((seat, self.get(seat)?)))
    }

    pub fn members(&self, team: Seat) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.people().filter(move |(_, occupant)| occupant.team == Some(team))
    }

    /// In the order that the host's list has them: those waiting, the seated, and then the banned.
    pub fn listed(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        let occupied = |&seat: &Seat| Some((seat, self.get(seat)?));
        self.waiting.iter().filter_map(occupied).chain(self.seated()).chain(self.banned.iter().filter_map(occupied))
    }

    /// Those of them whose name contains `text`. One whose whole name it is comes first, so that anyone can be found.
    pub fn find(&self, text: &str) -> Vec<(Seat, &Occupant)> {
        let key = Name::key_of(text);
        // Not every keyboard has an ñ.
        let named =
            self.by_name.iter().filter(|(name, _)| name.contains(&key) || name.replace(TILDE, "").contains(&key));
        let found: BTreeSet<(bool, Seat)> = named.map(|(name, &seat)| (*name != key, seat)).collect();
        found.into_iter().filter_map(|(_, seat)| Some((seat, self.get(seat)?))).collect()
    }

    pub fn is_seated(&self, seat: Seat) -> bool {
        self.get(seat).is_some_and(|occupant| occupant.standing == Standing::Seated)
    }

    /// Seated, with neither a phone nor a computer to play for them.
    pub fn needs_help(&self, seat: Seat) -> bool {
        let is_alone = |it: &Occupant| it.token_digest.is_none() && it.computer.is_none();
        let has_phones = self.is_team(seat) && !self.members(seat).all(|(_, member)| is_alone(member));
        self.is_seated(seat) && self.get(seat).is_some_and(is_alone) && !has_phones
    }

    pub fn skill(&self, seat: Seat) -> Option<Skill> {
        self.get(seat)?.computer
    }

    pub fn has_computers(&self) -> bool {
        self.computers > 0
    }

    pub fn count_seated(&self) -> usize {
        self.seated
    }

    pub fn count_phones(&self) -> usize {
        self.by_token.len()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn count_waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn with_name(&self, name: &Name) -> Option<Seat> {
        self.by_name.get(&name.key()).copied()
    }

    pub fn with_token(&self, digest: &str) -> Option<Seat> {
        self.by_token.get(digest).copied()
    }

    pub fn with_player(&self, player: Option<PlayerId>) -> Option<Seat> {
        self.by_player.get(&player?).copied()
    }

    pub fn require_free(&self, name: &Name, except: Option<Seat>) -> Result<()> {
        match self.with_name(name) {
            Some(seat) if self.banned.contains(&seat) => Err(Problem::NameBanned { name: name.to_string() }),
            Some(seat) if Some(seat) != except => Err(Problem::NameRepeated { name: name.to_string() }),
            _ => Ok(()),
        }
    }

    /// The seat that the next newcomer gets.
    pub fn next_seat(&self) -> Seat {
        Seat(self.occupants.len() as u32 + 1)
    }

    pub fn add(&mut self, occupant: Occupant) -> Seat {
        let seat = self.next_seat();
        self.index(seat, &occupant);
        self.occupants.push(occupant);
        seat
    }

    pub fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Occupant)) -> Result<()> {
        let mut occupant = self.get(seat).ok_or(Problem::NoSuchSeat)?.clone();
        self.unindex(seat, &occupant);
        change(&mut occupant);
        self.index(seat, &occupant);
        self.occupants[seat.0 as usize - 1] = occupant;
        Ok(())
    }

    pub fn take_unsaved(&mut self) -> Vec<(Seat, Occupant)> {
        let unsaved = std::mem::take(&mut self.unsaved);
        unsaved.into_iter().filter_map(|seat| Some((seat, self.get(seat)?.clone()))).collect()
    }

    fn index(&mut self, seat: Seat, occupant: &Occupant) {
        if occupant.standing != Standing::Removed {
            self.by_name.insert(Name::key_of(&occupant.name), seat);
        }
        self.by_token.extend(occupant.token_digest.clone().map(|digest| (digest, seat)));
        self.by_player.extend(occupant.player.map(|player| (player, seat)));
        match occupant.standing {
            _ if occupant.team == Some(seat) => self.teams.extend([seat]),
            Standing::Seated => self.seated += 1,
            Standing::Waiting => self.waiting.extend([seat]),
            Standing::Banned => self.banned.extend([seat]),
            Standing::Removed => {}
        }
        self.computers += usize::from(occupant.computer.is_some());
        self.unsaved.insert(seat);
    }

    fn unindex(&mut self, seat: Seat, occupant: &Occupant) {
        let key = Name::key_of(&occupant.name);
        if self.by_name.get(&key) == Some(&seat) {
            self.by_name.remove(&key);
        }
        occupant.token_digest.as_ref().and_then(|digest| self.by_token.remove(digest));
        occupant.player.and_then(|player| self.by_player.remove(&player));
        self.computers -= usize::from(occupant.computer.is_some());
        self.seated -= usize::from(occupant.standing == Standing::Seated && occupant.team != Some(seat));
        self.waiting.remove(&seat);
        self.banned.remove(&seat);
    }
}
