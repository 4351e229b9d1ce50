//! A round of Memoria as a form.

use games::memory::{Options, Size};
use hall::{Plan, Problem};
use maud::{Markup, html};

use super::form::Fields;
use crate::lang::Lang;

pub fn fields(options: &Options) -> Fields {
    let mut fields = Fields::default();
    fields.set("size", name(options.size));
    fields.set("hints", options.hints);
    fields
}

pub fn form(lang: Lang, fields: &Fields) -> Markup {
    html! {
        (fields.pills(&t!(lang, "plan-size"), "size", Size::ALL.map(|size| (name(size), name(size).replace('x', " × ")))))
        (fields.either(lang, "plan-hints", "hints"))
    }
}

pub fn read(fields: &Fields) -> hall::Result<Plan> {
    let size = Size::ALL.into_iter().find(|&size| name(size) == fields.text("size")).ok_or(Problem::Malformed)?;
    Ok(Plan::new(Options { size, hints: fields.is_on("hints") }))
}

fn name(size: Size) -> String {
    format!("{}x{}", size.rows(), size.columns())
}
