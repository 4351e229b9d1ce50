//! A Bingo card's cells and pattern, as both plain mode and the full screen show them.

use games::bingo::{Pattern, Public, ShownCard};
use games::cards::Format;

use crate::terminal::canvas::Diagram;

/// A cell in three columns: its number, after an X if it is marked. The free cell is two stars.
pub fn text(card: &ShownCard, index: usize) -> String {
    match card.card.cells().get(index) {
        None | Some(0) => " **".to_owned(),
        Some(number) if card.marks >> index & 1 == 1 => format!("{:>3}", format!("X{number}")),
        Some(number) => format!("{number:>3}"),
    }
}

/// The numbers read from a card that Kermés did not print, each after an X if it has been called.
pub fn read(game: &Public) -> Option<String> {
    let numbers = game.outside.as_ref().map(|outside| outside.numbers).filter(|numbers| numbers.count() > 0)?;
    let marked = numbers.iter().map(|ball| format!("{}{ball}", if game.called.contains(&ball) { "X" } else { "" }));
    Some(marked.collect::<Vec<_>>().join(" "))
}

/// The cells that win, row by row. If there are several ways to win, it shows one that goes through the centre.
pub fn diagram(pattern: Pattern) -> Diagram {
    let ways = pattern.ways(Format::Balls75).unwrap_or_default();
    let way = ways.iter().find(|&way| way >> 12 & 1 == 1).or(ways.first()).copied().unwrap_or(0);
    std::array::from_fn(|row| std::array::from_fn(|column| way >> (row * 5 + column) & 1 == 1))
}
