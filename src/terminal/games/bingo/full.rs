//! Bingo's last ball, board and pattern, over its named cards or the one being checked, and the balls in order.

use games::bingo::{Options, Public, ShownCard};
use games::cards::Format;

use super::{art, cells};
use crate::terminal::board::draw_caption;
use crate::terminal::canvas::theme::{self, CREAM, DIM, FADED, GOLD, NIGHT, PINK, TEAL, badge, bold, fg};
use crate::terminal::canvas::{Area, Canvas, width, wrapped};
use crate::words::Scene;

/// The fewest rows for the ball, the board and the pattern.
const TOP: i32 = 8;
/// The columns for the pattern, and for the board and the pattern together.
const SIDE: i32 = 16;
const BESIDE_BALL: i32 = 48 + SIDE;
/// The rows that list all 75 balls in order, with their label, in a window of 80 columns.
const CALLED_ROWS: i32 = 4;
const CHECK_ROWS: i32 = 4;
/// For how many frames the drum turns before the first ball, and before each one shows.
const FIRST_SPIN: u32 = 30;
const SPIN: u32 = 4;

pub fn draw(canvas: &mut Canvas, room: Area, scene: Scene, game: &Public) {
    if scene.deck().is_some() {
        return with_deck(canvas, room, scene, game);
    }
    if game.cards.is_empty() {
        return calling(canvas, room, scene, game);
    }
    let count = game.cards.len().clamp(1, Options::MAX_SHOWN) as i32;
    let wide = ((room.width / count) / 5).clamp(4, 7);
    let tall = if room.height >= TOP + 12 + CALLED_ROWS + 3 { 2 } else { 1 };
    let cards_height = 2 + 5 * tall;
    // The ball is as wide as it is tall, so it grows only where the board and the pattern still fit beside it.
    let top_height = (room.height - cards_height - CALLED_ROWS - 3).min((room.width - BESIDE_BALL) / 2).clamp(TOP, 12);
    let top_width = 2 * top_height + BESIDE_BALL + 16 * (tall - 1);
    let all = room.centred((count * 5 * wide).max(top_width), top_height + cards_height + CALLED_ROWS + 2 * tall);
    top(canvas, all.rows(0, top_height).centred(top_width, top_height), scene, game);

    let pitch = (all.width / count).min(5 * wide + 4);
    let cards = all.rows(top_height + tall, cards_height).centred(count * pitch, cards_height);
    for (index, shown) in (0..).zip(&game.cards) {
        let place = cards.columns(index * pitch, pitch).centred(5 * wide - 1, cards_height);
        card(canvas, place, scene, game, shown, (wide, tall));
    }
    called(canvas, all.below(top_height + cards_height + 2 * tall), scene, game);
}

/// The call on a card of its own, then the check, and as many of the latest calls as there is room for.
fn with_deck(canvas: &mut Canvas, room: Area, scene: Scene, game: &Public) {
    let all = room.centred(room.width.min(100) - 2, room.height.min(26));
    let (caption, card) = (scene.caption(), all.rows(1, 5).centred(64, 5));
    canvas.centre(all.row(0), &crate::words::bingo::pattern_name(scene.lang, game.pattern()), bold(CREAM));
    canvas.fill(card, badge(CREAM));
    let lines = wrapped(&caption.headline, card.width - 4).len() as i32;
    canvas.paragraph(card.centred(card.width - 4, lines), &caption.headline, badge(CREAM));
    let rest = canvas.paragraph(all.below(6), &caption.details.join("\n"), fg(DIM));
    let rest = canvas.paragraph(rest, &cells::read(scene, game).unwrap_or_default(), bold(CREAM));
    let rest = canvas
        .paragraph(rest, &crate::words::bingo::outside_verdict(scene, game).unwrap_or_default(), bold(TEAL))
        .below(1);
    let called = if game.called.is_empty() { Vec::new() } else { wrapped(&cells::called(scene, game), rest.width) };
    canvas.paragraph(rest, &called[called.len().saturating_sub(rest.height.max(0) as usize)..].join("\n"), fg(DIM));
}

fn calling(canvas: &mut Canvas, room: Area, scene: Scene, game: &Public) {
    let top_height = ((room.width - BESIDE_BALL) / 2).clamp(TOP + 1, 12);
    let all =
        room.centred(room.width.min(2 * top_height + BESIDE_BALL + 16), top_height + CHECK_ROWS + CALLED_ROWS + 2);
    top(canvas, all.rows(0, top_height), scene, game);
    let check = all.rows(top_height + 1, CHECK_ROWS).columns(1, all.width - 2);
    let rest = canvas.paragraph(check, &cells::read(scene, game).unwrap_or_default(), bold(CREAM));
    canvas.paragraph(rest, &crate::words::bingo::outside_verdict(scene, game).unwrap_or_default(), bold(TEAL));
    called(canvas, all.below(top_height + CHECK_ROWS + 2), scene, game);
}

fn called(canvas: &mut Canvas, room: Area, scene: Scene, game: &Public) {
    if !game.called.is_empty() {
        let text = cells::called(scene, game);
        canvas.paragraph(room.rows(0, CALLED_ROWS).columns(1, room.width - 2), &text, fg(DIM));
    }
}

fn top(canvas: &mut Canvas, room: Area, scene: Scene, game: &Public) {
    let is_lettered = game.format == Format::Balls75;
    let size = (2 * room.height - 1).min(room.width - BESIDE_BALL - 1);
    let ball = room.columns(1, size).dots().rows(1, size);
    match (game.called.last(), canvas.animation_frame(if game.called.is_empty() { FIRST_SPIN } else { SPIN })) {
        (Some(&last), None) => art::ball(canvas, ball, &last.to_string(), theme::bright(game.format.column(last))),
        (_, frame) => art::drum(canvas, ball, frame.unwrap_or(0) + game.called.len() as i32),
    }

    let rows = i32::from(game.format.balls()) / 15;
    let middle = room.columns(size + 2, room.width - size - 2 - SIDE + 1).centred(room.width, TOP.max(3 + rows));
    draw_caption(canvas, middle.rows(0, 3), scene);
    let pitch = if middle.width >= 62 { 4 } else { 3 };
    let board = middle.below(3).centred(15 * pitch + 2, rows.max(5));
    for (row, letter) in (0..).zip(Format::LETTERS).filter(|_| is_lettered) {
        canvas.left(board.row(row), &letter.to_string(), bold(theme::bright(row as usize)));
    }
    for (index, ball) in (0..).zip(game.format.drum()) {
        let place = board.row(index / 15).columns(2 + index % 15 * pitch, 2);
        match game.called.iter().rposition(|&called| called == ball) {
            Some(at) if at + 1 == game.called.len() => canvas.right(place, &format!("{:>2}", ball.0), badge(CREAM)),
            Some(_) => canvas.right(place, &ball.to_string(), bold(theme::bright(game.format.column(ball)))),
            None if game.is_left_out(ball) => {}
            None => canvas.right(place, "·", fg(FADED)),
        }
    }

    let side = room.columns(room.width - SIDE + 1, SIDE - 1).centred(SIDE, TOP);
    canvas.centre(side.row(1), &t!(scene.lang, "bingo-type"), fg(DIM));
    canvas.centre(side.row(2), &crate::words::bingo::pattern_name(scene.lang, game.pattern()), bold(CREAM));
    if is_lettered {
        canvas.diagram(side.below(3), cells::diagram(game.pattern()));
    }
}

fn card(canvas: &mut Canvas, place: Area, scene: Scene, game: &Public, shown: &ShownCard, (wide, tall): (i32, i32)) {
    let name = scene.name(shown.seat);
    if shown.winning == 0 {
        canvas.centre(place.row(0), &name, bold(CREAM));
    } else {
        canvas.fill(place.row(0), badge(GOLD));
        canvas.centre(
            place.row(0),
            &format!("★ {name}{}", if width(&name) + 4 <= place.width { " ★" } else { "" }),
            badge(GOLD),
        );
    }
    canvas.fill(place.rows(2, 6 * tall - 1), fg(NIGHT).bg(CREAM));
    let cell = |column: i32, row: Area| row.columns(column * wide, if column == 4 { wide - 1 } else { wide });
    for (column, letter) in (0..).zip(Format::LETTERS) {
        let style = badge(theme::bright(column as usize));
        canvas.fill(cell(column, place.row(1)), style);
        canvas.centre(cell(column, place.row(1)).columns(0, wide - 1), &letter.to_string(), style);
    }
    for (index, &number) in (0..).zip(shown.card.cells()) {
        let spot = cell(index % 5, place.rows(2 + index / 5 * tall, tall)).columns(0, wide - 1);
        let is_last = game.called.last().is_some_and(|ball| ball.0 == number);
        let colour = match (shown.winning >> index & 1, shown.marks >> index & 1) {
            (1, _) => GOLD,
            (_, 1) if is_last => TEAL,
            (_, 1) => PINK,
            _ => CREAM,
        };
        // A cell of two rows has its number on one, and half a row of its colour above and below that.
        let line = spot.row(tall - 1);
        canvas.rectangle(line.dots().rows(1 - tall, tall + 1), colour);
        let style = if colour == CREAM { fg(NIGHT).bg(CREAM) } else { badge(colour) };
        canvas.fill(line, style);
        canvas.centre(line, &cells::text(shown, index as usize), style);
    }
}
