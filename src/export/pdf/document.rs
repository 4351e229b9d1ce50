//! What every PDF has in common: its metadata, the loop over its pages, and drawing on them.

use std::io::{self, Write};

use krilla::Document;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::KrillaGlyph;
use tiny_skia::PathSegment;

use super::binding::Binding;
use crate::export::drawing::canvas::{Area, Canvas, GlyphCache, Medium, Pen};
use crate::export::drawing::{Picture, Stationery, Typeface};
use crate::export::progress::{self, Progress};

/// The most pages that are in memory at once. Each volume has its own copy of the fonts and pictures.
const VOLUME: usize = 250;

/// Makes a page for each group of items. `draw` is given the page's index and its items.
pub fn document<Item>(
    out: &mut impl Write,
    stationery: &Stationery,
    size: Area,
    pages: &[&[Item]],
    progress: Progress,
    draw: impl Fn(&mut Canvas, usize, &[Item]),
) -> io::Result<()> {
    let (language, mut done) = (stationery.lang.code(), 0);
    let mut volume = |first: usize| {
        let (mut document, mut glyph_cache) = (Document::new(), GlyphCache::new());
        document.set_metadata(Metadata::new().title(stationery.title.clone()).language(language.into()));
        for (index, items) in pages.iter().enumerate().skip(first).take(VOLUME) {
            let mut page = document.start_page_with(PageSettings::from_wh(size.width, size.height).unwrap_or_default());
            draw(&mut Canvas { medium: &mut page.surface(), glyph_cache: &mut glyph_cache }, index, items);
            done += items.len();
            progress::report(progress, done)?;
        }
        document.finish().map_err(|error| io::Error::other(format!("{error:?}")))
    };
    if pages.len() <= VOLUME {
        return out.write_all(&volume(0)?);
    }
    let mut binding = Binding::new(out);
    (0..pages.len()).step_by(VOLUME).try_for_each(|first| binding.add(&volume(first)?))?;
    binding.finish(pages.len(), language)
}

impl Medium for Surface<'_> {
    fn stroke(&mut self, pen: Pen, path: &tiny_skia::Path) {
        let mut copy = PathBuilder::new();
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => copy.move_to(to.x, to.y),
                PathSegment::LineTo(to) => copy.line_to(to.x, to.y),
                PathSegment::QuadTo(by, to) => copy.quad_to(by.x, by.y, to.x, to.y),
                PathSegment::CubicTo(a, b, to) => copy.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathSegment::Close => copy.close(),
            }
        }
        let (lightness, width, dash) = pen.ink();
        let (paint, dash) =
            (luma::Color::new(lightness).into(), dash.map(|dash| StrokeDash { array: vec![dash; 2], offset: 0.0 }));
        self.set_fill(None);
        self.set_stroke(Some(Stroke { paint, width, dash, line_join: LineJoin::Round, ..Stroke::default() }));
        copy.finish().inspect(|path| self.draw_path(path));
    }

    fn glyphs(&mut self, (x, y): (f32, f32), glyphs: &[KrillaGlyph], typeface: &Typeface, text: &str, size: f32) {
        self.set_stroke(None);
        self.set_fill(Some(Fill { paint: luma::Color::black().into(), ..Fill::default() }));
        self.draw_glyphs(Point::from_xy(x, y), glyphs, typeface.font.clone(), text, size, false);
    }

    fn picture(&mut self, picture: &Picture, area: Area) {
        self.push_transform(&Transform::from_translate(area.x, area.y));
        Size::from_wh(area.width, area.height).inspect(|&size| self.draw_image(picture.for_pdf.clone(), size));
        self.pop();
    }
}
