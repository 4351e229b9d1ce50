//! What perfect play is worth in Memoria.

use axum::response::Response;
use games::memory::PerfectPlay;
use games::{Kind, Refusal};
use maud::{Markup, html};

use super::{Fields, value, whole};
use crate::captions::odds as words;
use crate::lang::Lang;
use crate::web::chart::{self, Chart, Column, Tone};
use crate::web::visit::Visit;
use crate::web::widgets::choice;

pub async fn page(visit: Visit, fields: Fields) -> Response {
    let (lang, pairs) = (visit.lang, whole(value(&fields, "pairs", "6")));
    let question = html! {
        fieldset.pairs {
            legend { (t!(lang, "odds-pairs")) }
            @for each in 1..=PerfectPlay::MAX_PAIRS { (choice("pairs", &each.to_string(), each == pairs, html! { (each) })) }
        }
        p.dim { (t!(lang, "odds-memory-detail")) }
    };
    super::page(&visit, Kind::Memory, question, answer(lang, pairs).map_err(|refusal| lang.problem(&refusal.into())))
}

fn answer(lang: Lang, pairs: usize) -> Result<Markup, Refusal> {
    let chosen = PerfectPlay::of(pairs)?;
    let all: Vec<PerfectPlay> = (1..=PerfectPlay::MAX_PAIRS).map(PerfectPlay::of).collect::<Result<_, _>>()?;
    let by_pairs = |title: &str, places: usize, figure: fn(&PerfectPlay) -> f64| {
        let column = |(each, value): (usize, f64)| Column {
            value,
            tone: Tone::lit_if(each == pairs),
            tick: (each == 1 || each.is_multiple_of(10)).then(|| each.to_string()),
            reading: t!(lang, "odds-pairs-reading", pairs = each, figure = words::signed(lang, value, places + 2)),
            line: None,
        };
        let columns = (1..).zip(all.iter().map(figure)).map(column).collect();
        Chart {
            title: t!(lang, title),
            columns,
            scale: &|value| words::signed(lang, value, places),
            legend: Vec::new(),
        }
        .draw()
    };
    Ok(html! {
        h2 { (t!(lang, "odds-memory-question", pairs = pairs)) }
        (chart::tiles(&words::memory(lang, chosen)))
        .short {
            (by_pairs("odds-solitaire-by-pairs", 0, |play| play.solitaire_turns))
            (by_pairs("odds-lead-by-pairs", 1, |play| play.first_player_lead))
        }
    })
}
