//! How long a round of Bingo takes.

use axum::response::Response;
use games::bingo::odds::{self, Length, MAX_CARDS, Tie};
use games::bingo::{Cells, Format, Pattern};
use games::{Kind, Refusal};
use hall::{Pace, Result};
use maud::{Markup, html};

use super::{Fields, number_field, tick_box, value, values, whole};
use crate::captions::bingo::pattern_name;
use crate::captions::{Figure, odds as words};
use crate::lang::Lang;
use crate::web::chart::{self, Chart, Column, Tone};
use crate::web::slow::Memo;
use crate::web::stage::bingo::parts::pattern_picture;
use crate::web::visit::Visit;
use crate::web::widgets::choice;

/// A format, a pattern and a number of cards.
type Round = (Format, Pattern, usize);

static LENGTHS: Memo<Round, Result<Length, Refusal>> = Memo::new();
static TIES: Memo<Round, Result<Tie, Refusal>> = Memo::new();

const CENTRE: usize = 12;

/// The balls to the first winner: the low end of the likely range, the mean, and the high end.
pub async fn expected_balls(format: Format, pattern: Pattern, cards: usize) -> Result<(usize, f64, usize)> {
    let length = length((format, pattern, cards)).await?;
    let (low, high) = words::likely_range(&length);
    Ok((low, length.mean, high))
}

async fn length(round @ (format, pattern, cards): Round) -> Result<Length> {
    Ok(LENGTHS.answer(round, move || odds::length(format, pattern, cards)).await??)
}

async fn tie(round @ (format, pattern, cards): Round) -> Result<Option<Tie>> {
    Ok(if cards > 1 { Some(TIES.answer(round, move || odds::tie(format, pattern, cards)).await??) } else { None })
}

struct Question<'a> {
    format: Format,
    pattern: Pattern,
    /// Kept while a named pattern is chosen, so that going back finds the drawing.
    drawing: Cells,
    cards: &'a str,
    seconds: &'a str,
}

pub async fn page(visit: Visit, fields: Fields) -> Response {
    let (lang, question) = (visit.lang, Question::read(&fields));
    let answer = match question.pattern {
        Pattern::Drawn(0) => Ok(html! { p.empty { (t!(lang, "odds-draw-first")) } }),
        _ => question.answer(lang).await.map_err(|problem| lang.problem(&problem)),
    };
    super::page(&visit, Kind::Bingo, question.form(lang), answer)
}

impl<'a> Question<'a> {
    fn read(fields: &'a Fields) -> Self {
        let format = serde_json::from_str(value(fields, "balls", "")).unwrap_or_default();
        let cells = values(fields, "cell").filter_map(|cell| cell.parse::<usize>().ok());
        let drawing = cells.filter(|&cell| cell < 25 && cell != CENTRE).fold(0, |drawing, cell| drawing | 1 << cell);
        // A change of format arrives with the last format's pattern, which this one may lack.
        let pattern = match value(fields, "pattern", "") {
            "drawn" if format == Format::Balls75 => Pattern::Drawn(drawing),
            id => Pattern::named(format).find(|pattern| pattern.family() == id).unwrap_or(Pattern::Line),
        };
        Self { format, pattern, drawing, cards: value(fields, "cards", "100"), seconds: value(fields, "seconds", "7") }
    }

    fn form(&self, lang: Lang) -> Markup {
        let drawn = (self.format == Format::Balls75).then_some(Pattern::Drawn(self.drawing));
        html! {
            fieldset.pills {
                legend { (t!(lang, "odds-balls")) }
                @for format in Format::ALL { (choice("balls", &format.balls().to_string(), format == self.format, html! { (format.balls()) })) }
            }
            .pair {
                (number_field(&t!(lang, "odds-cards"), "cards", self.cards))
                (number_field(&t!(lang, "odds-seconds"), "seconds", self.seconds))
            }
            fieldset.patterns data-fresh=(self.format.balls()) {
                legend { (t!(lang, "bingo-type")) }
                @for pattern in Pattern::named(self.format).chain(drawn) {
                    (choice("pattern", pattern.family(), pattern == self.pattern, html! {
                        (pattern_picture(self.format, pattern)) (pattern_name(lang, pattern))
                    }))
                }
            }
            fieldset.sketch hidden[drawn != Some(self.pattern)] {
                legend { (t!(lang, "odds-draw")) }
                @for cell in 0..25 {
                    @if cell == CENTRE { span.free aria-hidden="true" { "★" } } @else {
                        (tick_box("cell", cell, self.drawing >> cell & 1 == 1, html! {
                            span.unseen { (t!(lang, "odds-cell", row = cell / 5 + 1, column = cell % 5 + 1)) }
                        }))
                    }
                }
            }
        }
    }

    async fn answer(&self, lang: Lang) -> Result<Markup> {
        let (cards, seconds) = (whole(self.cards), whole(self.seconds) as u32);
        if !(1..=MAX_CARDS).contains(&cards) {
            return Err(Refusal::CardCount { max: MAX_CARDS }.into());
        }
        Pace::Seconds(seconds).check()?;
        let round = (self.format, self.pattern, cards);
        let (length, tie) = tokio::try_join!(length(round), tie(round))?;
        let (low, high) = words::likely_range(&length);
        let minutes = |balls: f64| lang.decimal(balls * f64::from(seconds) / 60.0, 1);
        let range = t!(lang, "odds-minutes-range", low = minutes(low as f64), high = minutes(high as f64));
        let mut figures = words::bingo(lang, &length, tie.as_ref());
        figures.insert(2, Figure::new(t!(lang, "odds-minutes"), minutes(length.mean)).note(range));
        Ok(html! {
            h2 { (words::bingo_question(lang, self.format, self.pattern, cards)) }
            (chart::tiles(&figures))
            (distribution(lang, &length))
        })
    }
}

/// The balls on which hardly any round ends are left off both ends.
fn distribution(lang: Lang, length: &Length) -> Markup {
    let (chances, (low, high)) = (words::chances(length), words::likely_range(length));
    let shown = length.quantile(0.0005).saturating_sub(2).max(1)..=(length.quantile(0.9995) + 2).min(chances.len() - 1);
    let every = match shown.clone().count() {
        ..=14 => 1,
        15..=45 => 5,
        _ => 10,
    };
    let column = |ball: usize| {
        let [chance, so_far] = [chances[ball], length.cdf[ball]].map(|share| words::percent(lang, share, 1));
        Column {
            value: chances[ball],
            tone: Tone::lit_if((low..=high).contains(&ball)),
            tick: ball.is_multiple_of(every).then(|| ball.to_string()),
            reading: t!(lang, "odds-ball-reading", ball = ball, chance = chance, so_far = so_far),
            line: None,
        }
    };
    let chart = Chart {
        title: t!(lang, "odds-by-ball"),
        columns: shown.map(column).collect(),
        scale: &|share| words::percent(lang, share, usize::from((share * 1000.0).round() % 10.0 != 0.0)),
        legend: vec![(Tone::Lit, t!(lang, "odds-likely-balls")), (Tone::Plain, t!(lang, "odds-unlikely-balls"))],
    };
    chart.draw()
}
