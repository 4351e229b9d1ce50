//! Drawing on a page, in points from its top left corner, in black and grey.

use std::collections::HashMap;
use std::rc::Rc;

use krilla::text::KrillaGlyph;
use tiny_skia::{Path, PathBuilder};

use super::{Picture, Typeface};

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy)]
pub enum Pen {
    Black(f32),
    Grey(f32),
    /// For the lines to cut along.
    Dashed,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The glyphs of each text drawn so far. Shaping is most of the work, and every card repeats the same few numbers.
pub type GlyphCache = HashMap<(Weight, String), Rc<[KrillaGlyph]>>;

/// What a canvas is made of: a page of a PDF, or pixels.
pub trait Medium {
    fn stroke(&mut self, pen: Pen, path: &Path);
    /// In black, from the left end of their baseline.
    fn glyphs(&mut self, start: (f32, f32), glyphs: &[KrillaGlyph], typeface: &Typeface, text: &str, size: f32);
    fn picture(&mut self, picture: &Picture, area: Area);
}

pub struct Canvas<'a> {
    pub medium: &'a mut dyn Medium,
    pub glyph_cache: &'a mut GlyphCache,
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn inset(self, by: f32) -> Self {
        self.centred(self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn centred(self, width: f32, height: f32) -> Self {
        Self { x: self.x + (self.width - width) / 2.0, y: self.y + (self.height - height) / 2.0, width, height }
    }

    /// Takes a band off the top, and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let band = Self { height, ..*self };
        (self.y, self.height) = (band.bottom(), self.height - height);
        band
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let band = Self { width, ..*self };
        (self.x, self.width) = (band.right(), self.width - width);
        band
    }

    /// Equal cells, row by row.
    pub fn grid(self, columns: usize, rows: usize) -> impl Iterator<Item = Self> {
        let (width, height) = (self.width / columns as f32, self.height / rows as f32);
        (0..columns * rows).map(move |cell| Self {
            x: self.x + (cell % columns) as f32 * width,
            y: self.y + (cell / columns) as f32 * height,
            width,
            height,
        })
    }
}

impl Pen {
    /// Its lightness, its width, and the length of its dashes and gaps if it has any.
    pub fn ink(self) -> (u8, f32, Option<f32>) {
        match self {
            Self::Black(width) => (0, width, None),
            Self::Grey(width) => (130, width, None),
            Self::Dashed => (130, 0.5, Some(4.0)),
        }
    }
}

impl Weight {
    fn typeface(self) -> &'static Typeface {
        match self {
            Self::Regular => Typeface::regular(),
            Self::Bold => Typeface::bold(),
        }
    }
}

impl Canvas<'_> {
    /// One line, centred on the area's height, and smaller than `size` if it would not fit.
    pub fn line(&mut self, text: &str, area: Area, size: f32, weight: Weight, align: Align) {
        if text.is_empty() {
            return;
        }
        let ems = self.ems(text, weight);
        let size = size.min(area.width / ems);
        let spare = area.width - ems * size;
        let indent = match align {
            Align::Left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Right => spare,
        };
        let start = (area.x + indent, area.centre().1 + size * Typeface::CAP_HEIGHT / 2.0);
        let glyphs = self.glyphs(text, weight);
        self.medium.glyphs(start, &glyphs, weight.typeface(), text, size);
    }

    /// Like [`Self::line`], but breaks the text in two if one line would need smaller letters than two lines do.
    pub fn text(&mut self, text: &str, area: Area, size: f32, weight: Weight, align: Align) {
        let small = area.height * 0.42;
        let cramped = self.ems(text, weight) * small > area.width;
        let middle_space = text.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(text.len() / 2));
        match middle_space.filter(|_| cramped) {
            Some(at) => {
                let lines = [&text[..at], &text[at + 1..]];
                let size = lines.iter().fold(small, |size, line| size.min(area.width / self.ems(line, weight)));
                lines.iter().zip(area.grid(1, 2)).for_each(|(line, half)| self.line(line, half, size, weight, align));
            }
            None => self.line(text, area, size, weight, align),
        }
    }

    /// As large as fits, in the middle of the area.
    pub fn picture(&mut self, picture: &Picture, area: Area) {
        let width = area.width.min(area.height * picture.shape());
        self.medium.picture(picture, area.centred(width, width / picture.shape()));
    }

    /// How wide text is, in ems.
    pub fn ems(&mut self, text: &str, weight: Weight) -> f32 {
        self.glyphs(text, weight).iter().map(|glyph| glyph.x_advance).sum()
    }

    pub fn straight_line(&mut self, pen: Pen, from: (f32, f32), to: (f32, f32)) {
        self.stroke(pen, |path| {
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        });
    }

    /// The lines between the cells of a grid.
    pub fn dividers(&mut self, pen: Pen, area: Area, columns: usize, rows: usize) {
        self.dividers_within(pen, area, columns, rows, area);
    }

    /// The same, with their ends on the sides of `bounds`.
    pub fn dividers_within(&mut self, pen: Pen, area: Area, columns: usize, rows: usize, bounds: Area) {
        for cell in area.grid(columns, 1).skip(1) {
            self.straight_line(pen, (cell.x, bounds.y), (cell.x, bounds.bottom()));
        }
        for cell in area.grid(1, rows).skip(1) {
            self.straight_line(pen, (bounds.x, cell.y), (bounds.right(), cell.y));
        }
    }

    pub fn polygon(&mut self, pen: Pen, corners: &[(f32, f32)]) {
        self.stroke(pen, |path| {
            corners.iter().take(1).for_each(|&(x, y)| path.move_to(x, y));
            corners.iter().skip(1).for_each(|&(x, y)| path.line_to(x, y));
            path.close();
        });
    }

    /// A box with round corners: a circle, if it is a square of twice the radius.
    pub fn frame(&mut self, pen: Pen, area: Area, radius: f32) {
        let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
        // The control points with which a cubic curve comes closest to a quarter circle.
        let near = radius * 0.448;
        self.stroke(pen, |path| {
            path.move_to(left + radius, top);
            path.line_to(right - radius, top);
            path.cubic_to(right - near, top, right, top + near, right, top + radius);
            path.line_to(right, bottom - radius);
            path.cubic_to(right, bottom - near, right - near, bottom, right - radius, bottom);
            path.line_to(left + radius, bottom);
            path.cubic_to(left + near, bottom, left, bottom - near, left, bottom - radius);
            path.line_to(left, top + radius);
            path.cubic_to(left, top + near, left + near, top, left + radius, top);
            path.close();
        });
    }

    fn stroke(&mut self, pen: Pen, trace: impl FnOnce(&mut PathBuilder)) {
        let mut path = PathBuilder::new();
        trace(&mut path);
        path.finish().inspect(|path| self.medium.stroke(pen, path));
    }

    fn glyphs(&mut self, text: &str, weight: Weight) -> Rc<[KrillaGlyph]> {
        // Every card has its own serial, so without a limit the cache would grow with the number of cards.
        if self.glyph_cache.len() > 4096 {
            self.glyph_cache.clear();
        }
        Rc::clone(
            self.glyph_cache.entry((weight, text.to_owned())).or_insert_with(|| weight.typeface().shape(text).into()),
        )
    }
}
