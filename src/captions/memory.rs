//! Memoria in words.

use games::memory::{Face, Hint, News, POINTS_A_PAIR, Public};

use super::{Caption, Scene};

pub fn caption(scene: Scene, game: &Public) -> Caption {
    let (lang, name) = (scene.lang, scene.name(game.turn));
    let hints = game.hints.iter().map(|hint| hint_line(scene, game, hint));
    match game.news {
        News::Started => Caption::new(t!(lang, "memory-starts", name = name), [t!(lang, "memory-choose-two")]),
        News::Uncovered => {
            let shown = game.size.cells().filter_map(|cell| match game.face(cell) {
                Face::Shown(digit) => {
                    Some(t!(lang, "memory-shown", row = cell.row, column = cell.column, digit = digit))
                }
                _ => None,
            });
            Caption::new(t!(lang, "memory-turn", name = name), shown.chain([t!(lang, "memory-choose-second")]))
        }
        News::Matched { seat, digit } => Caption::new(
            t!(lang, "memory-congratulations", name = scene.name(seat)),
            [t!(lang, "memory-pair", digit = digit, points = POINTS_A_PAIR)],
        ),
        News::Missed if game.hints.is_empty() => {
            let shown = game.faces.iter().filter(|face| matches!(face, Face::Shown(_))).filter_map(|face| face.digit());
            let digits: Vec<String> = shown.map(|digit| digit.to_string()).collect();
            Caption::new(t!(lang, "memory-miss"), [lang.list(&digits)])
        }
        News::Missed => Caption::new(t!(lang, "memory-miss-with-hints"), hints),
        News::Covered => Caption::new(t!(lang, "memory-turn", name = name), hints),
        News::Ended { winner } => Caption::new(
            winner.map_or_else(|| t!(lang, "memory-draw"), |seat| t!(lang, "memory-won", name = scene.name(seat))),
            [t!(lang, "memory-last-pair", name = name)],
        ),
    }
}

/// Once a cell is covered again, naming its digit would do the remembering for the player.
fn hint_line(scene: Scene, game: &Public, &Hint { cell, row_sum, column_sum }: &Hint) -> String {
    let named = match game.face(cell).digit() {
        Some(digit) => t!(scene.lang, "memory-by-digit", digit = digit),
        None => t!(scene.lang, "memory-by-position", row = cell.row, column = cell.column),
    };
    t!(scene.lang, "memory-hint", cell = named, row_sum = row_sum, column_sum = column_sum)
}
