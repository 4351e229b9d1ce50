//! Cards, lists of their holders and reports as PDF. The same cards always give the same bytes.

mod binding;
mod calling;
mod document;
mod holder_list;
mod layout;
mod report;
mod unprintable;

use std::io::{self, Write};

use hall::{PaperCard, Series};

pub use calling::{call_sheet, calling_cards};
use document::document;
pub use holder_list::holder_list;
use layout::MARGIN;
pub use layout::{PageSize, PerPage};
pub use report::report;
pub use unprintable::{deck_warning, typed_texts, unprintable_warning};

use super::drawing::canvas::Pen;
use super::drawing::{Stationery, card};
use super::progress::Progress;

pub fn cards(
    out: &mut impl Write,
    stationery: &Stationery,
    series: &Series,
    cards: &[PaperCard],
    size: PageSize,
    per_page: PerPage,
    progress: Progress,
) -> io::Result<()> {
    let (columns, landscape) = per_page.arrangement(series.format);
    let (page, rows) = (size.area(landscape), per_page as usize / columns);
    let in_strips = per_page.makes_strips(series.format);
    // The padding keeps a card clear of the scissors. At the paper's edge the margin does that, so the two overlap.
    let padding = if in_strips { 4.0 } else { 14.0 };
    let (printable, sheet) = (page.inset(MARGIN), page.inset(MARGIN - padding));
    let pages = if in_strips { strips(series, cards) } else { cards.chunks(per_page as usize).collect() };
    document(out, stationery, page, &pages, progress, |canvas, _, cards| {
        canvas.dividers_within(Pen::Dashed, sheet, columns, rows, printable);
        for (paper, share) in cards.iter().zip(sheet.grid(columns, rows)) {
            card::draw(canvas, share.inset(padding), paper, stationery);
        }
    })
}

/// Groups 90-ball tickets into pages of up to six without splitting a strip. A whole strip fills a page, and tickets
/// reprinted from several strips share one.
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
