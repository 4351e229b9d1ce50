//! Memoria with a deck, whose tiles are wide enough for words. The caption has in full whatever is cut short here.

use games::memory::{Cell, Public, Tile};

use super::plain;
use crate::terminal::board::draw_caption;
use crate::terminal::canvas::theme::{CREAM, DIM, GOLD, PINK, TEAL, badge, bold, fg};
use crate::terminal::canvas::{Area, Canvas, Input, wrapped};
use crate::terminal::text::padded;
use crate::words::Scene;
use crate::words::memory::tile_name;

/// The rows for the scores and the caption, and the columns for the rows' numbers.
const BELOW: i32 = 5;
const LABELS: i32 = 3;

fn text(scene: Scene, game: &Public, cell: Cell) -> String {
    game.tile(cell).digit().map_or("?".to_owned(), |face| tile_name(scene, game, cell, face))
}

pub fn lines(scene: Scene, game: &Public) -> Vec<String> {
    let (columns, wide) = (1..=game.size.columns(), 76 / usize::from(game.size.columns()) - 3);
    let heading: String = columns.clone().map(|column| format!("  {} ", padded(&column.to_string(), wide))).collect();
    let row = |row| {
        format!(
            "{row} {}",
            columns
                .clone()
                .map(|column| format!(" [{}]", padded(&text(scene, game, Cell { row, column }), wide)))
                .collect::<String>()
        )
    };
    [format!("  {heading}")]
        .into_iter()
        .chain((1..=game.size.rows()).map(row))
        .chain([plain::scores(scene, game)])
        .collect()
}

pub fn draw(canvas: &mut Canvas, room: Area, scene: Scene, game: &Public, cursor: Option<usize>) {
    let (rows, columns) = (i32::from(game.size.rows()), i32::from(game.size.columns()));
    let (tall, wide) = (((room.height - BELOW - 1) / rows).clamp(2, 5), ((room.width - LABELS) / columns).min(24));
    let all = room.centred(LABELS + columns * wide, 1 + rows * tall + BELOW);
    for (index, cell) in game.size.cells().enumerate() {
        let place = all
            .rows(1 + (i32::from(cell.row) - 1) * tall, tall - 1)
            .columns(LABELS + (i32::from(cell.column) - 1) * wide, wide - 2);
        let style = badge(match game.tile(cell) {
            Tile::Covered if cursor == Some(index) => GOLD,
            Tile::Covered => PINK,
            Tile::Shown(_) => CREAM,
            Tile::Matched(_) => TEAL,
        });
        canvas.fill(place, style);
        let words = text(scene, game, cell);
        match wrapped(&words, place.width).len() as i32 {
            lines if lines <= place.height => _ = canvas.paragraph(place.centred(place.width, lines), &words, style),
            _ => canvas.centre(place.centred(place.width, 1), &words, style),
        }
        canvas.on_click(place, Input::Item(index));
        canvas.left(Area { x: all.x, ..place }, &cell.row.to_string(), bold(DIM));
        canvas.centre(Area { y: all.y, ..place }, &cell.column.to_string(), bold(DIM));
        if cursor == Some(index) {
            canvas.left(place.columns(-1, 1), "►", bold(GOLD));
        }
    }
    let below = Area { x: room.x, width: room.width, ..all.below(1 + rows * tall) };
    canvas.centre(below.row(0), &plain::scores(scene, game), fg(CREAM));
    draw_caption(canvas, below.below(1), scene);
}
