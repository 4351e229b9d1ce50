//! Who holds which card, for the people at the entrance.

use std::io::{self, Write};

use hall::{Name, PaperCard, Series};

use super::document::document;
use super::layout::{MARGIN, PageSize};
use crate::export::drawing::Stationery;
use crate::export::drawing::canvas::Align::{Left, Right};
use crate::export::drawing::canvas::Weight::{self, Bold, Regular};
use crate::export::drawing::canvas::{Area, Canvas, Pen};
use crate::export::progress::Progress;

/// How many cards are listed in each of a page's two columns.
const ROWS: usize = 36;

/// Sorted by name. Cards without a holder come last, with room to write a name.
pub fn holder_list(
    out: &mut impl Write,
    stationery: &Stationery,
    series: &Series,
    cards: &[PaperCard],
    size: PageSize,
    progress: Progress,
) -> io::Result<()> {
    let lang = stationery.lang;
    let mut sorted: Vec<&PaperCard> = cards.iter().collect();
    sorted.sort_by_cached_key(|paper| (paper.holder.is_none(), paper.holder.as_deref().map(Name::key_of)));
    let (page, pages): (_, Vec<_>) = (size.area(false), sorted.chunks(2 * ROWS).collect());
    let headings = ["cards-name", "cards-card", "cards-serial"].map(|id| t!(lang, id));
    document(out, stationery, page, &pages, progress, |canvas, index, cards| {
        let mut area = page.inset(MARGIN + 3.0);
        let about = t!(lang, "cards-list-page", series = series.id.to_string(), page = index + 1, pages = pages.len());
        canvas.text(&stationery.title, area.cut_top(26.0), 18.0, Bold, Left);
        canvas.line(&about, area.cut_top(22.0), 10.0, Regular, Left);
        let width = area.width / 2.0 - 10.0;
        for (cards, column) in cards.chunks(ROWS).zip([Area { width, ..area }, area.cut_right(width)]) {
            let entries = cards.iter().map(|PaperCard { serial, holder, .. }| {
                ([holder.clone().unwrap_or_default(), serial.number.to_string(), serial.to_string()], Regular)
            });
            let lines = std::iter::once((headings.clone(), Bold)).chain(entries);
            for ((texts, weight), row) in lines.zip(column.grid(1, ROWS + 1)) {
                draw_row(canvas, row, &texts, weight);
            }
        }
    })
}

fn draw_row(canvas: &mut Canvas, mut row: Area, [name, number, serial]: &[String; 3], weight: Weight) {
    let pen = if weight == Bold { Pen::Black(0.8) } else { Pen::Grey(0.3) };
    canvas.straight_line(pen, (row.x, row.bottom()), (row.right(), row.bottom()));
    let (serial_area, number_area) = (row.cut_right(68.0), row.cut_right(36.0));
    canvas.text(name, row, 10.0, weight, Left);
    canvas.line(number, number_area, 9.5, Bold, Right);
    canvas.line(serial, serial_area, 9.5, weight, Right);
}
