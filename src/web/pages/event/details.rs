//! "Datos": what an event is called and who backs it.

use axum::response::Response;
use axum::routing::get;
use axum::{Form, Router};
use hall::{Command, Details, Label, Sponsor, TableView};
use maud::{Markup, html};

use crate::web::app::App;
use crate::web::pages::steps::{self, Step};
use crate::web::paths::path;
use crate::web::request::{AtEvent, AtTable, refused_form};
use crate::web::ui::FormFields;
use crate::web::ui::pictures::{self, picture_field, read_picture};
use crate::web::ui::widgets::{dangerous, field, hidden};
use crate::words::Lang;

/// Blank ones, under those that are filled in. The rest are folded away.
const SPARE_SPONSORS: usize = 2;

pub fn routes() -> Router<App> {
    Router::new().route("/table/{code}/details", get(show).post(save))
}

async fn show(AtEvent(at): AtEvent) -> Response {
    page(&at, &fields_of(&at.table.view()))
}

fn fields_of(TableView { name, details, .. }: &TableView) -> FormFields {
    let mut fields = FormFields::default();
    for (name, text) in
        [("title", name.as_str()), ("date", &details.date), ("place", &details.place), ("price", &details.price)]
    {
        fields.set(name, text);
    }
    details.logo.iter().for_each(|logo| fields.set("logo", logo));
    for (index, Sponsor { name, logo }) in details.sponsors.iter().enumerate() {
        fields.set(&format!("sponsor{index}"), name);
        logo.iter().for_each(|logo| fields.set(&format!("sponsor{index}-logo"), logo));
    }
    fields
}

/// The names of the form's fields.
fn names() -> impl Iterator<Item = String> {
    let sponsors =
        (0..Details::MAX_SPONSORS).flat_map(|index| ["", "-logo"].map(|part| format!("sponsor{index}{part}")));
    ["title", "date", "place", "price", "logo"].map(String::from).into_iter().chain(sponsors)
}

/// A field that was left as it was drawn stays as it is now, so that an older tab erases nothing.
fn merge(fields: &mut FormFields, now: &FormFields) {
    for name in names() {
        let was = format!("was-{name}");
        if fields.text(&name) == fields.text(&was) {
            fields.set(&name, now.text(&name));
        }
    }
}

fn read(fields: &FormFields) -> hall::Result<Details> {
    let (label, mut sponsors) = (|name: &str| Label::new(fields.text(name)), Vec::new());
    for index in 0..Details::MAX_SPONSORS {
        let (name, logo) = (label(&format!("sponsor{index}"))?, read_picture(fields, &format!("sponsor{index}-logo"))?);
        sponsors.extend((!name.is_empty() || logo.is_some()).then_some(Sponsor { name, logo }));
    }
    Ok(Details {
        date: label("date")?,
        place: label("place")?,
        price: label("price")?,
        logo: read_picture(fields, "logo")?,
        sponsors,
    })
}

fn page(at: &AtTable, fields: &FormFields) -> Response {
    let (lang, view) = (at.visit.lang, at.table.view());
    let now = fields_of(&view);
    let text = |name: &str| {
        html! {
            label.field {
                span { (t!(lang, format!("details-{name}"))) }
                input name=(name) value=(fields.text(name)) placeholder=(t!(lang, format!("details-{name}-example"))) autocomplete="off";
            }
        }
    };
    let is_used =
        |index: &usize| ["", "-logo"].iter().any(|part| !fields.text(&format!("sponsor{index}{part}")).is_empty());
    let shown = ((0..Details::MAX_SPONSORS).rfind(is_used).map_or(0, |last| last + 1) + SPARE_SPONSORS)
        .min(Details::MAX_SPONSORS);
    let asks = |page: &str| {
        dangerous(
            lang,
            &path(&view.code, page),
            &t!(lang, format!("table-{page}")),
            &t!(lang, format!("table-{page}-question")),
        )
    };
    steps::sheet(
        at,
        Step::Details,
        &[pictures::SCRIPT, "details.js"],
        html! {
            @if !view.closed {
                form #details.step-form method="post" action=(path(&view.code, "details")) {
                    @for name in names().filter(|name| !now.text(name).is_empty()) { (hidden(&format!("was-{name}"), now.text(&name))) }
                    .stack {
                        (text("title"))
                        .columns { (text("date")) (text("place")) }
                        (text("price"))
                        (picture_field(lang, &t!(lang, "details-logo"), "logo", fields.text("logo")))
                        p.dim { (t!(lang, "details-where")) }
                    }
                    section.panel {
                        h2 { (t!(lang, "details-sponsors")) }
                        @for index in 0..shown { (sponsor(lang, fields, index)) }
                        @if shown < Details::MAX_SPONSORS {
                            details.more-options {
                                summary { (t!(lang, "details-more-sponsors")) }
                                @for index in shown..Details::MAX_SPONSORS { (sponsor(lang, fields, index)) }
                            }
                        }
                    }
                    .actions.in-sight { button.button.primary { (t!(lang, "save")) } }
                }
            }
            .actions.lesser {
                form method="post" action=(path(&view.code, "copy")) { button.button.small { (t!(lang, "event-copy")) } }
                @if !view.closed { (asks("close")) }
                (asks("erase"))
            }
        },
    )
}

fn sponsor(lang: Lang, fields: &FormFields, index: usize) -> Markup {
    let (name, logo) = (format!("sponsor{index}"), format!("sponsor{index}-logo"));
    html! {
        .backing {
            (field(&t!(lang, "details-sponsor", number = index + 1), &name, fields.text(&name), false))
            (picture_field(lang, &t!(lang, "details-sponsor-logo"), &logo, fields.text(&logo)))
        }
    }
}

async fn save(AtEvent(mut at): AtEvent, Form(mut fields): Form<FormFields>) -> Response {
    merge(&mut fields, &fields_of(&at.table.view()));
    let saved = async {
        let (name, details) = (Label::new(fields.text("title"))?, read(&fields)?);
        at.order(Command::Details(Box::new(details))).await?;
        at.order(Command::Name(name.to_string())).await
    };
    match saved.await {
        Ok(_) => at.visit.saved(&path(at.table.code(), "details")),
        Err(problem) => {
            at.visit = at.visit.refused(&problem);
            refused_form(page(&at, &fields))
        }
    }
}
