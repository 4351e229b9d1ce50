//! An event's report, to hand to whoever must see it.

use std::io::{self, Write};

use super::document::document;
use super::layout::{MARGIN, PageSize};
use crate::export::drawing::canvas::Align::{Left, Right};
use crate::export::drawing::canvas::Weight::{self, Bold, Regular};
use crate::export::drawing::canvas::{Area, Canvas, Pen};
use crate::export::drawing::{Stationery, card};
use crate::words::PatternPicture;
use crate::words::report::Report;

const LETTERHEAD: f32 = 54.0;
const ROW: f32 = 12.5;
/// About as many letters as fit across the page. A line of wide ones is set smaller.
const LETTERS: usize = 112;

enum Row<'a> {
    Heading(&'a str),
    Text(String, Weight, Option<&'a PatternPicture>),
    Cells(&'a [String], Weight),
}

pub fn report(out: &mut impl Write, stationery: &Stationery, report: &Report, size: PageSize) -> io::Result<()> {
    let (page, rows) = (size.area(false), rows(report));
    let (room, mut pages, mut rest) = (page.inset(MARGIN).height - LETTERHEAD - ROW, Vec::new(), &rows[..]);
    while pages.is_empty() || !rest.is_empty() {
        let heights = rest.iter().scan(0.0, |sum, row| Some(*sum + row.height()).inspect(|&total| *sum = total));
        let fitting = heights.take_while(|&height| height <= room).count();
        let is_stranded = fitting < rest.len() && matches!(rest[fitting - 1], Row::Heading(_));
        let (this, others) = rest.split_at(fitting - usize::from(is_stranded));
        pages.push(this);
        rest = others;
    }
    document(out, stationery, page, &pages, &|_| true, |canvas, index, rows| {
        let mut area = page.inset(MARGIN);
        let footer = t!(stationery.lang, "report-page", page = index + 1, pages = pages.len());
        canvas.line(&footer, area.cut_bottom(ROW), 8.0, Regular, Right);
        card::draw_title(canvas, Area { height: LETTERHEAD - 8.0, ..area.cut_top(LETTERHEAD) }, stationery, 18.0, Left);
        rows.iter().for_each(|row| row.draw(canvas, area.cut_top(row.height())));
    })
}

fn rows(report: &Report) -> Vec<Row<'_>> {
    fn text<'a>(words: &str, weight: Weight, picture: Option<&'a PatternPicture>) -> Vec<Row<'a>> {
        let lines = textwrap::wrap(words, LETTERS).into_iter().enumerate();
        lines.map(|(index, line)| Row::Text(line.into_owned(), weight, picture.filter(|_| index == 0))).collect()
    }
    let mut rows: Vec<Row> = report.notes.iter().flat_map(|note| text(note, Regular, None)).collect();
    for part in &report.parts {
        rows.push(Row::Heading(&part.heading));
        for prize in &part.prizes {
            rows.extend(text(&prize.sentence, Bold, prize.picture.as_ref()));
            rows.extend(prize.notes.iter().flat_map(|note| text(note, Regular, None)));
        }
        let balls = Some(part.balls.iter().map(|ball| ball.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(", "))
            .filter(|balls| !balls.is_empty());
        rows.extend(balls.iter().chain(&part.notes).chain([&part.receipt]).flat_map(|note| text(note, Regular, None)));
        if let Some(standings) = &part.standings {
            rows.push(Row::Heading(&standings.title));
            rows.extend(standings.lines.iter().flat_map(|line| text(line, Bold, None)));
        }
    }
    if let Some(sales) = &report.sales {
        rows.push(Row::Heading(&sales.title));
        let is_bold = |index| index == 0 || index + 1 == sales.rows.len();
        rows.extend(
            sales
                .rows
                .iter()
                .enumerate()
                .map(|(index, cells)| Row::Cells(cells, if is_bold(index) { Bold } else { Regular })),
        );
    }
    rows
}

impl Row<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::Heading(_) => 2.0 * ROW,
            Self::Text(_, _, Some(_)) => 1.8 * ROW,
            _ => ROW,
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area) {
        match *self {
            Self::Heading(heading) => {
                let rule = area.cut_top(0.7 * ROW).centre().1;
                canvas.straight_line(Pen::Grey(0.4), (area.x, rule), (area.right(), rule));
                canvas.line(heading, area, 11.5, Bold, Left);
            }
            Self::Text(ref words, weight, picture) => {
                picture.inspect(|picture| draw_pattern(canvas, &mut area, picture));
                canvas.line(words, area, 9.0, weight, Left);
            }
            Self::Cells(cells, weight) => {
                let first = area.cut_left(area.width * 0.3);
                let places =
                    [(first, Left)].into_iter().chain(area.grid(cells.len() - 1, 1).map(|place| (place, Right)));
                cells
                    .iter()
                    .zip(places)
                    .for_each(|(cell, (place, align))| canvas.line(cell, place, 9.0, weight, align));
            }
        }
    }
}

/// At the left of the area, which is left with the rest.
fn draw_pattern(canvas: &mut Canvas, area: &mut Area, PatternPicture { columns, cells }: &PatternPicture) {
    let (rows, side) = (cells.len() / columns, 4.0);
    let grid = area.cut_left(*columns as f32 * side + 6.0);
    let grid = Area { x: grid.x, ..grid.centred(*columns as f32 * side, rows as f32 * side) };
    for (cell, &is_wanted) in grid.grid(*columns, rows).zip(cells) {
        let (pen, y) = (if is_wanted { Pen::Black(side - 0.6) } else { Pen::Grey(0.6) }, cell.centre().1);
        let inset = if is_wanted { 0.3 } else { side / 2.0 - 0.3 };
        canvas.straight_line(pen, (cell.x + inset, y), (cell.right() - inset, y));
    }
}
