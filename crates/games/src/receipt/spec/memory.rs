//! Memoria in a receipt.

use serde::Deserialize;

use super::all_different;
use crate::cards::Faces;
use crate::receipt::Failure;
use crate::receipt::audit::Specification;
use crate::{Chance, Seat};

#[derive(Deserialize)]
pub(super) struct Options {
    size: String,
    hints: bool,
    deck: Option<Faces>,
}

#[derive(Deserialize)]
pub(super) struct Setup {
    #[serde(default)]
    clue_cells: Vec<Cell>,
    digits: Vec<u8>,
    first: usize,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Uncovered { cell: Cell, digit: u8 },
    Matched { seat: Seat, cells: [Cell; 2], digit: u8 },
    Missed { hints: Vec<Hint> },
    Covered,
    Ended { winner: Option<Seat> },
    Withdrew { seat: Seat },
    Returned { seat: Seat },
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(super) struct Cell {
    row: u8,
    column: u8,
}

#[derive(PartialEq, Deserialize)]
pub(super) struct Hint {
    cell: Cell,
    row_sum: u32,
    column_sum: u32,
}

pub(super) struct Memory {
    /// Row by row.
    board: Vec<(Cell, u8)>,
    clue_cells: Vec<Cell>,
    hints: bool,
    entrants: Vec<Seat>,
    absent: Vec<Seat>,
    /// An index into `entrants`.
    turn: usize,
    /// The cells that are face up and not matched, with their digits. There are two only after a miss.
    shown: Vec<(Cell, u8)>,
    /// The digit of each pair that was found, and who found it.
    pairs: Vec<(u8, Seat)>,
}

impl Specification for Memory {
    type Options = Options;
    type Setup = Setup;
    type Event = Event;

    const MALFORMED_SETUP: Failure = Failure::BoardAltered;

    fn deal(Options { size, hints, deck }: Options, entrants: Vec<Seat>, chance: &Chance) -> Option<Self> {
        let (rows, columns) = match size.as_str() {
            "4x3" => (4, 3),
            "4x4" => (4, 4),
            "5x4" => (5, 4),
            "6x4" => (6, 4),
            "6x5" => (6, 5),
            _ => return None,
        };
        let (mut stream, pairs) = (chance.stream("board"), usize::from(rows * columns / 2));
        let mut all: Vec<u8> = deck.map_or(0..=9, |deck| 1..=deck.count).collect();
        if !(pairs..=200).contains(&all.len()) || (hints && deck.is_some()) {
            return None;
        }
        let mut places: Vec<(usize, u8)> = stream.draw(&mut all, pairs).repeat(2).into_iter().enumerate().collect();
        stream.shuffle(&mut places);
        let cells = (1..=rows).flat_map(|row| (1..=columns).map(move |column| Cell { row, column })).zip(places);
        let clue_cells =
            cells.clone().filter(|(_, (place, _))| deck.is_some() && *place >= pairs).map(|(cell, _)| cell).collect();
        let board = cells.map(|(cell, (_, digit))| (cell, digit)).collect();
        let turn = chance.stream("first").below(entrants.len());
        let can_play = (1..=6).contains(&entrants.len()) && all_different(&entrants);
        can_play.then_some(Self {
            board,
            clue_cells,
            hints,
            entrants,
            absent: Vec::new(),
            turn,
            shown: Vec::new(),
            pairs: Vec::new(),
        })
    }

    fn difference(&self, recorded: &Setup) -> Option<Failure> {
        let same_board =
            self.board.iter().map(|(_, digit)| digit).eq(&recorded.digits) && self.clue_cells == recorded.clue_cells;
        (!same_board).then_some(Failure::BoardAltered).or((self.turn != recorded.first).then_some(Failure::LotAltered))
    }

    fn next_move(&self, first: &Event, _: &Chance) -> Option<Vec<Event>> {
        match (first, self.shown.len()) {
            (&Event::Uncovered { cell, .. }, 0 | 1) if self.is_present(self.entrants[self.turn]) => self.uncover(cell),
            (&Event::Withdrew { seat }, _) if self.is_present(seat) => self.attend(Event::Withdrew { seat }, seat),
            (&Event::Returned { seat }, _) if self.absent.contains(&seat) => {
                self.attend(Event::Returned { seat }, seat)
            }
            (Event::Covered, 2) => Some(vec![Event::Covered]),
            _ => None,
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Uncovered { cell, digit } => self.shown.push((cell, digit)),
            Event::Matched { seat, digit, .. } => {
                self.pairs.push((digit, seat));
                self.shown.clear();
            }
            Event::Covered => {
                let mut next = (self.turn + 1..self.entrants.len()).chain(0..self.turn);
                self.turn = next.find(|&turn| self.is_present(self.entrants[turn])).unwrap_or(self.turn);
                self.shown.clear();
            }
            Event::Withdrew { seat } => self.absent.push(seat),
            Event::Returned { seat } => self.absent.retain(|&other| other != seat),
            Event::Missed { .. } | Event::Ended { .. } => {}
        }
    }

    fn has_result(&self) -> bool {
        self.pairs.len() * 2 == self.board.len()
    }

    fn subject(event: &Event) -> Option<Failure> {
        match event {
            Event::Uncovered { .. } | Event::Missed { .. } => Some(Failure::BoardAltered),
            Event::Matched { .. } | Event::Ended { .. } => Some(Failure::WinnersAltered),
            Event::Covered | Event::Withdrew { .. } | Event::Returned { .. } => None,
        }
    }
}

impl Memory {
    fn is_present(&self, seat: Seat) -> bool {
        self.entrants.contains(&seat) && !self.absent.contains(&seat)
    }

    /// `event` turns `seat` from present to absent, or back.
    fn attend(&self, event: Event, seat: Seat) -> Option<Vec<Event>> {
        let will_be_present = |other: Seat| self.is_present(other) != (other == seat);
        let passes = self.shown.len() < 2
            && !will_be_present(self.entrants[self.turn])
            && self.entrants.iter().any(|&other| will_be_present(other));
        (!self.has_result()).then(|| [event].into_iter().chain(passes.then_some(Event::Covered)).collect())
    }

    fn uncover(&self, cell: Cell) -> Option<Vec<Event>> {
        let &(_, digit) = self.board.iter().find(|(place, _)| *place == cell)?;
        if self.pairs.iter().any(|&(found, _)| found == digit) || self.shown.contains(&(cell, digit)) {
            return None;
        }
        let mut events = vec![Event::Uncovered { cell, digit }];
        match self.shown.first() {
            None => {}
            Some(&(first, its_digit)) if its_digit == digit => {
                let seat = self.entrants[self.turn];
                events.push(Event::Matched { seat, cells: [first, cell], digit });
                events.extend(((self.pairs.len() + 1) * 2 == self.board.len()).then(|| self.end(seat)));
            }
            Some(&(first, _)) => {
                let hints = if self.hints { vec![self.hint(first), self.hint(cell)] } else { Vec::new() };
                events.push(Event::Missed { hints });
            }
        }
        Some(events)
    }

    fn hint(&self, cell: Cell) -> Hint {
        let sum = |line: fn(Cell) -> u8| {
            self.board.iter().filter(|&&(other, _)| line(other) == line(cell)).map(|&(_, digit)| u32::from(digit)).sum()
        };
        Hint { cell, row_sum: sum(|cell| cell.row), column_sum: sum(|cell| cell.column) }
    }

    /// `last` has just found the last pair.
    fn end(&self, last: Seat) -> Event {
        let pairs = |seat: Seat| self.pairs.iter().filter(|pair| pair.1 == seat).count() + usize::from(seat == last);
        let present = || self.entrants.iter().copied().filter(|&seat| self.is_present(seat));
        let beats_the_rest = |&seat: &Seat| present().all(|other| other == seat || pairs(other) < pairs(seat));
        Event::Ended { winner: present().find(beats_the_rest) }
    }
}
