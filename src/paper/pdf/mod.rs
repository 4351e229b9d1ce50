//! Pages of cards, and the list of who holds them. The same cards always give the same bytes.

mod canvas;
mod card;
mod typeface;

use std::io;

use games::bingo::Format;
use hall::{Name, PaperCard, Series};
use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use serde::Deserialize;

use canvas::Align::{Left, Right};
use canvas::Weight::{Bold, Regular};
use canvas::{Area, Canvas, Pen, Shaped};
use card::Wording;
pub use typeface::Typeface;

use super::{Progress, carry_on};
use crate::lang::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum PageSize {
    #[default]
    A4,
    #[value(alias = "carta")]
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    #[serde(rename = "1")]
    One = 1,
    #[value(name = "2")]
    #[serde(rename = "2")]
    Two = 2,
    #[value(name = "4")]
    #[serde(rename = "4")]
    Four = 4,
    /// For 90 balls, a strip.
    #[value(name = "6")]
    #[serde(rename = "6")]
    Six = 6,
}

impl PageSize {
    fn area(self, landscape: bool) -> Area {
        let (short, long) = match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        };
        let (width, height) = if landscape { (long, short) } else { (short, long) };
        Area { x: 0.0, y: 0.0, width, height }
    }
}

impl PerPage {
    pub fn usual(format: Format) -> Self {
        if format == Format::Balls90 { Self::Six } else { Self::Four }
    }

    pub fn makes_strips(self, format: Format) -> bool {
        self == Self::Six && format == Format::Balls90
    }

    /// The columns, and whether the page lies on its side: whatever makes the cards largest.
    pub fn arrangement(self, format: Format) -> (usize, bool) {
        match (self, format == Format::Balls90) {
            (Self::One, is_ticket) => (1, is_ticket),
            (Self::Two | Self::Six, true) => (1, false),
            (Self::Two, false) | (Self::Four, true) => (2, true),
            (Self::Four | Self::Six, false) => (2, false),
        }
    }
}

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

/// By name, and then the cards that have none, with room to write one.
pub fn list(
    lang: Lang,
    series: &Series,
    cards: &[PaperCard],
    size: PageSize,
    progress: Progress,
) -> io::Result<Vec<u8>> {
    const ROWS: usize = 36;
    let mut sorted: Vec<&PaperCard> = cards.iter().collect();
    sorted.sort_by_cached_key(|paper| (paper.holder.is_none(), paper.holder.as_deref().map(Name::key_of)));
    let (page, pages): (_, Vec<_>) = (size.area(false), sorted.chunks(2 * ROWS).collect());
    let headings = ["cards-name", "cards-card", "cards-serial"].map(|id| t!(lang, id));
    document(lang, series, page, &pages, progress, |canvas, index, cards| {
        let mut area = page.inset(40.0);
        let about = t!(lang, "cards-list-page", series = series.id.to_string(), page = index + 1, pages = pages.len());
        canvas.text(&title(lang, series), area.cut_top(26.0), 18.0, Bold, Left);
        canvas.line(&about, area.cut_top(22.0), 10.0, Regular, Left);
        let width = area.width / 2.0 - 10.0;
        for (cards, column) in cards.chunks(ROWS).zip([Area { width, ..area }, area.cut_right(width)]) {
            let entries = cards.iter().map(|PaperCard { serial, holder, .. }| {
                ([holder.clone().unwrap_or_default(), serial.number.to_string(), serial.to_string()], Regular)
            });
            let lines = std::iter::once((headings.clone(), Bold)).chain(entries);
            for (([name, number, serial], weight), mut row) in lines.zip(column.grid(1, ROWS + 1)) {
                let pen = if weight == Bold { Pen::Black(0.8) } else { Pen::Grey(0.3) };
                canvas.rule(pen, (row.x, row.bottom()), (row.right(), row.bottom()));
                let (serial_area, number_area) = (row.cut_right(68.0), row.cut_right(36.0));
                canvas.text(&name, row, 10.0, weight, Left);
                canvas.line(&number, number_area, 9.5, Bold, Right);
                canvas.line(&serial, serial_area, 9.5, weight, Right);
            }
        }
    })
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
