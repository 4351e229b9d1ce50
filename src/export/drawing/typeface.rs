//! The embedded font, and text set in it.

use std::sync::LazyLock;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Face, UnicodeBuffer};

pub struct Typeface {
    pub font: Font,
    pub face: Face<'static>,
}

impl Typeface {
    /// How tall capitals and digits are, in ems.
    pub(super) const CAP_HEIGHT: f32 = 0.714;

    pub fn regular() -> &'static Self {
        static REGULAR: LazyLock<Typeface> = LazyLock::new(|| Typeface::new(notosans::REGULAR_TTF));
        &REGULAR
    }

    pub fn bold() -> &'static Self {
        static BOLD: LazyLock<Typeface> = LazyLock::new(|| Typeface::new(notosans::BOLD_TTF));
        &BOLD
    }

    pub fn can_draw(&self, text: &str) -> bool {
        // Looking characters up is quick. If one is missing, shaping may still compose it from a letter and an accent.
        text.chars().all(|c| c.is_ascii() || self.face.glyph_index(c).is_some())
            || self.shape(text).iter().all(|glyph| glyph.glyph_id.to_u32() != 0)
    }

    /// Glyphs measured in ems. A character that the font lacks becomes glyph 0, an empty box.
    pub(super) fn shape(&self, text: &str) -> Vec<KrillaGlyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(rustybuzz::Direction::LeftToRight);
        let shaped = rustybuzz::shape(&self.face, &[], buffer);
        let ems = |units: i32| units as f32 / self.font.units_per_em();
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
            let start = info.cluster as usize;
            let source = start..starts().find(|&next| next > start).unwrap_or(text.len());
            let id = GlyphId::new(info.glyph_id);
            KrillaGlyph::new(id, ems(at.x_advance), ems(at.x_offset), ems(at.y_offset), 0.0, source, None)
        });
        glyphs.collect()
    }

    fn new(file: &'static [u8]) -> Self {
        let both = Font::new(file.into(), 0).zip(Face::from_slice(file, 0));
        let (font, face) = both.expect("the embedded font is sound");
        Self { font, face }
    }
}
