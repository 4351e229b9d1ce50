//! The patterns, and when a card completes one.

use crate::cards::{Card, Cells, Format};

const CENTRE: Cells = 1 << 12;

/// A pattern's ways, in the order that settles which of two equally near ones a check names.
pub(super) fn of(pattern: &str, format: Format) -> Option<Vec<Cells>> {
    // A deck's 5×5 grid has the patterns of 75 balls.
    let ways: &[Cells] = match (format.grid().map_or(format.balls(), |grid| [3, 4, 75][grid.side() - 3]), pattern) {
        (_, "any") => &[],
        (3, "x") => &[0x155],
        (3, "o") => &[0x1ef],
        (3, "u") => &[0x1ed],
        (3, "l") => &[0x1c9],
        (3, "t") => &[0x097],
        (3, "plus") => &[0x0ba],
        (3, "corners") => &[0x145],
        (3, "diamond") => &[0x0aa],
        (3, "h") => &[0x17d],
        (3, "z") => &[0x1d7],
        (3, "stamp") => &[0x01b, 0x036, 0x0d8, 0x1b0],
        (4, "full") => &[0xffff],
        (4, "line") => &[0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248],
        (4, "x") => &[0x9669],
        (4, "o") => &[0xf99f],
        (4, "u") => &[0xf999],
        (4, "l") => &[0xf111],
        (4, "corners") => &[0x9009],
        (4, "z") => &[0xf24f],
        (4, "stamp") => &[0x0033, 0x00cc, 0x3300, 0xcc00],
        (4, "well") => &[0x0660],
        (3 | 30, "full") => &[0x1ff],
        (3 | 30, "line") => &[0x007, 0x038, 0x1c0, 0x049, 0x092, 0x124, 0x111, 0x054],
        (90, "full") => &[0x7ffffff],
        (90, "line") => &[0x00001ff, 0x003fe00, 0x7fc0000],
        (90, "two-lines") => &[0x003ffff, 0x7fc01ff, 0x7fffe00],
        (75, "full") => &[0x1ffffff],
        (75, "line") => &[
            0x000001f, 0x00003e0, 0x0007c00, 0x00f8000, 0x1f00000, 0x0108421, 0x0210842, 0x0421084, 0x0842108,
            0x1084210, 0x1041041, 0x0111110,
        ],
        (75, "x") => &[0x1151151],
        (75, "o") => &[0x1f8c63f],
        (75, "u") => &[0x1f8c631],
        (75, "l") => &[0x1f08421],
        (75, "t") => &[0x042109f],
        (75, "plus") => &[0x0427c84],
        (75, "corners") => &[0x1100011],
        (75, "diamond") => &[0x0454544],
        (75, "h") => &[0x118fe31],
        (75, "z") => &[0x1f1111f],
        (75, "ring") => &[0x00729c0],
        (75, "stamp") => &[0x0000063, 0x0000318, 0x0318000, 0x18c0000],
        (3 | 4 | 75, drawn) => {
            let way = Cells::from_str_radix(drawn.strip_prefix("drawn-")?, 16).ok()?;
            return (way >> (format.rows() * format.columns()) == 0 && way & !format.free_cell() != 0)
                .then(|| vec![way]);
        }
        _ => return None,
    };
    Some(ways.to_vec())
}

/// Whether every card that has won `earlier` would have won `later` too, which leaves nothing to play for.
pub(super) fn settles(earlier: &[Cells], later: &[Cells], free: Cells) -> bool {
    !earlier.is_empty() && earlier.iter().all(|won| later.iter().any(|way| way & !(won | free) == 0))
}

/// Whether any stage can use a 75-ball card's column. One with no pattern can use all.
pub(super) fn use_column(stages: &[Vec<Cells>], column: u8) -> bool {
    stages.iter().any(|ways| ways.is_empty() || ways.iter().any(|way| way & !CENTRE & 0x0108421 << column != 0))
}

/// For each number, how many balls had been called once it was out. A free or blank cell is out from the start.
pub(super) struct Times([u8; 256]);

impl Times {
    const NOT_OUT: u8 = u8::MAX;

    pub(super) fn new(called: &[u8]) -> Self {
        let mut times = [Self::NOT_OUT; 256];
        times[0] = 0;
        (1..).zip(called).for_each(|(time, &ball)| times[usize::from(ball)] = time);
        Self(times)
    }

    /// For each way that is covered, the number of balls that it took.
    pub(super) fn covered(&self, card: &Card, ways: &[Cells]) -> impl Iterator<Item = usize> {
        let latest = |&way: &Cells| numbers(card, way).map(|number| self.0[usize::from(number)]).max();
        ways.iter().filter_map(latest).filter(|&time| time != Self::NOT_OUT).map(usize::from)
    }

    /// The same, for the ways that take in `ball`.
    pub(super) fn covered_with(&self, ball: u8, card: &Card, ways: &[Cells]) -> Option<usize> {
        let through = ways.iter().filter(|&&way| numbers(card, way).any(|number| number == ball));
        through.filter_map(|way| self.covered(card, std::slice::from_ref(way)).next()).min()
    }

    /// The numbers that the nearest way still needs, ascending.
    pub(super) fn lacking(&self, card: &Card, ways: &[Cells]) -> Vec<u8> {
        let lacks = |&way: &Cells| numbers(card, way).filter(|&n| self.0[usize::from(n)] == Self::NOT_OUT).collect();
        let mut nearest: Vec<u8> = ways.iter().map(lacks).min_by_key(Vec::len).unwrap_or_default();
        nearest.sort_unstable();
        nearest
    }
}

fn numbers(card: &Card, way: Cells) -> impl Iterator<Item = u8> {
    let cells = std::iter::successors(Some(way), |rest| Some(rest & (rest - 1)).filter(|&rest| rest != 0));
    cells.map(|rest| card.cells()[rest.trailing_zeros() as usize])
}
