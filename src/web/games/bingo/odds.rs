//! How long a round of Bingo takes.

use axum::extract::RawQuery;
use games::bingo::Pattern;
use games::bingo::odds::{self, Length, MAX_CARDS, Tie};
use games::cards::{Cells, Faces, Format, Grid};
use games::{Kind, Refusal};
use hall::{Pace, Problem, Result};
use maud::{Markup, html};
use serde::Deserialize;

use super::parts::{kind, pattern_picture};
use crate::web::background::CachedWork;
use crate::web::games::odds as odds_page;
use crate::web::games::odds::{tick_box, whole};
use crate::web::request::{Reply, Visit};
use crate::web::ui::chart;
use crate::web::ui::chart::{Chart, Column, Tone};
use crate::web::ui::stock::DECK;
use crate::web::ui::widgets::{choice, number_field};
use crate::words::bingo::{odds as words, pattern_name};
use crate::words::deck::grid_name;
use crate::words::odds::percent;
use crate::words::{Figure, Lang};

/// A format, a pattern and a number of cards.
type Setting = (Format, Pattern, usize);

static LENGTHS: CachedWork<Setting, Result<Length, Refusal>> = CachedWork::new();
static TIES: CachedWork<Setting, Result<Tie, Refusal>> = CachedWork::new();

const CENTRE: usize = 12;
/// As many as lotería has.
const USUAL_FACES: &str = "54";

async fn length(setting @ (format, pattern, cards): Setting) -> Result<Length> {
    Ok(LENGTHS.answer(setting, move || odds::length(format, pattern, cards)).await??)
}

async fn tie(setting @ (format, pattern, cards): Setting) -> Result<Option<Tie>> {
    Ok(if cards > 1 { Some(TIES.answer(setting, move || odds::tie(format, pattern, cards)).await??) } else { None })
}

struct Question<'a> {
    format: Format,
    /// With a deck, how many faces it has. `format` may have more, to fill its grid while this is wrong.
    faces: Option<&'a str>,
    pattern: Pattern,
    /// Kept while a named pattern is chosen, so that going back finds the drawing.
    drawing: Cells,
    cards: &'a str,
    seconds: &'a str,
}

/// As they were typed, so that a wrong one is shown again with its reason.
#[derive(Deserialize)]
#[serde(default)]
struct Fields {
    balls: String,
    faces: String,
    grid: String,
    pattern: String,
    cell: Vec<String>,
    cards: String,
    seconds: String,
}

impl Default for Fields {
    fn default() -> Self {
        Self {
            balls: String::new(),
            faces: USUAL_FACES.into(),
            grid: "4x4".into(),
            pattern: String::new(),
            cell: Vec::new(),
            cards: "100".into(),
            seconds: "7".into(),
        }
    }
}

pub async fn page(visit: Visit, query: RawQuery) -> Reply {
    let fields = odds_page::question(query)?;
    let question = Question::read(&fields);
    let lang = visit.lang.for_deck(question.faces.is_some());
    let answer = match question.pattern {
        Pattern::Drawn(0) => Ok(html! { p.empty { (t!(lang, "odds-draw-first")) } }),
        _ => question.answer(lang).await.map_err(|problem| lang.problem(&problem)),
    };
    Ok(odds_page::page(&visit, Kind::Bingo, question.form(lang), answer))
}

impl<'a> Question<'a> {
    fn read(fields: &'a Fields) -> Self {
        let (faces, grid) =
            ((fields.balls == DECK).then_some(fields.faces.trim()), fields.grid.parse::<Grid>().unwrap_or_default());
        let of_deck = |faces| {
            Format::Deck(Faces { digest: [0; 8], count: whole(faces).clamp(grid.faces(), Faces::MOST) as u8 }, grid)
        };
        let format = faces.map_or_else(
            || fields.balls.parse::<u8>().ok().and_then(|balls| balls.try_into().ok()).unwrap_or_default(),
            of_deck,
        );
        let cells = fields.cell.iter().filter_map(|cell| cell.parse::<usize>().ok());
        let drawing = cells.filter(|&cell| cell < 25 && cell != CENTRE).fold(0, |drawing, cell| drawing | 1 << cell);
        // A change of format arrives with the last format's pattern, which this one may lack.
        let pattern = match fields.pattern.trim() {
            "drawn" if format == Format::Balls75 => Pattern::Drawn(drawing),
            id => Pattern::named(format).find(|pattern| pattern.family() == id).unwrap_or(Pattern::Line),
        };
        Self { format, faces, pattern, drawing, cards: fields.cards.trim(), seconds: fields.seconds.trim() }
    }

    fn form(&self, lang: Lang) -> Markup {
        let drawn = (self.format == Format::Balls75).then_some(Pattern::Drawn(self.drawing));
        html! {
            fieldset.pills {
                legend { (t!(lang, "odds-balls")) }
                @for format in Format::ALL { (choice("balls", &format.balls().to_string(), format == self.format, html! { (format.balls()) })) }
                (choice("balls", DECK, self.faces.is_some(), html! { (t!(lang, "deck-one")) }))
            }
            .stack hidden[self.faces.is_none()] {
                (number_field(&t!(lang, "odds-faces"), "faces", self.faces.unwrap_or(USUAL_FACES)))
                fieldset.pills {
                    legend { (t!(lang, "deck-card-size")) }
                    @for grid in Grid::ALL {
                        (choice("grid", &grid.to_string(), grid == self.format.grid().unwrap_or(Grid::ALL[2]), html! { (grid_name(lang, grid)) }))
                    }
                }
            }
            .pair {
                (number_field(&t!(lang, "odds-cards"), "cards", self.cards))
                (number_field(&t!(lang, "odds-seconds"), "seconds", self.seconds))
            }
            fieldset.patterns data-fresh=(kind(self.format)) {
                legend { (t!(lang, "plan-pattern")) }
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
        if self.faces.is_some_and(|faces| whole(faces) != usize::from(self.format.balls())) {
            return Err(Problem::FaceCount { min: self.format.numbers(), max: Faces::MOST });
        }
        let setting = (self.format, self.pattern, cards);
        let (length, tie) = tokio::try_join!(length(setting), tie(setting))?;
        let (low, high) = words::likely_range(&length);
        let minutes = |balls: f64| lang.decimal(balls * f64::from(seconds) / 60.0, 1);
        let range = t!(lang, "odds-minutes-range", low = minutes(low as f64), high = minutes(high as f64));
        let mut figures = words::figures(lang, &length, tie.as_ref());
        figures.insert(2, Figure::new(t!(lang, "odds-minutes"), minutes(length.mean)).note(range));
        Ok(html! {
            h2 { (words::question(lang, self.format, self.pattern, cards)) }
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
        let [chance, so_far] = [chances[ball], length.cdf[ball]].map(|share| percent(lang, share, 1));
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
        scale: &|share| percent(lang, share, usize::from((share * 1000.0).round() % 10.0 != 0.0)),
        legend: vec![(Tone::Lit, t!(lang, "odds-likely-balls")), (Tone::Plain, t!(lang, "odds-unlikely-balls"))],
    };
    chart.draw()
}
