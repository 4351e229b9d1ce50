//! Cards as pictures, for a chat and for the preview.

use std::io::{self, Seek, Write};

use games::cards::{Format, card_set};
use games::{Chance, Secret};
use hall::{Name, PaperCard, Serial, SeriesId};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{Color, Pixmap};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::drawing::canvas::{Area, Canvas, GlyphCache};
use super::drawing::pixels::{Pixels, SCALE};
use super::drawing::{Stationery, card};
use super::progress::{self, Progress};

/// More would take minutes to draw.
pub const MAX_IN_ZIP: usize = 3000;
/// In points, as on paper.
const WIDTH: f32 = 300.0;
const MARGIN: f32 = 12.0;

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
