//! How near every card is to the pattern. A ball touches only the cards that hold it, and only the ways through
//! its cell, which keeps a hall of 100,000 cards under a millisecond a ball.

use crate::cards::{Ball, Card, Cells};

/// All that a cell can hold, 0 included.
const NUMBERS: usize = 256;

#[derive(Clone, Default)]
pub(super) struct Tally {
    /// Every number on every card, sorted by number; `starts[n]..starts[n + 1]` are those of ball `n`.
    places: Vec<Place>,
    starts: Vec<usize>,
    ways: Vec<Cells>,
    /// For each cell, bit *i* says whether way *i* passes through it.
    ways_through: [u16; 27],
    progress: Vec<Progress>,
    one_away: usize,
    complete: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    card: u32,
    cell: u8,
}

#[derive(Clone, Copy)]
struct Progress {
    marks: Cells,
    missing: u8,
    /// Its holder cannot win, so it counts for nothing.
    out: bool,
}

impl Tally {
    pub(super) fn new(cards: &[Card], ways: Vec<Cells>, called: &[Ball]) -> Self {
        let mut starts = vec![0; NUMBERS + 1];
        cards.iter().flat_map(Card::cells).for_each(|&number| starts[usize::from(number) + 1] += 1);
        (1..starts.len()).for_each(|number| starts[number] += starts[number - 1]);
        let mut places = vec![Place::default(); starts[NUMBERS]];
        let mut next = starts.clone();
        for (index, card) in (0..).zip(cards) {
            for (cell, &number) in (0..).zip(card.cells()) {
                places[next[usize::from(number)]] = Place { card: index, cell };
                next[usize::from(number)] += 1;
            }
        }
        let ways_through = std::array::from_fn(|cell| {
            (0..16).zip(&ways).map(|(index, way)| ((way >> cell & 1) as u16) << index).sum()
        });
        let progress: Vec<Progress> = cards.iter().map(|card| Progress::new(card.marks(&[]), &ways)).collect();
        let one_away = progress.iter().filter(|progress| progress.is_one_away()).count();
        let mut tally = Self { places, starts, ways, ways_through, progress, one_away, complete: Vec::new() };
        called.iter().for_each(|&ball| tally.mark(ball));
        tally
    }

    /// The cards that `ball` would complete.
    pub(super) fn completed_by(&self, ball: Ball) -> Vec<usize> {
        if self.one_away == 0 {
            return Vec::new();
        }
        let completes = |place: &&Place| {
            let progress = self.progress[place.card as usize];
            progress.is_one_away() && self.after(progress, place.cell).missing == 0
        };
        self.places[self.span(ball)].iter().filter(completes).map(|place| place.card as usize).collect()
    }

    pub(super) fn mark(&mut self, ball: Ball) {
        for &Place { card, cell } in &self.places[self.span(ball)] {
            let before = self.progress[card as usize];
            let after = self.after(before, cell);
            self.one_away = self.one_away + usize::from(after.is_one_away()) - usize::from(before.is_one_away());
            if after.missing == 0 && before.missing > 0 {
                self.complete.push(card as usize);
            }
            self.progress[card as usize] = after;
        }
    }

    pub(super) fn one_away(&self) -> usize {
        self.one_away
    }

    /// The cards that have the pattern, the earliest first.
    pub(super) fn complete(&self) -> impl Iterator<Item = usize> {
        self.complete.iter().copied().filter(|&card| !self.is_out(card))
    }

    /// The cards that have filled a way through `ball`.
    pub(super) fn complete_through(&self, ball: Ball) -> impl Iterator<Item = usize> {
        let fills = |place: &&Place| {
            let Progress { marks, missing, out } = self.progress[place.card as usize];
            missing == 0 && !out && self.ways.iter().any(|way| way >> place.cell & 1 == 1 && way & !marks == 0)
        };
        self.places[self.span(ball)].iter().filter(fills).map(|place| place.card as usize)
    }

    /// A card that does not exist is out too.
    pub(super) fn is_out(&self, card: usize) -> bool {
        self.progress.get(card).is_none_or(|progress| progress.out)
    }

    pub(super) fn set_out(&mut self, card: usize, out: bool) {
        let Some(progress) = self.progress.get_mut(card) else { return };
        self.one_away -= usize::from(progress.is_one_away());
        progress.out = out;
        self.one_away += usize::from(progress.is_one_away());
    }

    pub(super) fn ways(&self) -> &[Cells] {
        &self.ways
    }

    fn after(&self, before: Progress, cell: u8) -> Progress {
        let mut after = Progress { marks: before.marks | 1 << cell, ..before };
        let mut ways = self.ways_through[usize::from(cell)];
        while ways != 0 {
            after.missing = after.missing.min(missing(self.ways[ways.trailing_zeros() as usize], after.marks));
            ways &= ways - 1;
        }
        after
    }

    fn span(&self, ball: Ball) -> std::ops::Range<usize> {
        match self.starts.get(usize::from(ball.0)..) {
            Some(&[start, end, ..]) => start..end,
            _ => 0..0,
        }
    }
}

impl Progress {
    fn new(marks: Cells, ways: &[Cells]) -> Self {
        Self { marks, missing: ways.iter().map(|&way| missing(way, marks)).min().unwrap_or(u8::MAX), out: false }
    }

    fn is_one_away(self) -> bool {
        self.missing == 1 && !self.out
    }
}

fn missing(way: Cells, marks: Cells) -> u8 {
    (way & !marks).count_ones() as u8
}
