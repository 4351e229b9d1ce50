//! Which phones have taken which printed cards, by their keys.

use std::collections::{HashMap, HashSet};

use games::Seat;

#[derive(Default)]
pub(crate) struct HeldCards {
    hands: HashMap<Seat, Vec<u32>>,
    seats: HashMap<u32, Seat>,
    /// What the host has taken from whom.
    freed: HashSet<(Seat, u32)>,
}

impl HeldCards {
    /// As many as a phone has room for.
    pub const MOST: usize = 6;

    /// In the order in which they were taken.
    pub fn of(&self, seat: Seat) -> &[u32] {
        self.hands.get(&seat).map_or(&[], Vec::as_slice)
    }

    pub fn seat_with(&self, card: u32) -> Option<Seat> {
        self.seats.get(&card).copied()
    }

    pub fn was_taken_from(&self, seat: Seat, card: u32) -> bool {
        self.freed.contains(&(seat, card))
    }

    pub fn give(&mut self, seat: Seat, card: u32) {
        self.hands.entry(seat).or_default().push(card);
        self.seats.insert(card, seat);
    }

    pub fn take_from(&mut self, seat: Seat, card: u32) {
        self.hands.entry(seat).or_default().retain(|&held| held != card);
        self.seats.retain(|&held, &mut holder| (holder, held) != (seat, card));
        self.freed.insert((seat, card));
    }
}
