//! Counting the boards that fit what has been seen.
//!
//! Backtracking fills only the unknown cells that a hinted row or column crosses. The other cells are
//! interchangeable, so a formula counts their arrangements.

use super::{Cell, Event, Hint, Size};

const DIGITS: usize = 10;
/// Rows come first among the lines, then columns.
const MAX_ROWS: usize = 5;
const LINES: usize = MAX_ROWS + 4;

/// What someone remembers of a board.
#[derive(Clone)]
pub(super) struct Knowledge {
    size: Size,
    /// Row by row.
    pub digits: Vec<Option<u8>>,
    sums: [Option<u32>; LINES],
}

/// The boards that fit some knowledge, all equally likely.
pub(super) struct Boards {
    pub count: u64,
    /// For each cell, how many of them have each digit there.
    with: Vec<[u64; DIGITS]>,
}

impl Knowledge {
    pub(super) fn new(size: Size) -> Self {
        Self { size, digits: vec![None; size.pairs() * 2], sums: [None; LINES] }
    }

    pub(super) fn note(&mut self, event: &Event) {
        match *event {
            Event::Uncovered { cell, digit } => self.see(cell, digit),
            Event::Matched { cells, digit, .. } => cells.into_iter().for_each(|cell| self.see(cell, digit)),
            Event::Missed { ref hints } => hints.iter().for_each(|hint| self.hear(hint)),
            Event::Covered | Event::Ended { .. } | Event::Withdrew { .. } | Event::Returned { .. } => {}
        }
    }

    pub(super) fn without_sums(&self) -> Self {
        Self { sums: [None; LINES], ..self.clone() }
    }

    /// `None` if counting would take more than `steps`, or if the cells hold more than digits.
    pub(super) fn boards(&self, steps: u32) -> Option<Boards> {
        if self.digits.iter().flatten().any(|&digit| usize::from(digit) >= DIGITS) {
            return None;
        }
        let mut search = Search::new(self, steps);
        let order = search.order(self);
        let count = search.fill(&order)?;
        let mut with = search.with;
        for (index, digit) in self.digits.iter().enumerate() {
            match *digit {
                Some(digit) => with[index][usize::from(digit)] = count,
                None if order.contains(&index) => {}
                None => with[index] = search.elsewhere,
            }
        }
        Some(Boards { count, with })
    }

    fn see(&mut self, cell: Cell, digit: u8) {
        if let Some(index) = self.size.index(cell) {
            self.digits[index] = Some(digit);
        }
    }

    fn hear(&mut self, hint: &Hint) {
        if self.size.index(hint.cell).is_some() {
            let [row, column] = lines(hint.cell);
            (self.sums[row], self.sums[column]) = (Some(hint.row_sum), Some(hint.column_sum));
        }
    }
}

impl Boards {
    /// The chance of each digit in a cell.
    pub(super) fn chances(&self, index: usize) -> [f64; DIGITS] {
        self.with[index].map(|boards| boards as f64 / self.count.max(1) as f64)
    }

    pub(super) fn certain(&self, index: usize) -> Option<u8> {
        (0..).zip(self.with[index]).find(|&(_, boards)| boards == self.count).map(|(digit, _)| digit)
    }
}

struct Search {
    steps: u32,
    /// The row and the column of each cell.
    lines: Vec<[usize; 2]>,
    /// What each hinted line's empty cells must add up to.
    owed: [Option<i64>; LINES],
    empty: [i64; LINES],
    uses: [u8; DIGITS],
    /// How many pairs have no cell placed yet.
    fresh: usize,
    empty_cells: usize,
    with: Vec<[u64; DIGITS]>,
    /// Like `with`, for any one cell outside the hinted lines.
    elsewhere: [u64; DIGITS],
}

impl Search {
    fn new(knowledge: &Knowledge, steps: u32) -> Self {
        let mut search = Self {
            steps,
            lines: knowledge.size.cells().map(lines).collect(),
            owed: knowledge.sums.map(|sum| sum.map(i64::from)),
            empty: [0; LINES],
            uses: [0; DIGITS],
            fresh: knowledge.size.pairs(),
            empty_cells: knowledge.digits.len(),
            with: vec![[0; DIGITS]; knowledge.digits.len()],
            elsewhere: [0; DIGITS],
        };
        search.lines.as_flattened().iter().for_each(|&line| search.empty[line] += 1);
        for (index, digit) in knowledge.digits.iter().enumerate() {
            if let Some(digit) = digit.map(usize::from).filter(|&digit| search.is_available(digit)) {
                search.place(index, digit);
            }
        }
        search
    }

    /// The unknown cells of the hinted lines, always from the line nearest to full, whose last cell is forced.
    fn order(&self, knowledge: &Knowledge) -> Vec<usize> {
        let (mut order, mut empty) = (Vec::new(), self.empty);
        loop {
            let waiting =
                (0..self.lines.len()).filter(|index| knowledge.digits[*index].is_none() && !order.contains(index));
            let room = |index: usize| {
                self.lines[index].iter().filter(|&&line| self.owed[line].is_some()).map(|&line| empty[line]).min()
            };
            let Some((_, next)) = waiting.filter_map(|index| Some((room(index)?, index))).min() else { return order };
            self.lines[next].iter().for_each(|&line| empty[line] -= 1);
            order.push(next);
        }
    }

    fn fill(&mut self, order: &[usize]) -> Option<u64> {
        self.steps = self.steps.checked_sub(1)?;
        let Some((&index, rest)) = order.split_first() else { return Some(self.arrange_the_rest()) };
        let (mut lowest, mut highest) = (0, 9);
        for line in self.lines[index] {
            if let Some(owed) = self.owed[line] {
                (lowest, highest) = (lowest.max(owed - 9 * (self.empty[line] - 1)), highest.min(owed));
            }
        }
        let mut count = 0;
        for digit in (lowest..=highest).map(|digit| digit as usize) {
            if self.is_available(digit) {
                self.place(index, digit);
                let boards = self.fill(rest)?;
                self.lift(index, digit);
                self.with[index][digit] += boards;
                count += boards;
            }
        }
        Some(count)
    }

    /// Chooses the fresh pairs' digits, then lays them and the missing partners in the empty cells.
    fn arrange_the_rest(&mut self) -> u64 {
        let (cells, fresh) = (self.empty_cells as u64, self.fresh as u64);
        let unused = self.uses.iter().filter(|&&uses| uses == 0).count() as u64;
        let choices = (0..fresh).fold(1, |ways, taken| ways * (unused - taken) / (taken + 1));
        let count = choices * ((1..=cells).product::<u64>() >> fresh);
        let by_uses = [count * 2 * fresh / (unused * cells).max(1), count / cells.max(1), 0];
        self.elsewhere.iter_mut().zip(self.uses).for_each(|(boards, uses)| *boards += by_uses[usize::from(uses)]);
        count
    }

    fn is_available(&self, digit: usize) -> bool {
        self.uses[digit] == 1 || (self.uses[digit] == 0 && self.fresh > 0)
    }

    fn place(&mut self, index: usize, digit: usize) {
        self.fresh -= usize::from(self.uses[digit] == 0);
        self.uses[digit] += 1;
        self.empty_cells -= 1;
        self.adjust(index, digit, -1);
    }

    fn lift(&mut self, index: usize, digit: usize) {
        self.uses[digit] -= 1;
        self.fresh += usize::from(self.uses[digit] == 0);
        self.empty_cells += 1;
        self.adjust(index, digit, 1);
    }

    fn adjust(&mut self, index: usize, digit: usize, sign: i64) {
        for line in self.lines[index] {
            self.empty[line] += sign;
            self.owed[line] = self.owed[line].map(|owed| owed + sign * digit as i64);
        }
    }
}

fn lines(cell: Cell) -> [usize; 2] {
    [usize::from(cell.row) - 1, MAX_ROWS + usize::from(cell.column) - 1]
}
