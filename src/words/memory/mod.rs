//! Memoria in words.

pub mod odds;

use games::Participant;
use games::cards::Ball;
use games::memory::{Cell, Hint, Memory, News, Options, POINTS_A_PAIR, Public, Tile};
use hall::{MemoryRecord, Presentation, Records};

use super::deck::Labels;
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
                    Tile::Shown(digit) => Some(t!(
                        lang,
                        "memory-shown",
                        row = cell.row,
                        column = cell.column,
                        digit = tile_name(scene, game, cell, digit)
                    )),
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
                    digit = pair_name(scene, digit),
                    points = POINTS_A_PAIR
                )],
            ),
            News::Missed if game.hints.is_empty() => {
                let name = |cell| {
                    if let Tile::Shown(digit) = game.tile(cell) {
                        Some(tile_name(scene, game, cell, digit))
                    } else {
                        None
                    }
                };
                let digits: Vec<String> = game.size.cells().filter_map(name).collect();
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

    fn outcome(
        lang: Lang,
        game: &Public,
        presentation: &Presentation,
        name: &dyn Fn(Participant) -> String,
    ) -> Vec<Figure> {
        let (labels, name) = (Labels::new(lang, presentation, None), |seat| name(Participant::Seat(seat)));
        let winner = match game.news {
            News::Ended { winner } => Some(winner.map_or_else(|| t!(lang, "review-draw"), name)),
            _ => None,
        };
        let scores = game.scores.iter().map(|score| format!("{}: {}", name(score.seat), score.points));
        let digits: Vec<String> = game
            .tiles
            .iter()
            .map(|tile| tile.digit().map_or("?".to_owned(), |digit| labels.short(Ball(digit))))
            .collect();
        let rows = digits
            .chunks(game.size.columns().into())
            .map(|row| row.join(if labels.deck.is_some() { " / " } else { "\u{a0}" }));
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

/// The clue that a cell shows in place of its face, if it does.
pub fn clue_on<'a>(scene: Scene<'a>, game: &Public, cell: Cell) -> Option<&'a str> {
    let face = game.tile(cell).digit().filter(|_| game.clue_cells.contains(&cell))?;
    scene.labels().clue(Ball(face)).map(|clue| &**clue)
}

/// What a cell that is face up shows.
pub fn tile_name(scene: Scene, game: &Public, cell: Cell, digit: u8) -> String {
    clue_on(scene, game, cell).map_or_else(|| scene.labels().short(Ball(digit)), str::to_owned)
}

fn pair_name(scene: Scene, digit: u8) -> String {
    let face = scene.labels().short(Ball(digit));
    scene.labels().clue(Ball(digit)).map_or(face.clone(), |clue| format!("{clue} = {face}"))
}

/// Once a cell is covered again, naming its digit would do the remembering for the player.
fn hint_line(scene: Scene, game: &Public, &Hint { cell, row_sum, column_sum }: &Hint) -> String {
    let named = match game.tile(cell).digit() {
        Some(digit) => t!(scene.lang, "memory-by-digit", digit = digit),
        None => t!(scene.lang, "memory-by-position", row = cell.row, column = cell.column),
    };
    t!(scene.lang, "memory-hint", cell = named, row_sum = row_sum, column_sum = column_sum)
}
