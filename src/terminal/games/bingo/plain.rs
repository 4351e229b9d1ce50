//! Bingo's balls and cards as lines of text.

use games::bingo::{self, ShownCard};
use games::cards::Format;

use super::cells;
use crate::terminal::text::{padded, wrapped_list};
use crate::words::Scene;

pub fn lines(scene: Scene, game: &bingo::Public) -> Vec<String> {
    let rest = if game.cards.is_empty() { check(scene, game) } else { cards(scene, game) };
    [drawn(scene, game), rest].concat()
}

fn check(scene: Scene, game: &bingo::Public) -> Vec<String> {
    let read = cells::read(scene, game)
        .map(|numbers| wrapped_list(&format!("{}: {numbers}", t!(scene.lang, "outside-title"))));
    read.into_iter().chain(crate::words::bingo::outside_verdict(scene, game)).collect()
}

/// The pattern's name, for 75 balls its diagram beside those called in each column, and then the balls in order.
fn drawn(scene: Scene, game: &bingo::Public) -> Vec<String> {
    let (lang, diagram) = (scene.lang, cells::diagram(game.pattern()));
    let mut lines =
        vec![format!("{}: {}", t!(lang, "bingo-type"), crate::words::bingo::pattern_name(lang, game.pattern()))];
    for (index, (letter, row)) in
        Format::LETTERS.into_iter().zip(diagram).enumerate().filter(|_| game.format == Format::Balls75)
    {
        let called = game.format.drum().filter(|ball| game.format.column(*ball) == index && game.called.contains(ball));
        let row: String = row.map(|wanted| if wanted { "# " } else { ". " }).concat();
        lines.push(format!("{row}  {letter}:{}", called.map(|ball| format!(" {ball}")).collect::<String>()));
    }
    if !game.called.is_empty() {
        lines.push(wrapped_list(&cells::called(scene, game)));
    }
    lines
}

/// The cards side by side, each under its player's name. A last line says who has the latest ball, because the cards
/// are hard to follow with a screen reader.
fn cards(scene: Scene, game: &bingo::Public) -> Vec<String> {
    let between = if game.cards.len() < bingo::Options::MAX_SHOWN { " | " } else { "|" };
    let across =
        |line_of: &dyn Fn(&ShownCard) -> String| game.cards.iter().map(line_of).collect::<Vec<_>>().join(between);
    let letters = Format::LETTERS.map(|letter| format!("{letter:>3}")).join(" ");
    let mut lines = vec![across(&|card| padded(&scene.name(card.seat), letters.len())), across(&|_| letters.clone())];
    for row in 0..5 {
        lines.push(across(&|card| [0, 1, 2, 3, 4].map(|column| cells::text(card, row * 5 + column)).join(" ")));
    }
    let has_last = |card: &&ShownCard| game.called.last().is_some_and(|ball| card.card.cells().contains(&ball.0));
    let names: Vec<String> = game.cards.iter().filter(has_last).map(|card| scene.name(card.seat)).collect();
    if let Some(ball) = game.called.last().filter(|_| !names.is_empty()) {
        let (count, names) = (names.len(), scene.lang.list(&names));
        lines.push(t!(scene.lang, "terminal-marked-by", count = count, names = names, ball = ball.0));
    }
    lines
}
