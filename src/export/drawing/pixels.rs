//! Drawing on a bitmap, as a PDF's page is drawn on.

use krilla::text::KrillaGlyph;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash,
    Transform,
};

use super::canvas::{Area, Medium, Pen};
use super::{Picture, Typeface};

/// Pixels to a point. Chats shrink a picture to 1,600 on its longer side, so more would be wasted.
pub const SCALE: f32 = 3.0;

pub struct Pixels(pub Pixmap);

fn grey(lightness: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(lightness, lightness, lightness, u8::MAX);
    paint
}

impl Medium for Pixels {
    fn stroke(&mut self, pen: Pen, path: &Path) {
        let (lightness, width, dash) = pen.ink();
        let dash = dash.and_then(|dash| StrokeDash::new(vec![dash; 2], 0.0));
        let stroke = Stroke { width, dash, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(path, &grey(lightness), &stroke, Transform::from_scale(SCALE, SCALE), None);
    }

    fn glyphs(&mut self, (mut x, y): (f32, f32), glyphs: &[KrillaGlyph], typeface: &Typeface, _: &str, size: f32) {
        let unit = size / typeface.font.units_per_em();
        for glyph in glyphs {
            let mut outline = Outline(PathBuilder::new());
            typeface.face.outline_glyph(GlyphId(glyph.glyph_id.to_u32() as u16), &mut outline);
            let place =
                Transform::from_row(unit, 0.0, 0.0, -unit, x + glyph.x_offset * size, y - glyph.y_offset * size);
            if let Some(path) = outline.0.finish() {
                self.0.fill_path(&path, &grey(0), FillRule::Winding, place.post_scale(SCALE, SCALE), None);
            }
            x += glyph.x_advance * size;
        }
    }

    fn picture(&mut self, picture: &Picture, area: Area) {
        // Shrunk first, since sampling alone would skip most of a large picture's pixels.
        let [across, down] = [area.width, area.height].map(|points| ((points * SCALE) as u32).max(1));
        let shrinks = across < picture.pixels.width();
        let pixels = if shrinks { &image::imageops::thumbnail(&picture.pixels, across, down) } else { &picture.pixels };
        let Some(mut pixmap) = Pixmap::new(pixels.width(), pixels.height()) else { return };
        for (place, &image::Rgba([red, green, blue, alpha])) in pixmap.pixels_mut().iter_mut().zip(pixels.pixels()) {
            *place = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        let scale = across as f32 / pixels.width() as f32;
        let place = Transform::from_row(scale, 0.0, 0.0, scale, (area.x * SCALE).round(), (area.y * SCALE).round());
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.0.draw_pixmap(0, 0, pixmap.as_ref(), &paint, place, None);
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
