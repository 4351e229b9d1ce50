//! Memoria in words.

pub mod odds;

use games::Participant;
use games::memory::{Hint, Memory, News, Options, POINTS_A_PAIR, Public, Tile};
use hall::{MemoryRecord, Records};

use super::{Caption, Figure, InWords, Lang, Scene, TextTable};

impl InWords for Memory {
    fn caption(scene: Scene, game: &Public) -> Caption {
        let (lang, name) = (scene.lang, scene.name(game.turn));
        let hints = game.hints.iter().map(|hint| hint_line(scene, game, hint));
        let is_person = !scene.table.is_computer(game.turn);
        match game.news {
            News::Started => {
                Caption::new(t!(lang, "memory-starts", name = name), is_person.then(|| t!(lang, "memory-choose-two")))
            }
            News::Uncovered => {
                let shown = game.size.cells().filter_map(|cell| match game.tile(cell) {
                    Tile::Shown(digit) => {
                        Some(t!(lang, "memory-shown", row = cell.row, column = cell.column, digit = digit))
                    }
                    _ => None,
                });
                Caption::new(
                    t!(lang, "memory-turn", name = name),
                    shown.chain(is_person.then(|| t!(lang, "memory-choose-second"))),
                )
            }
            News::Matched { seat, digit } => Caption::new(
                t!(
                    lang,
                    scene.addressed(seat, "memory-congratulations", "memory-computer-scores"),
                    name = scene.name(seat)
                ),
                [t!(
                    lang,
                    scene.addressed(seat, "memory-pair", "memory-computer-pair"),
                    digit = digit,
                    points = POINTS_A_PAIR
                )],
            ),
            News::Missed if game.hints.is_empty() => {
                let shown =
                    game.tiles.iter().filter(|tile| matches!(tile, Tile::Shown(_))).filter_map(|tile| tile.digit());
                let digits: Vec<String> = shown.map(|digit| digit.to_string()).collect();
                Caption::new(t!(lang, "memory-miss"), [lang.list(&digits)])
            }
            News::Missed => Caption::new(t!(lang, "memory-miss-with-hints"), hints),
            News::Covered => Caption::new(t!(lang, "memory-turn", name = name), hints),
            News::Ended { winner } => Caption::new(
                winner.map_or_else(|| t!(lang, "memory-draw"), |seat| t!(lang, "memory-won", name = scene.name(seat))),
                [t!(lang, scene.addressed(game.turn, "memory-last-pair", "memory-computer-last-pair"), name = name)],
            ),
        }
    }

    fn outcome(lang: Lang, game: &Public, _: &str, name: &dyn Fn(Participant) -> String) -> Vec<Figure> {
        let name = |seat| name(Participant::Seat(seat));
        let winner = match game.news {
            News::Ended { winner } => Some(winner.map_or_else(|| t!(lang, "review-draw"), name)),
            _ => None,
        };
        let scores = game.scores.iter().map(|score| format!("{}: {}", name(score.seat), score.points));
        let digits: Vec<String> =
            game.tiles.iter().map(|tile| tile.digit().map_or("?".to_owned(), |digit| digit.to_string())).collect();
        let rows = digits.chunks(game.size.columns().into()).map(|row| row.join("\u{a0}"));
        let figures = [
            winner.map(|winner| Figure::new(t!(lang, "review-winner"), winner)),
            Figure::listing(t!(lang, "records-points"), scores),
            Figure::listing(t!(lang, "review-board"), rows),
        ];
        figures.into_iter().flatten().collect()
    }

    fn options_in_brief(_: Lang, options: &Options) -> Option<String> {
        Some(format!("{}×{}", options.size.rows(), options.size.columns()))
    }

    fn records(lang: Lang, records: &Records) -> TextTable {
        let row =
            |record: &MemoryRecord| vec![record.name.clone(), lang.number(record.points), lang.number(record.wins)];
        let headings = ["records-player", "records-points", "records-wins"];
        TextTable::of_records(lang, &headings, records.memory.iter().map(row).collect())
    }
}

/// Once a cell is covered again, naming its digit would do the remembering for the player.
fn hint_line(scene: Scene, game: &Public, &Hint { cell, row_sum, column_sum }: &Hint) -> String {
    let named = match game.tile(cell).digit() {
        Some(digit) => t!(scene.lang, "memory-by-digit", digit = digit),
        None => t!(scene.lang, "memory-by-position", row = cell.row, column = cell.column),
    };
    t!(scene.lang, "memory-hint", cell = named, row_sum = row_sum, column_sum = column_sum)
}
