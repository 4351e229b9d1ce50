//! One card in the register: correcting it, sending it to its buyer, and freeing its key.

use axum::Form;
use axum::extract::{Query, State};
use games::Seat;
use hall::{CardRanges, Command, Particulars, Problem, RegisterEntry, SaleStatus};
use maud::html;

use crate::web::app::App;
use crate::web::pages::steps::{self, Step};
use crate::web::paths::path;
use crate::web::request::{AtEvent, AtTable, Notice, Reply, refused_form};
use crate::web::ui::FormFields;
use crate::web::ui::widgets::{dangerous_choice, field, hidden};
use crate::words::occasion::{self, status_name};

const TEXTS: [&str; 3] = ["holder", "contact", "seller"];

async fn entry(app: &App, at: &AtTable, fields: &FormFields) -> hall::Result<RegisterEntry> {
    let number = fields.parse::<u32>("number")?.clamp(1, hall::MAX_CARDS);
    app.hall.store().register(at.series()?, CardRanges::one(number)).await?.pop().ok_or(Problem::Stale)
}

/// Tells one state of an entry from another, so that a form cannot undo a sale made since it was drawn.
fn version(RegisterEntry { status, holder, contact, seller, .. }: &RegisterEntry) -> String {
    serde_json::json!([status, holder, contact, seller]).to_string()
}

pub async fn show(State(app): State<App>, AtEvent(at): AtEvent, Query(mut fields): Query<FormFields>) -> Reply {
    let entry = entry(&app, &at, &fields).await?;
    fields.set("status", entry.status.id());
    for (name, text) in TEXTS.into_iter().zip([&entry.holder, &entry.contact, &entry.seller]) {
        fields.set(name, text.as_deref().unwrap_or_default());
    }
    page(&at, &entry, &fields).await
}

async fn page(at: &AtTable, entry: &RegisterEntry, fields: &FormFields) -> Reply {
    let (lang, code, number) = (at.visit.lang, at.table.code(), entry.serial.number);
    let (action, picture) = (path(code, "sales/card"), format!("{}?kind=zip&only={number}", path(code, "cards/file")));
    let phone = at.table.holder_of_key(number).await?;
    Ok(steps::sheet(
        at,
        Step::Sales,
        &[],
        html! {
            .step-form {
                .stack {
                    form.stack method="post" action=(action) {
                        h2 { (t!(lang, "paper-number", number = number.to_string())) " " small.dim { (entry.serial) } }
                        (hidden("number", &number.to_string())) (hidden("seen", &version(entry)))
                        (fields.pills(&t!(lang, "sales-status"), "status", SaleStatus::ALL.map(|status| (status.id(), status_name(lang, status)))))
                        @for name in TEXTS { (field(&t!(lang, format!("sales-{name}")), name, fields.text(name), false)) }
                        .actions {
                            button.button.primary { (t!(lang, "save")) }
                            a.button href=(picture) { (t!(lang, "sales-picture")) }
                            a.button href=(path(code, "sales")) { (t!(lang, "back")) }
                        }
                    }
                    @if let Some((seat, name)) = phone {
                        form.panel method="post" action=(action) {
                            (hidden("number", &number.to_string()))
                            p { (t!(lang, "key-held-by", name = &name)) }
                            (dangerous_choice(lang, &t!(lang, "key-free"), &t!(lang, "key-free-question", name = name), "free", &seat.to_string()))
                        }
                    }
                }
                figure.sample { img src=(picture) alt=(t!(lang, "cards-sample-alt")); }
            }
        },
    ))
}

pub async fn save(State(app): State<App>, AtEvent(mut at): AtEvent, Form(fields): Form<FormFields>) -> Reply {
    let (lang, stored) = (at.visit.lang, entry(&app, &at, &fields).await?);
    let (card, series) = (stored.serial.number, stored.serial.series);
    if let Ok(seat) = fields.parse("free") {
        let here = path(at.table.code(), &format!("sales/card?number={card}"));
        return Ok(match at.order(Command::FreeKey { card, from: Some(Seat(seat)) }).await {
            Ok(_) => at.visit.tell(Notice::Good(t!(lang, "key-freed")), &here),
            Err(problem) => at.visit.refuse(&problem, &here),
        });
    }
    let saved = async {
        let status = SaleStatus::ALL
            .into_iter()
            .find(|status| status.id() == fields.text("status"))
            .ok_or(Problem::Malformed)?;
        let new = Particulars::new(fields.text("holder"), fields.text("contact"), fields.text("seller"))?;
        let is_repeat = (status, &new.holder, &new.contact, &new.seller)
            == (stored.status, &stored.holder, &stored.contact, &stored.seller);
        if version(&stored) != fields.text("seen") && !is_repeat {
            return Err(Problem::EntryChanged);
        }
        app.hall.store().correct_entry(stored.clone(), status, new).await?;
        app.hall.tell_of_register(series).await
    };
    match saved.await {
        Ok(()) => Ok(at.visit.saved(&path(at.table.code(), &format!("sales?find={card}")))),
        Err(problem) => {
            let now = (problem == Problem::EntryChanged).then(|| occasion::entry(lang, &stored));
            at.visit.notice = Some(Notice::Bad(format!("{} {}", lang.problem(&problem), now.unwrap_or_default())));
            page(&at, &stored, &fields).await.map(refused_form)
        }
    }
}
