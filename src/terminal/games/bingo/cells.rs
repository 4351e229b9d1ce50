//! A Bingo card's cells and pattern, as both plain mode and the full screen show them.

use games::bingo::{Pattern, Public, ShownCard};
use games::cards::Format;

use crate::terminal::canvas::Diagram;
use crate::words::Scene;

/// A cell in three columns: its number, after an X if it is marked. The free cell is two stars.
pub fn text(card: &ShownCard, index: usize) -> String {
    match card.card.cells().get(index) {
        None | Some(0) => " **".to_owned(),
        Some(number) if card.marks >> index & 1 == 1 => format!("{:>3}", format!("X{number}")),
        Some(number) => format!("{number:>3}"),
    }
}

/// The numbers read from a card that Kermés did not print, each after an X if it has been called.
pub fn read(scene: Scene, game: &Public) -> Option<String> {
    let numbers = game.outside.as_ref().map(|outside| outside.numbers).filter(|numbers| numbers.count() > 0)?;
    let (mark, between) = if scene.deck().is_some() { ("X ", ", ") } else { ("X", " ") };
    let marked = numbers
        .iter()
        .map(|ball| format!("{}{}", if game.called.contains(&ball) { mark } else { "" }, scene.labels().short(ball)));
    Some(marked.collect::<Vec<_>>().join(between))
}

/// "Bolas en orden de salida: 7 22", with a deck's faces by their texts and their clues.
pub fn called(scene: Scene, game: &Public) -> String {
    let order = match scene.deck() {
        Some(_) => scene.labels().calls(game.format, &game.called, game.revealed).join("; "),
        None => game.called.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
    };
    format!("{}: {order}", t!(scene.lang, "bingo-called"))
}

/// The cells that win, row by row. If there are several ways to win, it shows one that goes through the centre.
pub fn diagram(pattern: Pattern) -> Diagram {
    let ways = pattern.ways(Format::Balls75).unwrap_or_default();
    let way = ways.iter().find(|&way| way >> 12 & 1 == 1).or(ways.first()).copied().unwrap_or(0);
    std::array::from_fn(|row| std::array::from_fn(|column| way >> (row * 5 + column) & 1 == 1))
}
