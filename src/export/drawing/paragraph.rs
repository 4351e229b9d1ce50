//! Text that shrinks and wraps to fit an area, with its emoji drawn as pictures.

use super::Picture;
use super::canvas::{Align, Area, Canvas, Weight};
use crate::illustrations::{self, Piece};

/// In ems.
const LINE: f32 = 1.15;
const EMOJI: f32 = 1.1;
/// A word of more letters than any language's usual ones may be broken, or it would take its whole text down with it.
const LONGEST_WORD: usize = 24;

pub(super) struct Paragraph<'a> {
    words: Vec<Word<'a>>,
    weight: Weight,
}

/// What a line may begin with. Widths are in ems.
struct Word<'a> {
    piece: Piece<'a>,
    width: f32,
    /// Of the space before it, or infinite if it begins a line of the text's own.
    gap: f32,
}

impl<'a> Paragraph<'a> {
    pub fn new(canvas: &mut Canvas, text: &'a str, weight: Weight) -> Self {
        let (space, mut words) = (canvas.ems(" ", weight), Vec::new());
        for line in text.lines() {
            for (index, word) in line.split(' ').enumerate() {
                let mut gap = if index == 0 { f32::INFINITY } else { space };
                for piece in illustrations::pieces(word).into_iter().flat_map(broken) {
                    let width = if let Piece::Words(letters) = piece { canvas.ems(letters, weight) } else { EMOJI };
                    words.push(Word { piece, width, gap: std::mem::take(&mut gap) });
                }
            }
        }
        Self { words, weight }
    }

    pub fn draw<'p>(
        &self,
        canvas: &mut Canvas,
        area: Area,
        largest: f32,
        align: Align,
        emoji: &dyn Fn(&str) -> Option<&'p Picture>,
    ) {
        let widest = self.words.iter().map(|word| word.width).fold(0.1, f32::max);
        let mut sizes =
            std::iter::successors(Some(largest.min(area.width / widest)), |size| Some(size * 0.95)).take(100);
        let Some(size) = sizes.find(|size| self.lines(area.width / size).len() as f32 * LINE * size <= area.height)
        else {
            return;
        };
        let lines = self.lines(area.width / size);
        let mut block = area.centred(area.width, lines.len() as f32 * LINE * size);
        for line in lines {
            let mut row = block.cut_top(LINE * size);
            let spare = row.width - width_of(line) * size;
            row.cut_left(if matches!(align, Align::Left) { 0.0 } else { spare / 2.0 });
            for (index, word) in line.iter().enumerate() {
                row.cut_left(if index == 0 { 0.0 } else { word.gap * size });
                let place = row.cut_left(word.width * size);
                match word.piece {
                    Piece::Words(letters) => canvas.line(letters, place, size, self.weight, Align::Left),
                    Piece::Emoji(sign) => {
                        _ = emoji(sign).inspect(|picture| canvas.picture(picture, place.inset(0.05 * size)))
                    }
                }
            }
        }
    }

    fn lines(&self, ems: f32) -> Vec<&[Word<'a>]> {
        let (mut lines, mut rest) = (Vec::new(), &self.words[..]);
        while !rest.is_empty() {
            let count = (2..=rest.len()).take_while(|&count| width_of(&rest[..count]) <= ems).last().unwrap_or(1);
            lines.push(&rest[..count]);
            rest = &rest[count..];
        }
        lines
    }
}

fn width_of(line: &[Word]) -> f32 {
    line.iter().map(|word| word.width).chain(line.iter().skip(1).map(|word| word.gap)).sum()
}

/// After each hyphen or slash, and within a word that is too long.
fn broken(piece: Piece<'_>) -> Vec<Piece<'_>> {
    let Piece::Words(word) = piece else { return vec![piece] };
    let mut parts = Vec::new();
    let is_breakable = word.chars().nth(LONGEST_WORD / 2).is_some();
    for mut part in word.split_inclusive(|c| is_breakable && "-/".contains(c)) {
        let is_too_long = part.chars().nth(LONGEST_WORD).is_some();
        while let Some((at, _)) = part.char_indices().nth(LONGEST_WORD / 2).filter(|_| is_too_long) {
            parts.push(Piece::Words(&part[..at]));
            part = &part[at..];
        }
        parts.push(Piece::Words(part));
    }
    parts
}
