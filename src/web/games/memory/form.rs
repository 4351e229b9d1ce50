//! A round of Memoria as a form.

use std::sync::Arc;

use games::memory::{Memory, Options, Size};
use hall::{Plan, Presentation, Problem};
use maud::{Markup, html};

use crate::web::games::InForm;
use crate::web::ui::FormFields;
use crate::web::ui::stock::DECK;
use crate::words::Lang;

const DIGITS: &str = "digits";

impl InForm for Memory {
    fn fields(_: Lang, options: &Options, plan: &Plan) -> FormFields {
        let mut fields = FormFields::default();
        fields.set("balls", if options.deck.is_some() { DECK } else { DIGITS });
        fields.set("deck", plan.presentation.deck.as_ref().map(|deck| deck.edition()).unwrap_or_default());
        fields.set("size", name(options.size));
        fields.set("hints", options.hints);
        fields
    }

    fn form(lang: Lang, fields: &FormFields) -> Markup {
        html! {
            (fields.pills(&t!(lang, "plan-pairs"), "balls", [(DIGITS, t!(lang, "plan-pairs-digits")), (DECK, t!(lang, "deck-one"))]))
            .of-deck { (fields.deck_choice(lang)) }
            (fields.pills(&t!(lang, "plan-size"), "size", Size::ALL.map(|size| (name(size), name(size).replace('x', " × ")))))
            .of-digits { (fields.either(lang, "plan-hints", "hints")) }
        }
    }

    fn read(fields: &FormFields) -> hall::Result<Plan> {
        let size = Size::ALL.into_iter().find(|&size| name(size) == fields.text("size")).ok_or(Problem::Malformed)?;
        if fields.text("balls") != DECK {
            return Ok(Plan::new(Options { size, hints: fields.is_on("hints"), deck: None }));
        }
        let deck = fields.deck()?;
        Ok(Plan::new(Options::of_deck(deck.for_rules(), size)).with_deck(Some(Arc::clone(deck))))
    }

    fn details(_: Lang, _: &Options, presentation: &Presentation) -> Vec<String> {
        presentation.deck.iter().map(|deck| deck.name.to_string()).collect()
    }
}

pub fn name(size: Size) -> String {
    format!("{}x{}", size.rows(), size.columns())
}
