//! Pages of cards. The same cards always give the same bytes.

mod canvas;
mod card;
mod layout;
mod list;
mod typeface;

use std::io;

use hall::{PaperCard, Series};
use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use canvas::{Area, Canvas, Pen, Shaped};
use card::Wording;
pub use layout::{PageSize, PerPage};
pub use list::list;
pub use typeface::Typeface;

use super::{Progress, carry_on};
use crate::lang::Lang;

pub fn cards(
    lang: Lang,
    series: &Series,
    cards: &[PaperCard],
    size: PageSize,
    per_page: PerPage,
    progress: Progress,
) -> io::Result<Vec<u8>> {
    let (columns, landscape) = per_page.arrangement(series.format);
    let (page, rows) = (size.area(landscape), per_page as usize / columns);
    let in_strips = per_page.makes_strips(series.format);
    // With these, nothing is within 9 mm of the paper's edge, where printers cannot reach.
    let (margin, padding) = if in_strips { (22.0, 4.0) } else { (12.0, 14.0) };
    let sheet = page.inset(margin);
    let wording = Wording::new(lang, &title(lang, series));
    let pages = if in_strips { strips(series, cards) } else { cards.chunks(per_page as usize).collect() };
    document(lang, series, page, &pages, progress, |canvas, _, cards| {
        canvas.dividers(Pen::Dashed, sheet, columns, rows);
        for (paper, share) in cards.iter().zip(sheet.grid(columns, rows)) {
            card::draw(canvas, share.inset(padding), paper, &wording);
        }
    })
}

/// A whole strip has a page to itself. Loose tickets share one.
fn strips<'a>(series: &Series, cards: &'a [PaperCard]) -> Vec<&'a [PaperCard]> {
    let strip = |paper: &PaperCard| series.strip_of(paper.serial.number);
    let (mut pages, mut start, mut end) = (Vec::new(), 0, 0);
    for tickets in cards.chunk_by(|one, next| strip(one) == strip(next)) {
        if end - start + tickets.len() > 6 {
            pages.push(&cards[start..end]);
            start = end;
        }
        end += tickets.len();
    }
    pages.push(&cards[start..]);
    pages
}

fn title(lang: Lang, series: &Series) -> String {
    if series.title.is_empty() { t!(lang, "cards-untitled") } else { series.title.clone() }
}

/// A page for each group of cards.
fn document<Card>(
    lang: Lang,
    series: &Series,
    size: Area,
    pages: &[&[Card]],
    progress: Progress,
    draw: impl Fn(&mut Canvas, usize, &[Card]),
) -> io::Result<Vec<u8>> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title(lang, series)).language(lang.code().into()));
    let (mut shaped, mut done) = (Shaped::new(), 0);
    for (index, cards) in pages.iter().enumerate() {
        let mut page = document.start_page_with(PageSettings::from_wh(size.width, size.height).unwrap_or_default());
        draw(&mut Canvas { surface: page.surface(), shaped: &mut shaped }, index, cards);
        done += cards.len();
        carry_on(progress, done)?;
    }
    document.finish().map_err(|error| io::Error::other(format!("{error:?}")))
}
