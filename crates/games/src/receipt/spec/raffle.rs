//! The raffle in a receipt.

use serde::Deserialize;

use super::all_different;
use crate::receipt::Failure;
use crate::receipt::audit::Specification;
use crate::{Chance, Seat};

#[derive(Deserialize)]
pub(super) struct Options {
    among: Among,
    prizes: usize,
    repeats: bool,
    paper: Vec<u32>,
    barred: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Among {
    SoldCards,
    Tickets { first: u32, last: u32 },
    Present,
}

#[derive(Deserialize)]
pub(super) struct Setup {}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ticket {
    Seat(Seat),
    Paper(u32),
    #[serde(rename = "ticket")]
    Numbered(u32),
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Grouped { same_holder: Vec<(u32, u32)> },
    Drawn { ticket: Ticket },
    Absent,
    Given,
    Emptied,
}

pub(super) struct Raffle {
    /// Ascending.
    left: Vec<Ticket>,
    same_holder: Vec<(u32, u32)>,
    prizes_left: usize,
    repeats: bool,
    draws: u32,
    drawn: Option<Ticket>,
}

impl Specification for Raffle {
    type Options = Options;
    type Setup = Setup;
    type Event = Event;

    const MALFORMED_SETUP: Failure = Failure::LotAltered;

    fn deal(
        Options { among, prizes, repeats, paper, barred }: Options,
        entrants: Vec<Seat>,
        _: &Chance,
    ) -> Option<Self> {
        let is_sound = all_different(&entrants) && [&paper, &barred].iter().all(|list| list.is_sorted_by(|a, b| a < b));
        let mut left: Vec<Ticket> = match among {
            Among::SoldCards => paper.into_iter().map(Ticket::Paper).collect(),
            Among::Tickets { first, last } if last.checked_sub(first)? < 100_000 => {
                (first..=last).filter(|number| barred.binary_search(number).is_err()).map(Ticket::Numbered).collect()
            }
            Among::Tickets { .. } => return None,
            Among::Present => entrants.into_iter().map(Ticket::Seat).collect(),
        };
        left.sort_unstable();
        let can_draw = is_sound && !left.is_empty() && (1..=20).contains(&prizes);
        can_draw.then_some(Self { left, same_holder: Vec::new(), prizes_left: prizes, repeats, draws: 0, drawn: None })
    }

    fn difference(&self, _: &Setup) -> Option<Failure> {
        None
    }

    fn next_move(&self, first: &Event, chance: &Chance) -> Option<Vec<Event>> {
        let draw = |left: &[Ticket]| {
            let place = chance.stream(&format!("draw/{}", self.draws + 1)).below(left.len());
            left.get(place).map_or(Event::Emptied, |&ticket| Event::Drawn { ticket })
        };
        Some(match (self.drawn, first) {
            _ if self.has_result() => return None,
            (None, Event::Grouped { same_holder }) if self.can_group(same_holder) => vec![first.clone()],
            (None, _) => vec![draw(&self.left)],
            (Some(ticket), Event::Absent) => vec![Event::Absent, draw(&self.without_holder_of(ticket))],
            (Some(_), _) => vec![Event::Given],
        })
    }

    fn apply(&mut self, event: Event) {
        let is_given = event == Event::Given;
        match (event, self.drawn.take()) {
            (Event::Grouped { same_holder }, _) => self.same_holder = same_holder,
            (Event::Drawn { ticket }, _) => (self.drawn, self.draws) = (Some(ticket), self.draws + 1),
            (Event::Emptied, _) => self.prizes_left = 0,
            (_, Some(ticket)) if !(is_given && self.repeats) => self.left = self.without_holder_of(ticket),
            _ => {}
        }
        self.prizes_left -= usize::from(is_given);
    }

    fn has_result(&self) -> bool {
        self.prizes_left == 0
    }

    fn subject(event: &Event) -> Option<Failure> {
        matches!(event, Event::Drawn { .. } | Event::Emptied).then_some(Failure::LotAltered)
    }

    fn crowd(options: &Options, _: &[Seat]) -> usize {
        match options.among {
            Among::Tickets { first, last } => last.saturating_sub(first).min(100_000) as usize,
            _ => options.paper.len(),
        }
    }

    fn recounts(event: &Event) -> bool {
        *event == Event::Absent
    }
}

impl Raffle {
    fn can_group(&self, pairs: &[(u32, u32)]) -> bool {
        let is_in = |card| self.left.binary_search(&Ticket::Paper(card)).is_ok();
        let is_first = |card| pairs.binary_search_by_key(&card, |&(card, _)| card).is_err();
        (self.draws == 0 && self.same_holder.is_empty() && !pairs.is_empty())
            && pairs.is_sorted_by(|a, b| a.0 < b.0)
            && pairs.iter().all(|&(card, first)| first < card && is_in(card) && is_in(first) && is_first(first))
    }

    fn without_holder_of(&self, drawn: Ticket) -> Vec<Ticket> {
        let holder = |ticket| match ticket {
            Ticket::Paper(number) => (self.same_holder.binary_search_by_key(&number, |&(card, _)| card))
                .map_or(ticket, |found| Ticket::Paper(self.same_holder[found].1)),
            _ => ticket,
        };
        self.left.iter().copied().filter(|&ticket| holder(ticket) != holder(drawn)).collect()
    }
}
