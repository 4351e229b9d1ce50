//! Memoria's grid and scores as lines of text.

use games::memory::{Cell, Public, Score};

use crate::words::Scene;

pub fn lines(scene: Scene, game: &Public) -> Vec<String> {
    let columns = 1..=game.size.columns();
    let heading: String = columns.clone().map(|column| format!("  {column} ")).collect();
    let row = |row| {
        let tile = |column| match game.tile(Cell { row, column }).digit() {
            Some(digit) => format!(" [{digit}]"),
            None => " [?]".to_owned(),
        };
        format!("{row} {}", columns.clone().map(tile).collect::<String>())
    };
    [format!("  {heading}")].into_iter().chain((1..=game.size.rows()).map(row)).chain([scores(scene, game)]).collect()
}

pub fn scores(scene: Scene, game: &Public) -> String {
    let score =
        |score: &Score| format!("{}: {} {}", scene.name(score.seat), score.points, t!(scene.lang, "memory-points"));
    game.scores.iter().map(score).collect::<Vec<_>>().join(", ")
}
