//! The pictures that come with the program: Twemoji's, which stand for emoji, and its own in `decks/art/`.

pub mod dictionary;

use std::borrow::Cow;

use twemoji_assets::svg::SvgTwemojiAsset;
use unicode_segmentation::UnicodeSegmentation;

/// Asks that the character before it be drawn as a picture.
const AS_PICTURE: char = '\u{fe0f}';

/// A part of a user's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    Emoji(&'a str),
}

/// No device's own emoji are relied on, so every screen and print draws them apart from the words.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, emoji) in text.grapheme_indices(true).filter(|(_, sign)| twemoji(sign).is_some()) {
        pieces.extend([Piece::Words(&text[start..at]), Piece::Emoji(emoji)]);
        start = at + emoji.len();
    }
    pieces.push(Piece::Words(&text[start..]));
    pieces.retain(|&piece| piece != Piece::Words(""));
    pieces
}

pub fn without_emoji(text: &str) -> String {
    let words = pieces(text).into_iter().map(|piece| if let Piece::Words(words) = piece { words } else { " " });
    words.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn is_emoji(text: &str) -> bool {
    twemoji(text).is_some()
}

/// An emoji's file is named after its code points. A drawing's name is its file's already.
pub fn file_name(art: &str) -> String {
    let codes = || art.chars().map(|c| format!("{:x}", u32::from(c))).collect::<Vec<_>>().join("-");
    if art.ends_with(".svg") { art.to_owned() } else { codes() + ".svg" }
}

pub fn svg(file_name: &str) -> Option<Cow<'static, [u8]>> {
    let stem = file_name.strip_suffix(".svg").filter(|stem| !stem.contains(['.', '/', '\\']))?;
    let emoji: Option<String> =
        stem.split('-').map(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?)).collect();
    let of_twemoji = emoji.and_then(|emoji| twemoji(&emoji)).map(|asset| asset.as_bytes().into());
    of_twemoji.or_else(|| hall::built_in_file(&format!("art/{file_name}")))
}

/// Keyboards differ in whether they add [`AS_PICTURE`]. Signs such as © and ↔ are text unless they have it.
fn twemoji(sign: &str) -> Option<&'static SvgTwemojiAsset> {
    let bare = || SvgTwemojiAsset::from_emoji(&sign.replace(AS_PICTURE, ""));
    sign.chars().any(|c| c >= '\u{2300}').then(|| SvgTwemojiAsset::from_emoji(sign).or_else(bare))?
}
