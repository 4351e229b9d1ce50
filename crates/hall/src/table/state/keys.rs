//! Bought cards on phones. Such a phone is dealt nothing: it shows the printed card, and its claim has that card checked.

use games::{Action, Input, Private, Seat};

use super::State;
use crate::table::change::Change;
use crate::table::held_cards::HeldCards;
use crate::{Guest, Problem, Result, SeriesId, Standing, Token};

impl State {
    /// For a key that has been found right. A device with no seat gets one, as `guest`, only if it gets the card.
    pub fn take_card(&mut self, token: &Token, guest: Option<Guest>, series: SeriesId, card: u32) -> Result<Seat> {
        self.require_open()?;
        if self.settings.series != Some(series) || self.paper.as_ref().is_none_or(|paper| card > paper.count) {
            return Err(Problem::WrongKey);
        }
        let own = self.seat_with(&token.digest());
        let other = self.held.seat_with(card).filter(|&seat| Some(seat) != own);
        if other.is_some_and(|seat| self.standing(seat) != Some(Standing::Removed)) {
            return Err(Problem::KeyTaken);
        }
        let seat = match (own, guest) {
            (Some(seat), _) => seat,
            (None, guest) => self.seat_guest(token, guest.ok_or(Problem::NoSuchSeat)?)?,
        };
        match self.held.of(seat) {
            hand if hand.contains(&card) => return Ok(seat),
            _ if self.held.was_taken_from(seat, card) => return Err(Problem::KeyFreed),
            hand if hand.len() >= HeldCards::MOST => return Err(Problem::TooManyKeys { max: HeldCards::MOST }),
            _ => {}
        }
        if other.is_some() {
            self.free_key(card, other)?;
        }
        self.held.give(seat, card);
        self.changes.push(Change::Key { seat, card, is_held: true });
        Ok(seat)
    }

    /// With `from`, only if that seat still has it.
    pub fn free_key(&mut self, card: u32, from: Option<Seat>) -> Result<()> {
        let seat =
            self.held.seat_with(card).filter(|&seat| from.is_none_or(|from| from == seat)).ok_or(Problem::Stale)?;
        self.held.take_from(seat, card);
        self.changes.push(Change::Key { seat, card, is_held: false });
        Ok(())
    }

    /// The printed cards that a seat plays in the round on screen, unless it was dealt its own.
    pub(super) fn paper_hand(&self, seat: Seat) -> Option<(&[u32], Private)> {
        let round = self.round.as_ref().filter(|round| round.entrants.binary_search(&seat).is_err())?;
        let cards = Some(self.held.of(seat)).filter(|_| round.presentation.series == self.settings.series)?;
        Some((cards, round.game.private_on_paper(cards).filter(|_| self.roster.is_seated(seat))?))
    }

    pub(super) fn play_on_paper(&mut self, cards: &[u32], action: Action) -> Result<()> {
        let actions = self.round.as_ref().ok_or(Problem::NoRound)?.game.play_on_paper(cards, action)?;
        actions.into_iter().try_for_each(|action| self.feed(Input::Host(action)))
    }
}
