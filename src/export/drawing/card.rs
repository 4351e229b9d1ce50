//! One card, as large as its share of the page allows. It is all outlines, to spare the school's ink.

use std::f32::consts::PI;

use games::cards::{Ball, Format};
use hall::PaperCard;

use super::Stationery;
use super::canvas::Align::{Centre, Left, Right};
use super::canvas::Weight::{Bold, Regular};
use super::canvas::{Align, Area, Canvas, Pen};

/// The height of each band of a card, in ems. One that the card lacks has none.
struct Bands {
    garland: f32,
    title: f32,
    letters: f32,
    footer: f32,
    key: f32,
    sponsors: f32,
    stub: f32,
}

impl Bands {
    fn of(stationery: &Stationery) -> Self {
        let format = stationery.format;
        let is_ticket = format == Format::Balls90;
        let band = |is_there: bool, card: f32, ticket: f32| {
            if !is_there {
                0.0
            } else if is_ticket {
                ticket
            } else {
                card
            }
        };
        let has_letterhead = stationery.logo.is_some() || !stationery.subtitle.is_empty();
        Self {
            garland: band(!has_letterhead, 1.5, 0.0),
            title: if has_letterhead { band(true, 4.3, 2.6) } else { band(true, 2.6, 1.9) },
            letters: band(format == Format::Balls75, 3.6, 0.0),
            footer: band(true, 3.0, 1.8),
            key: band(stationery.keys.is_some() || (!stationery.stub && !stationery.price.is_empty()), 1.7, 1.4),
            sponsors: band(!stationery.thanks.is_empty(), 1.5, 1.2) + band(!stationery.sponsors.is_empty(), 2.0, 0.3),
            stub: band(stationery.stub, 4.6, 2.2),
        }
    }

    fn extras(&self) -> f32 {
        self.key + self.sponsors + self.stub
    }

    fn total(&self) -> f32 {
        self.garland + self.title + self.letters + self.footer + self.extras()
    }
}

/// The height over the width at which a card of any size looks its best.
pub fn shape(stationery: &Stationery) -> f32 {
    let (format, extras) = (stationery.format, Bands::of(stationery).extras());
    if format == Format::Balls90 { (16.0 + extras) / 36.0 } else { (29.0 + extras) / 22.5 }
}

pub fn draw(canvas: &mut Canvas, mut area: Area, paper: &PaperCard, stationery: &Stationery) {
    let (format, words) = (stationery.format, &stationery.words);
    let (is_ticket, bands) = (format == Format::Balls90, Bands::of(stationery));
    // The size of the small print, from which every other measure follows.
    let (across, down) = if is_ticket { (36.0, 12.5) } else { (22.5, 27.0) };
    let em = (area.height / (down + bands.extras())).min(area.width / across);
    let tallest_cell =
        area.width / format.columns() as f32 * if is_ticket || stationery.faces.is_some() { 1.45 } else { 1.1 };
    area = area.centred(area.width, area.height.min(bands.total() * em + tallest_cell * format.rows() as f32));

    let number = format!("{} {}", words.card, paper.serial.number);
    let [stub, sponsors, key, mut footer] =
        [bands.stub, bands.sponsors, bands.key, bands.footer].map(|ems| area.cut_bottom(ems * em));
    let (garland, mut title) = (area.cut_top(bands.garland * em), area.cut_top(bands.title * em));
    footer.cut_top(footer.height / 8.0);
    let mut corner = footer.cut_right(9.5 * em);
    if is_ticket {
        title.cut_bottom(0.2 * em);
        let number_area = title.cut_right(9.5 * em);
        draw_title(canvas, title, stationery, 1.1 * em, Left);
        canvas.line(&number, number_area, em, Bold, Right);
    } else {
        if garland.height > 0.0 {
            draw_garland(canvas, garland);
        } else {
            title.cut_bottom(0.5 * em);
        }
        draw_title(canvas, title, stationery, 1.5 * em, if stationery.logo.is_some() { Left } else { Centre });
        canvas.line(&number, corner.cut_top(1.3 * em), em, Bold, Right);
    }
    if format == Format::Balls75 {
        draw_letters(canvas, area.cut_top(bands.letters * em), em);
    }
    draw_cells(canvas, area, paper, stationery, em);
    match &paper.holder {
        Some(name) => canvas.text(name, footer, 1.25 * em, Bold, Left),
        None => draw_blank(canvas, footer, &words.name, em),
    }
    canvas.line(&paper.serial.to_string(), corner, 1.1 * em, Regular, Right);
    draw_key(canvas, key, paper, stationery, em);
    draw_sponsors(canvas, sponsors, stationery, is_ticket, em);
    if stationery.stub {
        draw_stub(canvas, stub, paper, stationery, em);
    }
}

/// With the logo beside it and the date below, if there are any.
pub fn draw_title(canvas: &mut Canvas, mut area: Area, stationery: &Stationery, size: f32, align: Align) {
    if let Some(logo) = &stationery.logo {
        canvas.picture(logo, area.cut_left(area.height * logo.shape().min(1.8)));
        area.cut_left(0.4 * size);
    }
    if !stationery.subtitle.is_empty() {
        let below = area.cut_bottom(area.height * 0.36);
        canvas.line(&stationery.subtitle, below, 0.62 * size, Regular, align);
    }
    canvas.text(&stationery.title, area, size, Bold, align);
}

fn draw_key(canvas: &mut Canvas, mut area: Area, paper: &PaperCard, stationery: &Stationery, em: f32) {
    if let Some(keys) = &stationery.keys {
        let key = format!("{} {}", stationery.words.key, keys.of(paper.serial.number));
        canvas.line(&key, area.cut_right(14.0 * em), 1.15 * em, Bold, Right);
    }
    if !stationery.stub {
        canvas.line(&stationery.price, area, em, Regular, Left);
    }
}

/// A ticket has one line for both the words and the logos.
fn draw_sponsors(canvas: &mut Canvas, mut area: Area, stationery: &Stationery, is_ticket: bool, em: f32) {
    let count = stationery.sponsors.len();
    if count > 0 {
        let row = if is_ticket {
            area.cut_right((2.4 * em * count as f32).min(area.width / 2.0))
        } else {
            area.cut_bottom(2.0 * em)
        };
        let row = row.centred(row.width.min(5.0 * em * count as f32), row.height);
        stationery
            .sponsors
            .iter()
            .zip(row.grid(count, 1))
            .for_each(|(logo, place)| canvas.picture(logo, place.inset(0.1 * em)));
    }
    canvas.text(&stationery.thanks, area, 0.8 * em, Regular, if is_ticket { Left } else { Centre });
}

/// What the seller tears off and keeps. It never has the key.
fn draw_stub(canvas: &mut Canvas, mut area: Area, paper: &PaperCard, stationery: &Stationery, em: f32) {
    let (cut, words) = (area.cut_top(0.7 * em).centre().1, &stationery.words);
    canvas.straight_line(Pen::Dashed, (area.x, cut), (area.right(), cut));
    let price = if stationery.price.is_empty() { String::new() } else { format!(" · {}", stationery.price) };
    let heading = if area.height > 3.0 * em { area.cut_top(1.5 * em) } else { area.cut_left(area.width * 0.36) };
    let heading = Area { width: heading.width - 0.8 * em, ..heading };
    canvas.line(&format!("{} {}{price}", words.stub, paper.serial.number), heading, 0.95 * em, Bold, Left);
    let phone = area.cut_right(area.width * 0.42);
    draw_blank(canvas, Area { width: area.width - 0.5 * em, ..area }, &words.name, em);
    draw_blank(canvas, phone, &words.phone, em);
}

/// The decoration at the top: pennants on a string that sags twice.
fn draw_garland(canvas: &mut Canvas, area: Area) {
    let string = |x: f32| (x, area.y + area.height * 0.35 * ((x - area.x) / area.width * 2.0 * PI).sin().abs());
    for span in area.grid(18, 1) {
        let (left, right) = (string(span.x), string(span.right()));
        let drop = area.height * 0.62 / span.width;
        let tip = (span.centre().0 - (right.1 - left.1) * drop, (left.1 + right.1) / 2.0 + span.width * drop);
        canvas.polygon(Pen::Grey(area.height / 30.0), &[left, right, tip]);
    }
}

/// B, I, N, G and O, each on a ball.
fn draw_letters(canvas: &mut Canvas, area: Area, em: f32) {
    for (letter, cell) in Format::LETTERS.into_iter().zip(area.grid(5, 1)) {
        let ball = Area { y: cell.y + 0.1 * em, ..cell.centred(3.0 * em, 3.0 * em) };
        canvas.frame(Pen::Black(em / 11.0), ball, 1.5 * em);
        canvas.line(&letter.to_string(), ball, 2.0 * em, Bold, Centre);
    }
}

fn draw_cells(canvas: &mut Canvas, area: Area, paper: &PaperCard, stationery: &Stationery, em: f32) {
    let (format, free) = (stationery.format, &stationery.words.free);
    canvas.frame(Pen::Black(em / 8.0), area, 0.7 * em);
    canvas.dividers(Pen::Black(em / 20.0), area, format.columns(), format.rows());
    for (&number, mut cell) in paper.card.cells().iter().zip(area.grid(format.columns(), format.rows())) {
        let side = cell.width.min(cell.height);
        if let Some(faces) = stationery.faces.as_ref().filter(|_| number != 0) {
            faces.draw(canvas, cell.inset(side * 0.06), Ball(number));
        } else if number != 0 {
            canvas.line(&number.to_string(), cell, (cell.height * 0.72).min(cell.width * 0.62), Bold, Centre);
        } else if format.free_cell() != 0 {
            let label = cell.cut_bottom(side * 0.36);
            draw_star(canvas, Pen::Black(em / 14.0), (cell.centre().0, cell.centre().1 + side * 0.08), side * 0.27);
            canvas.line(free, label, side * 0.17, Bold, Centre);
        } else {
            draw_star(canvas, Pen::Grey(em / 24.0), cell.centre(), side * 0.14);
        }
    }
}

fn draw_star(canvas: &mut Canvas, pen: Pen, (x, y): (f32, f32), radius: f32) {
    let corners: [_; 10] = std::array::from_fn(|corner| {
        let (sin, cos) = (corner as f32 * PI / 5.0).sin_cos();
        let distance = if corner % 2 == 0 { radius } else { radius * 0.45 };
        (x + distance * sin, y - distance * cos)
    });
    canvas.polygon(pen, &corners);
}

/// A line to write on.
fn draw_blank(canvas: &mut Canvas, area: Area, label: &str, em: f32) {
    let area = Area { y: area.bottom() - 1.4 * em, height: 1.4 * em, ..area };
    canvas.line(label, area, 0.8 * em, Regular, Left);
    let (start, y) = (area.x + (canvas.ems(label, Regular) + 0.5) * 0.8 * em, area.bottom() - 0.35 * em);
    canvas.straight_line(Pen::Grey(0.5), (start, y), (area.right(), y));
}
