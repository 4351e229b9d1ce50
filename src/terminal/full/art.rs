//! Pictures made of square dots, two to a character. Areas here count dots, not rows.

use games::bingo::Pattern;
use ratatui::style::Color;

use super::canvas::{Area, Canvas};
use super::font;
use super::theme::{self, CREAM, DIM, GOLD, NIGHT, PANEL, PINK, WINE};
use crate::terminal::marks;

impl Area {
    /// The same place, counted in dots.
    pub fn dots(self) -> Self {
        Self { y: self.y * 2, height: self.height * 2, ..self }
    }
}

impl Canvas<'_> {
    /// The bright half is always the ink, so that a picture survives the loss of its colours.
    fn dot(&mut self, x: i32, y: i32, colour: Color) {
        let Some(cell) = self.cell(x, y.div_euclid(2)) else { return };
        let mut halves = match cell.symbol() {
            "▀" => [cell.fg, cell.bg],
            "▄" => [cell.bg, cell.fg],
            _ => [cell.bg, cell.bg],
        };
        halves[y.rem_euclid(2) as usize] = colour;
        let (symbol, ink, paper) = match halves {
            [top, bottom] if top == bottom => (if theme::is_dark(top) { ' ' } else { '█' }, top, top),
            [top, bottom] if top == NIGHT || (theme::is_dark(top) && !theme::is_dark(bottom)) => ('▄', bottom, top),
            [top, bottom] => ('▀', top, bottom),
        };
        cell.set_char(symbol).set_fg(ink).set_bg(paper);
    }

    /// The dots of `area` that `is_inside` accepts, counted from its corner.
    fn shape(&mut self, area: Area, colour: Color, is_inside: impl Fn(i32, i32) -> bool) {
        for (x, y) in (0..area.height).flat_map(|y| (0..area.width).map(move |x| (x, y))) {
            if is_inside(x, y) {
                self.dot(area.x + x, area.y + y, colour);
            }
        }
    }

    pub fn slab(&mut self, area: Area, colour: Color) {
        self.shape(area, colour, |_, _| true);
    }

    fn rounded(&mut self, area: Area, colour: Color) {
        self.shape(area, colour, |x, y| (x > 0 && x < area.width - 1) || (y > 0 && y < area.height - 1));
    }

    fn disc(&mut self, area: Area, colour: Color) {
        let off_centre = |at: i32| (2 * at + 1 - area.width).pow(2);
        self.shape(area, colour, |x, y| off_centre(x) + off_centre(y) <= area.width.pow(2));
    }

    /// In the middle of `area`, as large as fits. `colour` is asked for each character's.
    pub fn big(&mut self, area: Area, text: &str, colour: impl Fn(usize) -> Color) {
        let scale = (area.width / font::width(text).max(1)).min(area.height / font::HEIGHT).max(1);
        let mut place = area.centred(font::width(text) * scale, font::HEIGHT * scale);
        for (index, rows) in text.chars().map(font::glyph).enumerate() {
            let (width, height) = (rows[0].len() as i32 * scale, rows.len() as i32 * scale);
            let is_inked = |x: i32, y: i32| rows[(y / scale) as usize].as_bytes()[(x / scale) as usize] == b'#';
            self.shape(
                place.rows((font::HEIGHT * scale - height) / 2, height).columns(0, width),
                colour(index),
                is_inked,
            );
            place.x += width + scale;
        }
    }

    /// A card of Memoria, face down if it has no digit.
    pub fn card(&mut self, area: Area, digit: Option<u8>, colour: Color) {
        self.rounded(area, colour);
        let face = area.centred(area.width - 2, area.height - 2);
        match digit {
            _ if face.width < 5 => {}
            Some(digit) => self.big(face, &digit.to_string(), |_| NIGHT),
            None => self.big(face, "✿", |_| WINE),
        }
    }

    pub fn case(&mut self, area: Area, label: &str, colour: Color) {
        let handle = area.rows(0, 2).centred(6 - area.width % 2, 2);
        self.shape(handle, colour, |x, y| y == 0 || x == 0 || x == handle.width - 1);
        let body = area.below(2);
        self.rounded(body, colour);
        self.big(body.centred(body.width - 2, body.height - 2), label, |_| NIGHT);
    }

    pub fn ball(&mut self, area: Area, label: &str, colour: Color) {
        self.disc(area, colour);
        let inside = area.width - area.width / 6 * 2;
        self.big(area.centred(inside, inside), label, |_| NIGHT);
    }

    /// A cage of balls that tumble with each frame.
    pub fn drum(&mut self, area: Area, frame: i32) {
        self.disc(area, DIM);
        self.disc(area.centred(area.width - 2, area.height - 2), PANEL);
        let size = area.width / 7;
        for ball in 0..10 {
            let angle = f64::from(ball) * 2.4 + f64::from(frame * (2 + ball % 3)) * 0.3;
            let reach = f64::from(area.width / 2 - size - 1) * f64::from(ball % 3 + 1) / 3.0;
            let middle = area.centred(size, size);
            let (x, y) = ((reach * angle.cos()).round() as i32, (reach * angle.sin()).round() as i32);
            self.disc(middle.columns(x, size).rows(y, size), theme::festive(ball as usize));
        }
    }

    /// The banker's telephone, whose receiver jumps as it rings.
    pub fn telephone(&mut self, area: Area, frame: i32) {
        let phone = area.centred(26, 18);
        let receiver = phone.columns([0, -1, 0, 1][frame as usize % 4], 26).below(2 - frame % 2 * 2);
        self.rounded(receiver.rows(0, 3), PINK);
        [0, 20].into_iter().for_each(|x| self.rounded(receiver.rows(1, 5).columns(x, 6), PINK));
        self.shape(phone.below(7), PINK, |x, y| (2 * x - 25).abs() <= 11 + 2 * y.min(6));
        self.disc(phone.below(9).centred(8, 8), CREAM);
        self.disc(phone.below(9).centred(2, 2), WINE);
    }

    /// A type of game as its five by five cells. `area` counts rows.
    pub fn pattern(&mut self, area: Area, pattern: Pattern) {
        let place = area.centred(9, 5);
        for (row, cells) in (0..).zip(marks::picture(pattern)) {
            for (column, is_wanted) in (0..).zip(cells) {
                let (mark, colour) = if is_wanted { ("■", GOLD) } else { ("·", DIM) };
                self.left(place.row(row).columns(2 * column, 1), mark, theme::ink(colour));
            }
        }
    }

    /// Falls for a moment wherever the screen is empty. `area` counts rows.
    pub fn confetti(&mut self, area: Area) {
        let Some(frame) = self.frame(25) else { return };
        for piece in 0..area.width / 2 {
            let x = area.x + (piece * 37 + frame / 3) % area.width;
            let y = area.y + (piece * piece * 7 + frame * (1 + piece % 2)) % area.height;
            let is_empty = |canvas: &mut Self, x| canvas.cell(x, y).is_some_and(|c| c.symbol() == " " && c.bg == NIGHT);
            if (x - 2..=x + 1).all(|x| is_empty(self, x)) {
                self.dot(x, y * 2 + piece % 2, theme::festive(piece as usize));
            }
        }
    }
}
