//! Bingo in a receipt.

mod corrections;
mod moves;
mod record;
mod ways;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use record::Options;
use record::{Drum, Event, Setup, Win, Winner};

use super::all_different;
use crate::cards::{Card, Cells, Format, card_set};
use crate::receipt::Failure;
use crate::receipt::audit::Specification;
use crate::{Chance, Seat};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Drawing,
    Claims,
    /// The stage has been won. After the last, that is the result.
    Won,
}

#[derive(Clone)]
pub(super) struct Bingo {
    options: Options,
    /// Of each stage's pattern.
    ways: Vec<Vec<Cells>>,
    entrants: Vec<Seat>,
    /// Those that were dealt, then the paper ones, then the outside ones as each is accepted.
    cards: Vec<Card>,
    dealt: usize,
    /// How many are not outside cards.
    known: usize,
    /// All that can be called.
    balls: Vec<u8>,
    /// In the order they will come out; empty for a real drum.
    drum: Vec<u8>,
    called: Vec<u8>,
    /// A clue has been called since the answers were last revealed.
    is_hiding: bool,
    stage: usize,
    /// How many balls were out when each stage opened.
    opened_on: [usize; 3],
    phase: Phase,
    /// Each claimed card, with the number of balls that it needed.
    claims: BTreeMap<usize, usize>,
    wins: Vec<Win>,
    /// For each stage, the cards that have been shown, and each person's ball in its tie-breaks.
    presented: [BTreeSet<usize>; 3],
    drawn: [BTreeMap<Winner, u8>; 3],
    /// The balls that corrections have added, or given back to a stage, since the last call.
    added: BTreeSet<u8>,
    /// Each entrant's first card.
    first_cards: BTreeMap<Seat, usize>,
    absent: BTreeSet<Seat>,
    voided: BTreeSet<Winner>,
    same_holder: Vec<(u32, u32)>,
    has_begun: bool,
    /// No event of version 2 has come yet.
    is_first_version: bool,
}

impl Specification for Bingo {
    type Options = Options;
    type Setup = Setup;
    type Event = Event;

    const MALFORMED_SETUP: Failure = Failure::CardsAltered;

    fn deal(options: Options, entrants: Vec<Seat>, chance: &Chance) -> Option<Self> {
        let format = options.format;
        let ways = options.stages.iter().map(|pattern| ways::of(pattern, format)).collect::<Option<Vec<_>>>()?;
        let leaves_a_game =
            |stage: usize| !ways[..stage].iter().any(|won| ways::settles(won, &ways[stage], format.free_cell()));
        let (most_seats, most_cards) = if options.shown { (4, 1) } else { (usize::MAX, 6) };
        let can_play = (1..=3).contains(&ways.len())
            && (0..ways.len()).all(leaves_a_game)
            && (1..=most_cards).contains(&options.cards_each)
            && (usize::from(options.paper.is_empty() && !options.outside)..=most_seats).contains(&entrants.len())
            && (ways.iter().all(|ways| !ways.is_empty())
                || (options.outside && entrants.is_empty() && options.paper.is_empty()))
            && all_different(&entrants)
            && options.paper.iter().all(|(_, card)| card.is_of(format))
            && options.paper.is_sorted_by(|(a, _), (b, _)| a < b);
        if !can_play {
            return None;
        }
        let paper: Vec<Card> = options.paper.iter().map(|&(_, card)| card).collect();
        let dealt = entrants.len() * usize::from(options.cards_each);
        let mut cards = card_set(format, dealt, &paper, &mut chance.stream("cards"));
        cards.extend(paper);
        let is_kept =
            |ball: &u8| !options.narrowed || format != Format::Balls75 || ways::use_column(&ways, (ball - 1) / 15);
        let balls: Vec<u8> = (1..=format.balls()).filter(is_kept).collect();
        let mut drum = if options.drum == Drum::Virtual { balls.clone() } else { Vec::new() };
        chance.stream("balls").shuffle(&mut drum);
        let (called, claims, wins, presented, drawn, added, absent, voided) = Default::default();
        Some(Self {
            first_cards: entrants.iter().copied().zip((0..).step_by(options.cards_each.into())).collect(),
            is_first_version: !options.outside && !options.narrowed && !options.clues && format.faces().is_none(),
            options,
            ways,
            entrants,
            known: cards.len(),
            cards,
            balls,
            dealt,
            drum,
            called,
            is_hiding: false,
            stage: 0,
            opened_on: [0; 3],
            phase: Phase::Drawing,
            claims,
            wins,
            presented,
            drawn,
            added,
            absent,
            voided,
            same_holder: Vec::new(),
            has_begun: false,
        })
    }

    fn difference(&self, recorded: &Setup) -> Option<Failure> {
        let cards = (self.cards[..self.dealt] != recorded.cards).then_some(Failure::CardsAltered);
        cards.or((self.drum != recorded.balls).then_some(Failure::BallsAltered))
    }

    fn next_move(&self, first: &Event, chance: &Chance) -> Option<Vec<Event>> {
        let real = self.options.drum == Drum::Real;
        match (self.phase, first) {
            (_, &Event::TakenBack { ball, .. }) if real && self.is_first_version => self.take_back(ball, chance),
            (_, &Event::Corrected { place, removed, added, .. }) if real => self.correct(place, removed, added, chance),
            (_, Event::Grouped { same_holder }) if !self.has_begun => {
                let is_paper = |number: u32| self.options.paper.binary_search_by_key(&number, |paper| paper.0).is_ok();
                let is_sound = same_holder.is_sorted_by(|(a, _), (b, _)| a < b)
                    && same_holder.iter().all(|&(card, first)| first < card && is_paper(card) && is_paper(first));
                is_sound.then(|| vec![first.clone()])
            }
            (Phase::Won, &Event::Voided { winner }) => {
                self.winners(self.wins.last()?).contains(&winner).then(|| self.and_what_follows(first, chance))
            }
            (Phase::Claims, &Event::Voided { winner: winner @ Winner::Outside(_) }) => self
                .claims
                .keys()
                .any(|&card| self.holder(card) == winner)
                .then(|| self.and_what_follows(first, chance)),
            (_, Event::Withdrew { seat }) => {
                (self.first_cards.contains_key(seat) && !self.absent.contains(seat)).then(|| vec![first.clone()])
            }
            (_, Event::Returned { seat }) => self.absent.contains(seat).then(|| self.and_what_follows(first, chance)),
            (_, Event::Revealed) if self.is_hiding => Some(
                [Event::Revealed].into_iter().chain(self.automatic_win(self.stage, &self.called, chance)).collect(),
            ),
            _ if self.is_hiding && !self.needs_claims() => None,
            (Phase::Drawing, &Event::Called { ball }) if real => self.call(ball, chance),
            (Phase::Drawing, Event::Called { .. }) => self.call(*self.drum.get(self.called.len())?, chance),
            (Phase::Drawing, Event::Halted) if self.needs_claims() || self.drum_is_empty() => Some(vec![Event::Halted]),
            (Phase::Claims, &Event::Claimed { card, .. }) if self.needs_claims() => self.claim(card),
            (Phase::Claims, &Event::Checked { card, .. }) => self.check(card),
            (Phase::Claims, Event::Read { numbers }) => self.outside_card(numbers).map(|_| vec![first.clone()]),
            (Phase::Claims, Event::Accepted { numbers }) => self.accept(numbers),
            (Phase::Claims, Event::Resumed | Event::Won(_)) => Some(vec![self.confirm(chance)]),
            (Phase::Won, Event::StageBegan) if !self.has_result() => Some(self.and_what_follows(first, chance)),
            _ => None,
        }
    }

    fn apply(&mut self, event: Event) {
        use Event::{Accepted, Checked, Claimed, Corrected, Grouped, Read, Returned, Revealed, Voided, Withdrew};
        self.has_begun = true;
        self.is_first_version &= !matches!(event, Corrected { .. } | Grouped { .. } | Voided { .. } | Withdrew { .. });
        if !matches!(
            event,
            Claimed { .. }
                | Checked { .. }
                | Withdrew { .. }
                | Returned { .. }
                | Read { .. }
                | Accepted { .. }
                | Revealed
        ) {
            self.claims.clear();
        }
        match event {
            Event::Claimed { card, on_ball } => {
                self.claims.insert(card, on_ball);
                let together = self.shown_with(card);
                self.presented[self.stage].extend(together);
            }
            Event::Checked { card, .. } => _ = self.presented[self.stage].insert(card),
            Event::Withdrew { seat } => {
                self.shown_with(self.first_cards[&seat]).for_each(|card| _ = self.claims.remove(&card));
                self.absent.insert(seat);
            }
            Event::Returned { seat } => _ = self.absent.remove(&seat),
            Event::Read { .. } => {}
            Event::Revealed => self.is_hiding = false,
            Event::Accepted { numbers } => self.cards.extend(self.outside_card(&numbers)),
            Event::Called { ball } => {
                self.called.push(ball);
                self.is_hiding = self.hides_answers();
                self.presented[self.stage].clear();
                self.added.clear();
            }
            Event::TakenBack { ball, reopens } => {
                let place = self.called.iter().take_while(|&&called| called != ball).count() + 1;
                let stage = self.stage;
                self.splice(place, Some(ball), None, reopens);
                if self.stage < stage {
                    self.opened_on[self.stage] = self.called.len();
                }
                (self.presented, self.drawn) = Default::default();
            }
            Event::Corrected { place, removed, added, reopens } => {
                self.splice(place, removed, added, reopens);
                added.filter(|_| self.needs_claims()).inspect(|&ball| self.show_completed_by(ball));
            }
            Event::Voided { winner } => {
                self.voided.insert(winner);
                self.reopen(self.stage);
            }
            Event::Grouped { same_holder } => self.same_holder = same_holder,
            Event::Halted => self.phase = Phase::Claims,
            Event::Resumed => {
                self.presented[self.stage].clear();
                self.phase = Phase::Drawing;
            }
            Event::Won(win) => {
                let drawn: Vec<_> = win.tie_break.iter().map(|&(holder, ball)| (self.person(holder), ball)).collect();
                self.drawn[self.stage].extend(drawn);
                self.wins.push(win);
                (self.phase, self.is_hiding) = (Phase::Won, false);
            }
            Event::StageBegan => {
                (self.stage, self.phase) = (self.stage + 1, Phase::Drawing);
                self.opened_on[self.stage] = self.called.len();
                self.added.clear();
            }
        }
    }

    fn has_result(&self) -> bool {
        self.wins.len() == self.ways.len()
    }

    fn subject(event: &Event) -> Option<Failure> {
        match event {
            Event::Called { .. } => Some(Failure::BallsAltered),
            Event::Claimed { .. } | Event::Checked { .. } | Event::Accepted { .. } | Event::Won(_) => {
                Some(Failure::WinnersAltered)
            }
            _ => None,
        }
    }

    fn crowd(options: &Options, entrants: &[Seat]) -> usize {
        entrants.len() * usize::from(options.cards_each) + options.paper.len()
    }

    fn recounts(event: &Event) -> bool {
        use Event::{Corrected, Returned, TakenBack, Voided};
        matches!(event, TakenBack { .. } | Corrected { .. } | Voided { .. } | Returned { .. })
    }
}
