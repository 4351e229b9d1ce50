//! What whoever calls a deck holds: a list to tick, and cards to cut out and shuffle.

use std::io::{self, Write};

use games::cards::Ball;
use hall::{Clue, Face, Illustration};

use super::document::document;
use super::layout::{MARGIN, PageSize};
use crate::export::drawing::canvas::Align::{Centre, Left, Right};
use crate::export::drawing::canvas::Weight::{Bold, Regular};
use crate::export::drawing::canvas::{Area, Canvas, Pen};
use crate::export::drawing::{Faces, Stationery};

/// Columns and rows on a page.
const SHEET: (usize, usize) = (2, 27);
const CARDS: (usize, usize) = (3, 3);

fn numbered(faces: &Faces) -> Vec<(Ball, &Face)> {
    (1..=u8::MAX).map(Ball).zip(&faces.deck.faces).collect()
}

/// Each face with a box to tick, and all its clues or its verse.
pub fn call_sheet(out: &mut impl Write, stationery: &Stationery, faces: &Faces, size: PageSize) -> io::Result<()> {
    let (page, all, (columns, most_rows)) = (size.area(false), numbered(faces), SHEET);
    let pages: Vec<_> = all.chunks(columns * most_rows).collect();
    let has_pictures = all.iter().any(|(_, face)| face.picture.is_some());
    // A short list is spread over the page, and so is set larger.
    let rows = all.len().div_ceil(columns).clamp(14, most_rows);
    document(out, stationery, page, &pages, &|_| true, |canvas, _, on_page| {
        let mut area = page.inset(MARGIN);
        draw_heading(canvas, &mut area, stationery, faces, "deck-call-sheet");
        let places =
            area.grid(columns, 1).flat_map(|column| Area { width: column.width - 10.0, ..column }.grid(1, rows));
        for (&(ball, face), mut row) in on_page.iter().zip(places) {
            canvas.straight_line(Pen::Grey(0.3), (row.x, row.bottom()), (row.right(), row.bottom()));
            canvas.frame(Pen::Black(0.7), row.cut_left(14.0).centred(9.0, 9.0), 1.5);
            if faces.deck.is_numbered() {
                canvas.line(&ball.to_string(), row.cut_left(18.0), 8.0, Regular, Centre);
            }
            // A face with no picture keeps its place, so that the texts line up.
            let place = row.cut_left(if has_pictures { row.height } else { 0.0 });
            if let Some(picture) = face.picture.as_ref().and_then(|it| faces.picture(it)) {
                canvas.picture(picture, place.inset(2.0));
            }
            // A sum is not to be split between lines.
            let whole = |clue: &Clue| if clue.len() <= 16 { clue.replace(' ', "\u{a0}") } else { clue.to_string() };
            let clues = face.clues.iter().map(whole).collect::<Vec<_>>().join(";\u{a0} ");
            let called = if clues.is_empty() { verse(face) } else { clues };
            if !called.is_empty() {
                faces.write(
                    canvas,
                    &called,
                    row.cut_right(row.width * 0.64).inset(1.0),
                    row.height * 0.3,
                    Regular,
                    Left,
                );
            }
            faces.write(canvas, &face.text, row.inset(2.0), (row.height * 0.4).min(13.0), Bold, Left);
        }
    })
}

/// A face with its verse, or else its first clue over a small answer, which a thumb can cover.
pub fn calling_cards(out: &mut impl Write, stationery: &Stationery, faces: &Faces, size: PageSize) -> io::Result<()> {
    let (page, all, (columns, rows)) = (size.area(false), numbered(faces), CARDS);
    let pages: Vec<_> = all.chunks(columns * rows).collect();
    document(out, stationery, page, &pages, &|_| true, |canvas, _, on_page| {
        let mut sheet = page.inset(MARGIN);
        draw_heading(canvas, &mut sheet, stationery, faces, "deck-calling-cards");
        canvas.dividers(Pen::Dashed, sheet, columns, rows);
        for (&(ball, face), share) in on_page.iter().zip(sheet.grid(columns, rows)) {
            canvas.frame(Pen::Black(1.2), share.inset(8.0), 9.0);
            let mut card = share.inset(17.0);
            if let Some(clue) = face.clues.first() {
                let answer = card.cut_bottom(card.height * 0.3);
                canvas.straight_line(Pen::Grey(0.5), (card.x, card.bottom()), (card.right(), card.bottom()));
                faces.write(canvas, clue, card.inset(3.0), 30.0, Bold, Centre);
                card = answer.inset(4.0);
            } else if !face.verse.is_empty() {
                faces.write(canvas, &verse(face), card.cut_bottom(card.height * 0.2), 9.0, Regular, Centre);
            }
            faces.draw(canvas, card, ball);
        }
    })
}

fn verse(face: &Face) -> String {
    face.verse.iter().map(|line| &**line).collect::<Vec<_>>().join("\n")
}

/// With the credit that Twemoji's licence asks for, if any picture is theirs.
fn draw_heading(canvas: &mut Canvas, area: &mut Area, stationery: &Stationery, faces: &Faces, name: &str) {
    let mut heading = area.cut_top(24.0);
    canvas.line(&t!(stationery.lang, name), heading.cut_right(130.0), 10.0, Regular, Right);
    canvas.line(&faces.deck.name, heading, 14.0, Bold, Left);
    if faces.deck.faces.iter().any(|face| matches!(face.picture, Some(Illustration::Art(_)))) {
        canvas.line(&t!(stationery.lang, "deck-credit"), area.cut_bottom(12.0), 6.5, Regular, Right);
    }
}
