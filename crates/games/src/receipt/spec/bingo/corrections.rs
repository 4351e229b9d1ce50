//! Corrections to a real drum's balls, and what follows from them.

use super::record::Event;
use super::ways::Times;
use super::{Bingo, Phase};
use crate::Chance;
use crate::receipt::audit::Specification;

impl Bingo {
    pub(super) fn correct(
        &self,
        place: usize,
        removed: Option<u8>,
        added: Option<u8>,
        chance: &Chance,
    ) -> Option<Vec<Event>> {
        let there = *self.called.get(place.checked_sub(1)?)?;
        let is_sound = removed.is_none_or(|ball| ball == there) && added.is_none_or(|ball| self.is_in_drum(ball));
        removed.or(added).filter(|_| is_sound)?;
        let mut after = self.clone();
        after.splice(place, removed, added, None);
        let times = Times::new(&after.called);
        let reopens = after.wins.iter().zip(&self.ways).enumerate().position(|(stage, (win, ways))| {
            let stands = |&card: &usize| {
                times.covered(&self.cards[card], &self.ways_of(card, stage)).any(|balls| balls == win.on_ball)
            };
            let rivals = |card: usize| {
                let covered = added.and_then(|ball| times.covered_with(ball, &self.cards[card], ways));
                covered.is_some_and(|balls| balls <= win.on_ball) && self.is_in_play(card)
            };
            win.cards.is_empty() || !win.cards.iter().all(stands) || (0..self.known).any(rivals)
        });
        Some(self.and_what_follows(&Event::Corrected { place, removed, added, reopens }, chance))
    }

    pub(super) fn and_what_follows(&self, event: &Event, chance: &Chance) -> Vec<Event> {
        let (mut after, mut events) = (self.clone(), vec![event.clone()]);
        after.apply(event.clone());
        if after.phase == Phase::Won || (after.is_hiding && !after.needs_claims()) {
            return events;
        }
        events.extend(after.automatic_win(after.stage, &after.called, chance));
        let claims = after.new_claims(after.presented[after.stage].iter().copied());
        events.extend((after.phase == Phase::Drawing && !claims.is_empty()).then_some(Event::Halted));
        events.extend(claims);
        events
    }

    /// Version 1's only correction.
    pub(super) fn take_back(&self, ball: u8, chance: &Chance) -> Option<Vec<Event>> {
        let place = self.called.iter().position(|&called| called == ball)?;
        let rest = [&self.called[..place], &self.called[place + 1..]].concat();
        let (times, moved) = (Times::new(&rest), |on_ball: usize| on_ball - usize::from(place < on_ball));
        let completes = |card: usize, stage: usize, on_ball: usize| {
            times.covered(&self.cards[card], &self.ways[stage]).filter(|&balls| balls >= moved(on_ball)).min()
        };
        let reopens = self.wins.iter().enumerate().position(|(stage, win)| {
            let stands = |&card: &usize| completes(card, stage, win.on_ball) == Some(moved(win.on_ball));
            win.cards.is_empty() || !win.cards.iter().all(stands)
        });
        let mut events = vec![Event::TakenBack { ball, reopens }];
        if !self.needs_claims() {
            let afresh = |stage| Self { drawn: Default::default(), ..self.clone() }.automatic_win(stage, &rest, chance);
            events.extend(reopens.and_then(afresh));
            return Some(events);
        }
        let (stage, claims) = match reopens {
            Some(stage) => {
                (stage, self.wins[stage].cards.iter().map(|&card| (card, self.wins[stage].on_ball)).collect())
            }
            None => (self.stage, self.claims.clone()),
        };
        let again = |(card, on_ball)| Some(Event::Claimed { card, on_ball: completes(card, stage, on_ball)? });
        let claims: Vec<Event> = claims.into_iter().filter_map(again).collect();
        events.extend((reopens.is_some() && !claims.is_empty()).then_some(Event::Halted));
        events.extend(claims);
        Some(events)
    }

    pub(super) fn splice(&mut self, place: usize, removed: Option<u8>, added: Option<u8>, reopens: Option<usize>) {
        let (out, put_in) = (usize::from(removed.is_some()), usize::from(added.is_some()));
        self.called.splice(place - 1..place - 1 + out, added);
        self.added.extend(added);
        let counts = self.wins.iter_mut().map(|win| &mut win.on_ball).chain(&mut self.opened_on);
        counts.filter(|count| **count >= place).for_each(|count| *count = *count + put_in - out);
        reopens.inspect(|&stage| self.reopen(stage));
    }

    pub(super) fn show_completed_by(&mut self, ball: u8) {
        let (times, ways) = (Times::new(&self.called), &self.ways[self.stage]);
        let completed = (0..self.dealt).filter(|&card| times.covered_with(ball, &self.cards[card], ways).is_some());
        self.presented[self.stage].extend(completed);
    }

    pub(super) fn reopen(&mut self, stage: usize) {
        if stage < self.stage {
            self.added.extend(self.called.iter().skip(self.wins[stage].on_ball.saturating_sub(1)));
        }
        self.wins.truncate(stage);
        (self.stage, self.phase) = (stage, Phase::Drawing);
    }
}
