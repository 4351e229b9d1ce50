//! Text in whatever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Remark;

/// Enough to tell an encoding by.
const SAMPLE: usize = 64 << 10;

type Decoder = fn(&[u8]) -> Cow<'_, str>;

/// With `\n` at the end of each line.
pub fn text(file: &[u8]) -> Result<String, Remark> {
    let marked = Encoding::for_bom(file).map(|(encoding, _)| encoding);
    let text = match marked.or_else(|| unmarked_utf16(file)) {
        Some(encoding) => encoding.decode(file).0,
        None => str::from_utf8(file).map_or_else(|_| legacy(file), Cow::Borrowed),
    };
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') || ["%PDF", "{\\rtf"].iter().any(|start| text.starts_with(start)) {
        return Err(Remark::Unreadable);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// In UTF-16, every other byte of Latin text is zero.
fn unmarked_utf16(file: &[u8]) -> Option<&'static Encoding> {
    let mostly_zero = |offset| file.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() > file.len() / 4;
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(offset, _)| mostly_zero(offset)).map(|(_, encoding)| encoding)
}

/// Excel saves Spanish in three old encodings, of which the detector knows one. The right one yields Spanish letters.
fn legacy(file: &[u8]) -> Cow<'_, str> {
    let decoders: [Decoder; 3] = [
        |bytes| yore::code_pages::CP850.decode(bytes),
        |bytes| MACINTOSH.decode(bytes).0,
        |bytes| WINDOWS_1252.decode(bytes).0,
    ];
    let rest = &file[file.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16)..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    let foreign = sample.iter().filter(|byte| !byte.is_ascii()).count();
    match decoders.into_iter().map(|decode| (spanish_letters(&decode(sample)), decode)).max_by_key(|&(found, _)| found)
    {
        Some((found, decode)) if found * 3 >= foreign * 2 => decode(file),
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, false);
            detector.guess(None, Utf8Detection::Deny).decode(file).0
        }
    }
}

/// Those that stand where a letter could: a Windows apostrophe is a Mac's `í`, but nobody is called OíBrien.
fn spanish_letters(text: &str) -> usize {
    let text: Vec<char> = format!(" {text} ").chars().collect();
    let fits = |&&[before, letter, after]: &&[char; 3]| {
        let in_a_word = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let small = "áéíóúüñ".contains(letter) && before.is_alphabetic() && !after.is_uppercase();
        in_a_word && (small || ("ÁÉÍÓÚÜÑ".contains(letter) && !before.is_lowercase()))
    };
    text.array_windows().filter(fits).count()
}
