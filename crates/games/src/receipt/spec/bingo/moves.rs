//! The events that each move of Bingo makes.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Bingo;
use super::record::{Drum, Event, Marking, Ties, Verdict, Win, Winner};
use super::ways::{self, Times};
use crate::Chance;
use crate::cards::{Card, Cells};

impl Bingo {
    pub(super) fn needs_claims(&self) -> bool {
        self.options.marking == Marking::ByHand || !self.options.paper.is_empty() || self.options.outside
    }

    pub(super) fn hides_answers(&self) -> bool {
        self.options.clues && self.options.drum == Drum::Virtual
    }

    pub(super) fn drum_is_empty(&self) -> bool {
        self.called.len() == self.balls.len()
    }

    pub(super) fn is_in_drum(&self, ball: u8) -> bool {
        self.balls.contains(&ball) && !self.called.contains(&ball)
    }

    pub(super) fn holder(&self, card: usize) -> Winner {
        match card.checked_sub(self.dealt) {
            _ if card >= self.known => Winner::Outside((card - self.known + 1) as u32),
            Some(index) => Winner::Paper(self.options.paper[index].0),
            None => Winner::Seat(self.entrants[card / usize::from(self.options.cards_each)]),
        }
    }

    pub(super) fn person(&self, holder: Winner) -> Winner {
        let (Winner::Paper(number), same) = (holder, &self.same_holder) else { return holder };
        Winner::Paper(same.binary_search_by_key(&number, |pair| pair.0).map_or(number, |found| same[found].1))
    }

    pub(super) fn is_in_play(&self, card: usize) -> bool {
        let holder = self.holder(card);
        !self.voided.contains(&holder) && !matches!(holder, Winner::Seat(seat) if self.absent.contains(&seat))
    }

    /// All the cards of this card's holder.
    pub(super) fn shown_with(&self, card: usize) -> Range<usize> {
        let each = if card < self.dealt { usize::from(self.options.cards_each) } else { 1 };
        card - card % each..card - card % each + each
    }

    pub(super) fn call(&self, ball: u8, chance: &Chance) -> Option<Vec<Event>> {
        if !self.is_in_drum(ball) {
            return None;
        }
        // No card was complete before, so only those with this ball need be looked at.
        let with_ball = (0..self.cards.len()).filter(|&card| self.cards[card].cells().contains(&ball));
        let win = self.earliest_among(with_ball, self.stage, &[&self.called[..], &[ball]].concat(), chance);
        Some([Event::Called { ball }].into_iter().chain(win.filter(|_| !self.hides_answers())).collect())
    }

    /// A seat claims all its cards at once. `card` is any of them.
    pub(super) fn claim(&self, card: usize) -> Option<Vec<Event>> {
        (card < self.dealt).then(|| self.new_claims(self.shown_with(card)))
    }

    pub(super) fn new_claims(&self, cards: impl Iterator<Item = usize>) -> Vec<Event> {
        let new = cards.filter(|&card| self.is_in_play(card) && !self.claims.contains_key(&card));
        new.filter_map(|card| claimed(card, &self.judge(card))).collect()
    }

    pub(super) fn check(&self, card: usize) -> Option<Vec<Event>> {
        let verdict = ((self.dealt..self.known).contains(&card) && self.is_in_play(card)).then(|| self.judge(card))?;
        let claim = claimed(card, &verdict);
        Some([Event::Checked { card, verdict }].into_iter().chain(claim).collect())
    }

    /// Numbers that were read from a card, in its first cells.
    pub(super) fn outside_card(&self, numbers: &[u8]) -> Option<Card> {
        let format = self.options.format;
        let (rows, columns) = (format.rows(), format.columns());
        let is_sound = numbers.len() <= format.numbers()
            && numbers.is_sorted_by(|a, b| a < b)
            && numbers.iter().all(|number| (1..=format.balls()).contains(number));
        let mut cells = numbers.to_vec();
        cells.resize(rows * columns, 0);
        let rows: Vec<Vec<u8>> = cells.chunks(columns).map(<[u8]>::to_vec).collect();
        Card::try_from(rows).ok().filter(|_| is_sound && self.options.outside)
    }

    pub(super) fn accept(&self, numbers: &[u8]) -> Option<Vec<Event>> {
        let card = self.outside_card(numbers).filter(|_| !numbers.is_empty())?;
        let claim = claimed(self.cards.len(), &self.verdict(&card, &self.ways_of(self.known, self.stage)))?;
        Some(vec![Event::Accepted { numbers: numbers.to_vec() }, claim])
    }

    /// An outside card has one way, which is all of it.
    pub(super) fn ways_of(&self, card: usize, stage: usize) -> Vec<Cells> {
        if card < self.known {
            self.ways[stage].clone()
        } else {
            ways::of("full", self.options.format).unwrap_or_default()
        }
    }

    pub(super) fn confirm(&self, chance: &Chance) -> Event {
        let claims: Vec<(usize, usize)> = self.claims.iter().map(|(&card, &on_ball)| (card, on_ball)).collect();
        match self.earliest(&claims, self.stage, chance) {
            Some(win) => win,
            None if self.drum_is_empty() => self.win(self.stage, Vec::new(), self.called.len(), chance),
            None => Event::Resumed,
        }
    }

    /// Where nobody needs to claim, the win of any cards that already have a stage's pattern.
    pub(super) fn automatic_win(&self, stage: usize, called: &[u8], chance: &Chance) -> Option<Event> {
        self.earliest_among(0..self.cards.len(), stage, called, chance)
    }

    fn earliest_among(
        &self,
        cards: impl Iterator<Item = usize>,
        stage: usize,
        called: &[u8],
        chance: &Chance,
    ) -> Option<Event> {
        if self.needs_claims() {
            return None;
        }
        let times = Times::new(called);
        let complete = |card: usize| Some((card, times.covered(&self.cards[card], &self.ways[stage]).min()?));
        let complete: Vec<_> = cards.filter_map(complete).filter(|&(card, _)| self.is_in_play(card)).collect();
        self.earliest(&complete, stage, chance)
    }

    /// The win of those that needed fewest balls, among `complete` cards with the balls that each needed.
    fn earliest(&self, complete: &[(usize, usize)], stage: usize, chance: &Chance) -> Option<Event> {
        let fewest = complete.iter().map(|&(_, on_ball)| on_ball).min()?;
        let cards = complete.iter().filter(|&&(_, on_ball)| on_ball == fewest).map(|&(card, _)| card).collect();
        Some(self.win(stage, cards, fewest, chance))
    }

    fn win(&self, stage: usize, cards: Vec<usize>, on_ball: usize, chance: &Chance) -> Event {
        let (tied, drawn) = (self.tied(&cards), &self.drawn[stage]);
        let mut balls: Vec<u8> = (1..=self.options.format.balls()).collect();
        chance.stream(&format!("tie/{}", stage + 1)).shuffle(&mut balls);
        let mut fresh = balls.into_iter().filter(|ball| !drawn.values().any(|old| old == ball));
        let ball_of =
            |&holder: &Winner| Some((holder, drawn.get(&self.person(holder)).copied().or_else(|| fresh.next())?));
        let is_drawn = self.options.ties == Ties::HighBall && tied.len() >= 2;
        let tie_break = tied.iter().filter(|_| is_drawn).map(ball_of).collect::<Option<_>>().unwrap_or_default();
        Event::Won(Win { cards, on_ball, tie_break })
    }

    /// The holder of each person's first among `cards`.
    fn tied(&self, cards: &[usize]) -> BTreeSet<Winner> {
        let holders = cards.iter().rev().map(|&card| (self.person(self.holder(card)), self.holder(card)));
        holders.collect::<BTreeMap<_, _>>().into_values().collect()
    }

    pub(super) fn winners(&self, win: &Win) -> BTreeSet<Winner> {
        let highest = win.tie_break.iter().max_by_key(|drawn| drawn.1);
        highest.map_or_else(|| self.tied(&win.cards), |&(holder, _)| [holder].into())
    }

    fn judge(&self, card: usize) -> Verdict {
        self.verdict(&self.cards[card], &self.ways_of(card, self.stage))
    }

    fn verdict(&self, card: &Card, ways: &[Cells]) -> Verdict {
        let times = Times::new(&self.called);
        let Some(on_ball) = times.covered(card, ways).min() else {
            return Verdict::Lacks { balls: times.lacking(card, ways) };
        };
        let now = self.called.len();
        if self.options.late_claims || self.opened_on[self.stage] == now || self.drum_is_empty() {
            return Verdict::Complete { on_ball };
        }
        let recent = self.called.last().into_iter().chain(&self.added);
        match recent.filter_map(|&ball| times.covered_with(ball, card, ways)).min() {
            Some(on_ball) => Verdict::Complete { on_ball },
            None => Verdict::Late { on_ball },
        }
    }
}

fn claimed(card: usize, verdict: &Verdict) -> Option<Event> {
    if let Verdict::Complete { on_ball } = *verdict { Some(Event::Claimed { card, on_ball }) } else { None }
}
