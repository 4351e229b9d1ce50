//! A round of Bingo as a form.

use games::bingo::{Bingo, Drum, Marking, Options, Pattern, Ties, odds};
use games::cards::{Cells, Faces, Format, Grid};
use hall::{Calling, Label, Plan, Presentation, Problem, Stock, TableView};
use maud::{Markup, html};

use super::parts::{kind, pattern_picture};
use crate::web::games::InForm;
use crate::web::ui::FormFields;
use crate::web::ui::pace::{pace_choices, pace_of, seconds_of};
use crate::web::ui::pictures::{backing_fields, read_backing};
use crate::web::ui::widgets::{choice, field};
use crate::words::Lang;
use crate::words::bingo::pattern_name;
use crate::words::deck::stock_name;

const CELLS: usize = 25;

impl InForm for Bingo {
    fn fields(_: Lang, options: &Options, plan: &Plan) -> FormFields {
        let mut fields = FormFields::default();
        fields.set_stock(options.format, plan.presentation.deck.as_deref());
        for (stage, pattern) in options.stages.iter().enumerate() {
            fields.set(&format!("pattern{stage}"), pattern.family());
            fields.set(&format!("prize{stage}"), plan.presentation.prize(stage).unwrap_or_default());
            if let Pattern::Drawn(cells) = pattern {
                (0..)
                    .zip(boxes(options.format))
                    .for_each(|(cell, place)| fields.set(&format!("cell{stage}-{place}"), cells >> cell & 1 == 1));
            }
        }
        fields.set("cards", options.cards_each);
        fields.set("pace", seconds_of(plan.pace));
        let Calling { twice, digits, both_languages } = plan.presentation.calling;
        for (name, on) in [
            ("by_hand", options.marking == Marking::ByHand),
            ("real_drum", options.drum == Drum::Real),
            ("late", options.late_claims),
            ("high_ball", options.ties == Ties::HighBall),
            ("outside", options.outside),
            ("narrowed", options.narrowed),
            ("twice", twice),
            ("digits", digits),
            ("both_languages", both_languages),
            ("contrast", plan.presentation.high_contrast),
        ] {
            fields.set(name, on);
        }
        fields
    }

    fn form(lang: Lang, fields: &FormFields) -> Markup {
        html! {
            (what_to_win(lang, fields, false))
            .columns {
                (fields.pills(&t!(lang, "plan-cards-each"), "cards", (1..=Options::MAX_CARDS_EACH).map(|count| (count, count.to_string()))))
                (fields.either(lang, "plan-marking", "by_hand"))
                (fields.either(lang, "plan-drum", "real_drum"))
                (fields.either(lang, "plan-late", "late"))
                (fields.either(lang, "plan-ties", "high_ball"))
            }
            (fields.tick(&t!(lang, "plan-outside"), "outside"))
            (how_to_call(lang, fields))
        }
    }

    fn read(fields: &FormFields) -> hall::Result<Plan> {
        let Stock { format, deck } = fields.stock()?;
        let (mut stages, mut prizes, mut places) = (Vec::new(), Vec::new(), Vec::new());
        for stage in 0..Options::MAX_STAGES {
            let drawn = || {
                (0..)
                    .zip(boxes(format))
                    .map(|(cell, place)| Cells::from(fields.is_on(&format!("cell{stage}-{place}"))) << cell)
                    .sum()
            };
            stages.push(match fields.text(&format!("pattern{stage}")) {
                "" if fields.text(&format!("prize{stage}")).trim().is_empty() => continue,
                "" => return Err(Problem::PrizeWithoutPattern { stage: stage + 1 }),
                "drawn" => Pattern::Drawn(drawn()),
                id => id.parse()?,
            });
            places.push(stage);
            prizes.push(Label::new(fields.text(&format!("prize{stage}")))?);
        }
        let options = Options {
            format,
            stages,
            cards_each: fields.parse("cards")?,
            marking: if fields.is_on("by_hand") { Marking::ByHand } else { Marking::Automatic },
            drum: if fields.is_on("real_drum") { Drum::Real } else { Drum::Virtual },
            late_claims: fields.is_on("late"),
            ties: if fields.is_on("high_ball") { Ties::HighBall } else { Ties::Shared },
            outside: fields.is_on("outside"),
            narrowed: fields.is_on("narrowed") && deck.is_none(),
            clues: deck.as_ref().is_some_and(|deck| deck.has_clues()),
            ..Options::default()
        };
        let calling = Calling {
            twice: fields.is_on("twice"),
            digits: fields.is_on("digits"),
            both_languages: fields.is_on("both_languages"),
        };
        let presentation = Presentation {
            prizes,
            backing: read_backing(fields, &places)?,
            calling,
            high_contrast: fields.is_on("contrast"),
            deck,
            ..Presentation::default()
        };
        Ok(Plan { presentation, pace: pace_of(fields.parse("pace")?), ..Plan::new(options) })
    }

    /// Each round has prizes of its own.
    fn another_like(last: &Plan) -> Plan {
        Plan {
            presentation: Presentation { prizes: Vec::new(), backing: Vec::new(), ..last.presentation.clone() },
            ..last.clone()
        }
    }

    fn details(lang: Lang, options: &Options, presentation: &Presentation) -> Vec<String> {
        let prizes: Vec<&str> = (0..options.stages.len()).filter_map(|stage| presentation.prize(stage)).collect();
        let prizes = (!prizes.is_empty()).then(|| t!(lang, "bingo-prize", prize = prizes.join(" / ")));
        [stock_name(lang, &Stock { format: options.format, deck: presentation.deck.clone() })]
            .into_iter()
            .chain(prizes)
            .collect()
    }

    fn expected_balls(options: &Options, table: &TableView) -> Option<[f64; 3]> {
        let dealt =
            if table.sold_only && table.paper.is_some() { 0 } else { table.seated * usize::from(options.cards_each) };
        let cards = (dealt + table.paper_in_play()).max(1);
        odds::rough_length(options.format, *options.stages.last()?, cards).ok()
    }
}

/// The format and the stages. Only a round with no cards of its own `may_have_no_pattern`.
pub fn what_to_win(lang: Lang, fields: &FormFields, may_have_no_pattern: bool) -> Markup {
    let backing = |stage| {
        if may_have_no_pattern {
            html! {}
        } else {
            backing_fields(lang, fields, stage)
        }
    };
    let chosen =
        |stage: usize| ["pattern", "prize"].iter().any(|name| !fields.text(&format!("{name}{stage}")).is_empty());
    html! {
        (fields.stock_choice(lang, &t!(lang, "plan-format")))
        (stage_fields(lang, fields, 0, may_have_no_pattern))
        (backing(0))
        @for stage in 1..Options::MAX_STAGES {
            details.person open[chosen(stage)] {
                summary { (t!(lang, "plan-then", number = stage + 1)) }
                (stage_fields(lang, fields, stage, false))
                (backing(stage))
            }
        }
        div data-for="75" { (fields.tick(&t!(lang, "plan-narrowed"), "narrowed")) }
    }
}

pub fn how_to_call(lang: Lang, fields: &FormFields) -> Markup {
    html! {
        (pace_choices(lang, fields.parse("pace").unwrap_or(0)))
        fieldset.pills {
            legend { (t!(lang, "plan-calling")) }
            (fields.tick(&t!(lang, "plan-twice"), "twice"))
            span data-for="75 90 30" { (fields.tick(&t!(lang, "plan-digits"), "digits")) }
            span data-for="75 90 30" { (fields.tick(&t!(lang, "plan-both-languages"), "both_languages")) }
            (fields.tick(&t!(lang, "plan-contrast"), "contrast"))
        }
    }
}

/// Which of the form's five by five tick boxes stand for a card's cells, in order.
fn boxes(format: Format) -> impl Iterator<Item = usize> {
    let side = format.grid().map_or(5, Grid::side);
    (0..CELLS).filter(move |place| place / 5 < side && place % 5 < side)
}

/// A format for each shape that a card can have.
fn every_shape() -> impl Iterator<Item = Format> {
    let grids = Grid::ALL.into_iter().filter(|grid| !grid.has_free_centre());
    Format::ALL.into_iter().chain(grids.map(|grid| Format::Deck(Faces { digest: [0; 8], count: 25 }, grid)))
}

/// Every format's patterns are in the page, and the style sheet shows those of the chosen one.
fn stage_fields(lang: Lang, fields: &FormFields, stage: usize, may_have_no_pattern: bool) -> Markup {
    let name = format!("pattern{stage}");
    let tile = |value: &str, content| choice(&name, value, fields.text(&name) == value, content);
    let mut patterns: Vec<Pattern> = Pattern::named(Format::Balls75).collect();
    patterns.insert(1, Pattern::TwoLines);
    patterns.push(Pattern::Well);
    html! {
        .stack {
            fieldset.patterns {
                legend { (t!(lang, "plan-pattern")) }
                @if stage > 0 { (tile("", html! { (t!(lang, "plan-no-stage")) })) }
                @if may_have_no_pattern { (tile(Pattern::Any.family(), html! { (pattern_name(lang, Pattern::Any)) })) }
                @for pattern in patterns {
                    @let formats = || every_shape().filter(|&format| pattern.ways(format).is_ok());
                    div data-for={ @for format in formats() { (kind(format)) " " } } {
                        (tile(pattern.family(), html! {
                            @for format in formats() { span data-for=(kind(format)) { (pattern_picture(format, pattern)) } }
                            (pattern_name(lang, pattern))
                        }))
                    }
                }
                div data-for="75 3x3 4x4 5x5" { (tile("drawn", html! { (pattern_picture(Format::Balls75, Pattern::Drawn(0))) (t!(lang, "plan-draw")) })) }
            }
            fieldset.drawing {
                legend { (t!(lang, "plan-draw-detail")) }
                @for cell in 0..CELLS {
                    @let name = format!("cell{stage}-{cell}");
                    input type="checkbox" name=(name) value="true" checked[fields.is_on(&name)]
                        data-for=[["75 4x4 5x5", "75 5x5"].get((cell / 5).max(cell % 5).wrapping_sub(3))]
                        aria-label=(t!(lang, "memory-by-position", row = cell / 5 + 1, column = cell % 5 + 1));
                }
            }
            (field(&t!(lang, "plan-prize"), &format!("prize{stage}"), fields.text(&format!("prize{stage}")), false))
        }
    }
}
