//! The form for a raffle: its prizes, and whom it is drawn among.

use games::Refusal;
use games::raffle::{Among, Options, Raffle};
use hall::{Label, Plan, Presentation};
use maud::{Markup, html};

use crate::web::games::InForm;
use crate::web::ui::pictures::{backing_fields, read_backing};
use crate::web::ui::widgets::{field, number_field};
use crate::web::ui::{FormFields, whole_number};
use crate::words::Lang;

const AMONG: [&str; 4] = ["cards", "tickets", "present", "names"];

impl InForm for Raffle {
    fn fields(_: Lang, options: &Options, Plan { presentation, .. }: &Plan) -> FormFields {
        let mut fields = FormFields::default();
        let (among, first, last) = match options.among {
            Among::SoldCards => ("cards", 1, 100),
            Among::Present => ("present", 1, 100),
            Among::Tickets { first, last } => {
                (if presentation.names.is_empty() { "tickets" } else { "names" }, first, last)
            }
        };
        fields.set("among", among);
        fields.set("first", first);
        fields.set("last", last);
        fields.set("names", presentation.names.iter().map(|name| format!("{name}\n")).collect::<String>());
        fields.set("repeats", options.repeats);
        presentation.prizes.iter().enumerate().for_each(|(index, prize)| fields.set(&format!("prize{index}"), prize));
        fields
    }

    fn form(lang: Lang, fields: &FormFields) -> Markup {
        let shown = (places(fields).last().map_or(0, |last| last + 1) + 2).min(Options::MAX_PRIZES);
        let prize = |index: usize| {
            let name = format!("prize{index}");
            html! { .raffle-prize { (field(&t!(lang, "raffle-prize", number = index + 1), &name, fields.text(&name), false)) (backing_fields(lang, fields, index)) } }
        };
        html! {
            p.dim { (t!(lang, "raffle-order")) }
            @for index in 0..shown { (prize(index)) }
            @if shown < Options::MAX_PRIZES {
                details.more-options { summary { (t!(lang, "raffle-more-prizes")) } @for index in shown..Options::MAX_PRIZES { (prize(index)) } }
            }
            (fields.pills(&t!(lang, "raffle-among-whom"), "among", AMONG.map(|among| (among, t!(lang, format!("raffle-with-{among}"))))))
            .columns data-among="tickets" {
                (number_field(&t!(lang, "raffle-first"), "first", fields.text("first")))
                (number_field(&t!(lang, "raffle-last"), "last", fields.text("last")))
            }
            label.field data-among="names" { span { (t!(lang, "raffle-names")) } textarea name="names" rows="6" spellcheck="false" { "\n" (fields.text("names")) } }
            (fields.tick(&t!(lang, "raffle-repeats"), "repeats"))
        }
    }

    fn read(fields: &FormFields) -> hall::Result<Plan> {
        let places = places(fields);
        let prizes = places
            .iter()
            .map(|index| Label::new(fields.text(&format!("prize{index}"))))
            .collect::<hall::Result<Vec<_>>>()?;
        let ticket = |name| whole_number(fields.text(name)).ok_or(Refusal::TicketRange { max: Options::MAX_TICKETS });
        let lines =
            fields.text("names").lines().filter(|line| !line.trim().is_empty() && fields.text("among") == "names");
        let names = lines.map(|line| Label::new(&line.replace('\t', " "))).collect::<hall::Result<Vec<_>>>()?;
        let among = match fields.text("among") {
            "present" => Among::Present,
            "tickets" => Among::Tickets { first: ticket("first")?, last: ticket("last")? },
            "names" if names.is_empty() => return Err(Refusal::NoTickets.into()),
            "names" => Among::Tickets { first: 1, last: names.len() as u32 },
            _ => Among::SoldCards,
        };
        let options =
            Options { among, prizes: prizes.len().max(1), repeats: fields.is_on("repeats"), ..Options::default() };
        let presentation =
            Presentation { prizes, backing: read_backing(fields, &places)?, names, ..Presentation::default() };
        Ok(Plan { presentation, ..Plan::new(options) })
    }

    /// Among the same people, for prizes of its own.
    fn another_like(last: &Plan) -> Plan {
        Plan {
            presentation: Presentation { names: last.presentation.names.clone(), ..Presentation::default() },
            ..last.clone()
        }
    }

    fn details(lang: Lang, options: &Options, presentation: &Presentation) -> Vec<String> {
        let among = match options.among {
            Among::SoldCards => t!(lang, "raffle-with-cards"),
            Among::Present => t!(lang, "raffle-with-present"),
            Among::Tickets { first, last } if presentation.names.is_empty() => {
                t!(lang, "raffle-range", first = first.to_string(), last = last.to_string())
            }
            Among::Tickets { .. } => t!(lang, "raffle-name-count", count = presentation.names.len()),
        };
        let prizes: Vec<&str> = (0..options.prizes).filter_map(|index| presentation.prize(index)).collect();
        [among].into_iter().chain((!prizes.is_empty()).then(|| prizes.join(" / "))).collect()
    }
}

/// Of the prizes that have anything filled in.
fn places(fields: &FormFields) -> Vec<usize> {
    let is_used = |index: &usize| {
        ["", "-sponsor", "-photo"].iter().any(|part| !fields.text(&format!("prize{index}{part}")).trim().is_empty())
    };
    (0..Options::MAX_PRIZES).filter(is_used).collect()
}
