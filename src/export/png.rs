//! Cards as pictures, for a chat and for the preview.

use std::io::{self, Seek, Write};

use games::cards::{Format, card_set};
use games::{Chance, Secret};
use hall::{Name, PaperCard, Serial, SeriesId};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use krilla::text::KrillaGlyph;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{
    Color, ColorU8, FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke,
    StrokeDash, Transform,
};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::drawing::canvas::{Area, Canvas, GlyphCache, Medium, Pen};
use super::drawing::{Picture, Stationery, Typeface, card};
use super::progress::{self, Progress};

/// More would take minutes to draw.
pub const MAX_IN_ZIP: usize = 3000;
/// In points, as on paper, and then in pixels. Chats shrink a picture to 1,600 on its longer side.
const WIDTH: f32 = 300.0;
const MARGIN: f32 = 12.0;
const SCALE: f32 = 3.0;

struct Pixels(Pixmap);

pub fn card(paper: &PaperCard, stationery: &Stationery) -> io::Result<Vec<u8>> {
    let height = (WIDTH - 2.0 * MARGIN) * card::shape(stationery) + 2.0 * MARGIN;
    let [across, down] = [WIDTH, height].map(|points| (points * SCALE) as u32);
    let mut pixels = Pixels(Pixmap::new(across, down).ok_or(io::ErrorKind::InvalidInput)?);
    pixels.0.fill(Color::WHITE);
    let area = Area { x: 0.0, y: 0.0, width: WIDTH, height }.inset(MARGIN);
    card::draw(&mut Canvas { medium: &mut pixels, glyph_cache: &mut GlyphCache::new() }, area, paper, stationery);
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Level(2), FilterType::Up);
    encoder.write_image(pixels.0.data(), across, down, ExtendedColorType::Rgba8).map_err(io::Error::other)?;
    Ok(file)
}

/// A card like those that would be made, and always the same one.
pub fn sample(format: Format) -> Option<PaperCard> {
    let card =
        card_set(format, 1, &[], &mut Chance::new(&Secret::from_seed("sample"), "", "").stream("cards")).pop()?;
    Some(PaperCard { serial: Serial { series: SeriesId(0), number: 1 }, card, holder: None })
}

pub fn zip(out: impl Write + Seek, cards: &[PaperCard], stationery: &Stationery, progress: Progress) -> io::Result<()> {
    let mut zip = ZipWriter::new(out);
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (done, paper) in cards.iter().enumerate() {
        progress::report(progress, done)?;
        zip.start_file(file_name(paper, stationery), options)?;
        zip.write_all(&card(paper, stationery)?)?;
    }
    Ok(zip.finish().map(drop)?)
}

/// `carton-000042-marta-rojas.png`.
pub fn file_name(paper: &PaperCard, stationery: &Stationery) -> String {
    let words = format!(
        "{} {:06} {}",
        t!(stationery.lang, "cards-card"),
        paper.serial.number,
        paper.holder.as_deref().unwrap_or_default()
    );
    format!("{}.png", plain_stem(&words))
}

/// The first few words, in letters and digits that any file system takes.
pub fn plain_stem(words: &str) -> String {
    let plain = Name::plain_key_of(words);
    let parts: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()).take(6).collect();
    parts.join("-")
}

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
