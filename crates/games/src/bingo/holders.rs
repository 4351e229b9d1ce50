//! Whose each card is, and whether they can still win with it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Bingo;
use crate::{Participant, Seat};

impl Bingo {
    pub(super) fn holder(&self, card: usize) -> Option<Participant> {
        match card.checked_sub(self.dealt()) {
            _ if card >= self.cards.len() => Some(Participant::Outside((card - self.cards.len() + 1) as u32)),
            Some(index) => self.options.paper.get(index).map(|&(number, _)| Participant::Paper(number)),
            None => Some(Participant::Seat(self.entrants[card / usize::from(self.options.cards_each)])),
        }
    }

    /// The person behind a holder. Someone with several printed cards goes by the first of them.
    pub(super) fn owner(&self, holder: Participant) -> Participant {
        let (Participant::Paper(number), same) = (holder, &self.same_holder) else { return holder };
        same.binary_search_by_key(&number, |&(card, _)| card).map_or(holder, |found| Participant::Paper(same[found].1))
    }

    /// In order, and one for each owner: the holder of their first among `cards`, which ascend.
    pub(super) fn holders(&self, cards: impl Iterator<Item = usize>) -> Vec<Participant> {
        let mut by_owner = BTreeMap::new();
        for holder in cards.filter_map(|card| self.holder(card)) {
            by_owner.entry(self.owner(holder)).or_insert(holder);
        }
        let mut holders: Vec<Participant> = by_owner.into_values().collect();
        holders.sort_unstable();
        holders
    }

    pub(super) fn cards_of(&self, seat: Seat) -> Option<Range<usize>> {
        let found = self.by_seat.binary_search_by_key(&seat, |&place| self.entrants[place]).ok()?;
        let (place, each) = (self.by_seat[found], usize::from(self.options.cards_each));
        Some(place * each..(place + 1) * each)
    }

    pub(super) fn paper_card(&self, number: u32) -> Option<usize> {
        let index = self.options.paper.binary_search_by_key(&number, |&(number, _)| number).ok()?;
        Some(self.dealt() + index)
    }

    /// Those that are in play, in the order given.
    pub(super) fn paper_cards(&self, numbers: &[u32]) -> Vec<usize> {
        numbers.iter().filter_map(|&number| self.paper_card(number)).collect()
    }

    pub(super) fn held_by(&self, holder: Participant) -> Range<usize> {
        let cards = match holder {
            Participant::Seat(seat) => self.cards_of(seat),
            Participant::Paper(number) => self.paper_card(number).map(|card| card..card + 1),
            Participant::Outside(number) => {
                Some(self.cards.len() + number as usize).map(|end| end.saturating_sub(1)..end)
            }
            Participant::Ticket(_) => None,
        };
        cards.unwrap_or_default()
    }

    /// A seat shows all its cards at once.
    pub(super) fn shown_with(&self, card: usize) -> Range<usize> {
        self.holder(card).map(|holder| self.held_by(holder)).unwrap_or_default()
    }

    /// How many of the cards are on screens.
    pub(super) fn dealt(&self) -> usize {
        self.cards.len() - self.options.paper.len()
    }

    pub(super) fn is_voided(&self, holder: Participant) -> bool {
        self.mistaken.contains(&holder) || self.contests.iter().any(|contest| contest.voided.contains(&holder))
    }

    /// The tally knows this of every card but the outside ones.
    pub(super) fn is_out(&self, card: usize) -> bool {
        match self.holder(card) {
            Some(holder @ Participant::Outside(_)) => self.is_voided(holder),
            _ => self.tally.is_out(card),
        }
    }

    /// What the seat has won already stays won.
    pub(super) fn mark_absence(&mut self, seat: Seat, absent: bool) {
        _ = if absent { self.absent.insert(seat) } else { self.absent.remove(&seat) };
        let holder = Participant::Seat(seat);
        for card in self.held_by(holder) {
            self.tally.set_out(card, absent || self.is_voided(holder));
            self.claims.remove(&card);
        }
    }
}
