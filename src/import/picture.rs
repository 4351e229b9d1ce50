//! A user's picture, made small, upright and free of whatever its camera wrote in it.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use crate::words::Lang;

pub const MAX_MEGABYTES: usize = 25;
pub const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;
const MAX_MEGAPIXELS: u64 = 60;
/// Four bytes for each of those pixels, which is what any camera needs.
const MAX_DECODED: u64 = 4 * MAX_MEGAPIXELS * 1_000_000;
/// In pixels, on the longer side: enough for a third of a TV.
const KEPT: u32 = 800;

/// The same for a cell of a phone's card.
const SMALL: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    TooManyPixels,
    Heic,
    Svg,
    OtherFormat,
    Damaged,
}

impl Fault {
    pub fn in_words(self, lang: Lang) -> String {
        match self {
            Self::TooLarge => t!(lang, "picture-too-large", max = MAX_MEGABYTES),
            Self::TooManyPixels => t!(lang, "picture-too-many-pixels", max = MAX_MEGAPIXELS),
            Self::Heic => t!(lang, "picture-heic"),
            Self::Svg => t!(lang, "picture-svg"),
            Self::OtherFormat => t!(lang, "picture-other-format"),
            Self::Damaged => t!(lang, "picture-damaged"),
        }
    }
}

/// A photograph comes back as JPEG, and anything else as PNG, which keeps a logo's edges and its transparency.
pub fn read(file: &[u8]) -> Result<Vec<u8>, Fault> {
    if file.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let format = match image::guess_format(file) {
        Ok(format) if format.reading_enabled() => format,
        _ if file.get(4..8) == Some(b"ftyp") => return Err(Fault::Heic),
        _ if file.windows(4).take(2000).any(|bytes| bytes == b"<svg") => return Err(Fault::Svg),
        _ => return Err(Fault::OtherFormat),
    };
    let picture = decode(file, format)?;
    let mut kept = Vec::new();
    let written = match format {
        ImageFormat::Jpeg | ImageFormat::WebP if !picture.has_alpha() => {
            picture.into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut kept, 85))
        }
        _ => picture.into_rgba8().write_to(&mut Cursor::new(&mut kept), ImageFormat::Png),
    };
    written.map(|()| kept).map_err(|_| Fault::Damaged)
}

/// One that was kept, for a cell. A phone fetches a card of them at once, so only transparency is worth a PNG's size.
pub fn small(kept: &[u8]) -> Option<Vec<u8>> {
    let (whole, mut file) = (image::load_from_memory(kept).ok()?, Vec::new());
    let picture = if whole.width().max(whole.height()) > SMALL { whole.thumbnail(SMALL, SMALL) } else { whole };
    let written = match picture.to_rgba8().pixels().all(|pixel| pixel[3] == u8::MAX) {
        true => picture.into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut file, 75)),
        false => picture.write_to(&mut Cursor::new(&mut file), ImageFormat::Png),
    };
    written.ok().map(|()| file)
}

fn decode(file: &[u8], format: ImageFormat) -> Result<DynamicImage, Fault> {
    let fault =
        |error| if matches!(error, image::ImageError::Limits(_)) { Fault::TooManyPixels } else { Fault::Damaged };
    let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(file), format), Limits::default());
    limits.max_alloc = Some(MAX_DECODED);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 || decoder.total_bytes() > MAX_DECODED {
        return Err(Fault::TooManyPixels);
    }
    let orientation = decoder.orientation().map_err(fault)?;
    let whole = DynamicImage::from_decoder(decoder).map_err(fault)?;
    let mut picture = if width.max(height) > KEPT { whole.thumbnail(KEPT, KEPT) } else { whole };
    picture.apply_orientation(orientation);
    Ok(picture)
}
