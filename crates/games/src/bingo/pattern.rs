//! The shapes that win.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::cards::{Cells, Format};

/// Written as its id: `line`, `x`, or `drawn-` and a host's own cells in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Pattern {
    Line,
    TwoLines,
    Full,
    X,
    O,
    U,
    L,
    T,
    Plus,
    Corners,
    Diamond,
    H,
    Z,
    /// Two by two, in any corner.
    Stamp,
    /// The eight cells around the centre.
    Ring,
    /// The four in the middle of a 4×4 grid: lotería's "pocito".
    Well,
    Drawn(Cells),
    /// None: the host says what wins, which only cards that Kermés did not print allow. It has no ways.
    Any,
}

impl Pattern {
    /// The types of game in classic Bingo.
    pub const CLASSIC: [Self; 8] = [Self::Line, Self::Full, Self::X, Self::O, Self::U, Self::L, Self::T, Self::Plus];

    const IDS: [(Self, &str); 17] = [
        (Self::Line, "line"),
        (Self::TwoLines, "two-lines"),
        (Self::Full, "full"),
        (Self::X, "x"),
        (Self::O, "o"),
        (Self::U, "u"),
        (Self::L, "l"),
        (Self::T, "t"),
        (Self::Plus, "plus"),
        (Self::Corners, "corners"),
        (Self::Diamond, "diamond"),
        (Self::H, "h"),
        (Self::Z, "z"),
        (Self::Stamp, "stamp"),
        (Self::Ring, "ring"),
        (Self::Well, "well"),
        (Self::Any, "any"),
    ];

    /// Every named pattern that a format can play.
    pub fn named(format: Format) -> impl Iterator<Item = Self> {
        Self::IDS.into_iter().map(|(pattern, _)| pattern).filter(move |pattern| pattern.ways(format).is_ok())
    }

    /// The id, or `drawn` for any that a host drew.
    pub fn family(self) -> &'static str {
        Self::IDS.iter().find(|(pattern, _)| *pattern == self).map_or("drawn", |(_, id)| id)
    }

    /// The sets of cells, any one of which wins.
    pub fn ways(self, format: Format) -> Result<Vec<Cells>, Refusal> {
        let (rows, columns) = (format.rows(), format.columns());
        let cells = |inside: &dyn Fn(usize, usize) -> bool| -> Cells {
            (0..rows * columns).filter(|cell| inside(cell / columns, cell % columns)).map(|cell| 1 << cell).sum()
        };
        let all: Cells = (1 << (rows * columns)) - 1;
        let row = |index: usize| -> Cells { ((1 << columns) - 1) << (index * columns) };
        let column = |index: usize| -> Cells { (0..rows).map(|row| 1 << (row * columns + index)).sum() };
        let falling = || cells(&|r, c| r == c);
        let rising = || cells(&|r, c| r + c + 1 == rows);
        let square = |(top, left): (usize, usize)| (row(top) | row(top + 1)) & (column(left) | column(left + 1));
        let (last, middle) = (rows - 1, rows / 2);
        let unplayable = match format {
            Format::Deck(..) => Refusal::PatternNotInGrid { side: rows },
            _ => Refusal::PatternNotInFormat { balls: format.balls() },
        };
        Ok(match (self, format) {
            (Self::Any, _) => return Err(Refusal::PatternNeeded),
            (Self::Full, _) => vec![all],
            (Self::Line, Format::Balls90) => (0..rows).map(row).collect(),
            (Self::Line, _) => {
                (0..rows).map(row).chain((0..columns).map(column)).chain([falling(), rising()]).collect()
            }
            (Self::TwoLines, Format::Balls90) => (0..rows).rev().map(|spare| all & !row(spare)).collect(),
            (Self::TwoLines, _) | (_, Format::Balls90 | Format::Balls30) => return Err(unplayable),
            (Self::T | Self::Plus | Self::Diamond | Self::H, _) if rows == 4 => return Err(unplayable),
            (Self::X, _) => vec![falling() | rising()],
            (Self::O, _) => vec![row(0) | row(last) | column(0) | column(last)],
            (Self::U, _) => vec![column(0) | column(last) | row(last)],
            (Self::L, _) => vec![column(0) | row(last)],
            (Self::T, _) => vec![row(0) | column(middle)],
            (Self::Plus, _) => vec![row(middle) | column(middle)],
            (Self::Corners, _) => vec![(row(0) | row(last)) & (column(0) | column(last))],
            (Self::Diamond, _) => vec![cells(&|r, c| r.abs_diff(middle) + c.abs_diff(middle) == middle)],
            (Self::H, _) => vec![column(0) | column(last) | row(middle)],
            (Self::Z, _) => vec![row(0) | row(last) | rising()],
            (Self::Stamp, _) => [(0, 0), (0, last - 1), (last - 1, 0), (last - 1, last - 1)].map(square).to_vec(),
            (Self::Ring, _) if rows == 5 => vec![cells(&|r, c| r.abs_diff(2).max(c.abs_diff(2)) == 1)],
            (Self::Well, _) if rows == 4 => vec![square((1, 1))],
            (Self::Drawn(drawn), _) if drawn & !all == 0 && drawn & !format.free_cell() != 0 => vec![drawn],
            (Self::Ring | Self::Well | Self::Drawn(_), _) => return Err(unplayable),
        })
    }

    /// The fewest numbers with which a card can make it. With no pattern, those of a line.
    pub fn fewest_numbers(self, format: Format) -> usize {
        let ways = self.ways(format).or_else(|_| Self::Line.ways(format)).unwrap_or_default();
        ways.into_iter().map(|way| format.numbers_in(way)).min().unwrap_or(1)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Drawn(cells) => write!(f, "drawn-{cells:07x}"),
            named => f.write_str(named.family()),
        }
    }
}

impl FromStr for Pattern {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let id = text.trim().to_ascii_lowercase();
        let named = Self::IDS.iter().find(|(_, known)| *known == id).map(|&(pattern, _)| pattern);
        let drawn = || Cells::from_str_radix(id.strip_prefix("drawn-")?, 16).ok().map(Self::Drawn);
        named.or_else(drawn).ok_or_else(|| Refusal::PatternUnknown { text: text.chars().take(40).collect() })
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.to_string()
    }
}

impl TryFrom<String> for Pattern {
    type Error = Refusal;

    fn try_from(id: String) -> Result<Self, Refusal> {
        id.parse()
    }
}
