//! Uploading a seller's sheet: what it would change, and then changing it.

use axum::Extension;
use axum::extract::{Multipart, State};
use axum::response::Response;
use hall::{Amendment, Disputes, Particulars, Problem};
use maud::{Markup, html};

use crate::import::{register, sheet};
use crate::web::app::App;
use crate::web::pages::event::uploads::Uploads;
use crate::web::pages::steps::{self, Step};
use crate::web::paths::path;
use crate::web::request::{AtEvent, AtTable, Notice, Reply, refused_form};
use crate::web::ui::FormFields;
use crate::web::ui::widgets::{field, hidden};
use crate::words::{Lang, occasion};

/// Of the plain changes. Every disputed one is shown, up to the same number, and only those shown can be agreed to.
const SHOWN: usize = 500;

pub fn form(lang: Lang, sales: &str, fields: &FormFields, faults: &[String]) -> Markup {
    html! {
        form.panel method="post" action={ (sales) "/sheet" } enctype="multipart/form-data" {
            @if !faults.is_empty() {
                .notice.bad role="alert" tabindex="-1" autofocus { ul { @for fault in faults { li { (fault) } } } p { (t!(lang, "sheet-unchanged")) } }
            }
            p.dim { (t!(lang, "sheet-how")) }
            label.field { span { (t!(lang, "sheet-file")) } input type="file" name="file" accept=".csv,.tsv,.txt,.xlsx,.xls,.ods" required
                data-max=(sheet::MAX_BYTES) data-too-large=(sheet::Error::TOO_LARGE.in_words(lang)); }
            (field(&t!(lang, "sheet-seller"), "whose", fields.text("whose"), false))
            button.button.small.primary { (t!(lang, "sheet-preview")) }
        }
    }
}

async fn read_form(mut parts: Multipart, uploads: &Uploads) -> Option<FormFields> {
    let mut fields = FormFields::default();
    while let Some(part) = parts.next_field().await.ok()? {
        match part.name().unwrap_or_default().to_owned().as_str() {
            "file" => fields.set("upload", uploads.keep("", part.bytes().await.ok()?)),
            name => fields.set(name, part.text().await.ok()?),
        }
    }
    Some(fields)
}

/// With a file it answers with the preview, whose own form names that file and makes the changes.
pub async fn send(
    State(app): State<App>,
    Extension(uploads): Extension<Uploads>,
    AtEvent(mut at): AtEvent,
    parts: Multipart,
) -> Reply {
    let (lang, store, id) = (at.visit.lang, app.hall.store(), at.series()?);
    let refuse = async |at: &AtTable, fields: &FormFields, faults: Vec<String>| {
        super::page(&app, at, fields, &faults).await.map(refused_form)
    };
    let Some(fields) = read_form(parts, &uploads).await else {
        return refuse(&at, &FormFields::default(), vec![sheet::Error::TOO_LARGE.in_words(lang)]).await;
    };
    let Some(file) = uploads.get(fields.text("upload")) else {
        return refuse(&at, &fields, vec![t!(lang, "sheet-again")]).await;
    };
    let series = store.series(id).await?;
    let read = tokio::task::spawn_blocking(move || register::read(&file, &series)).await?;
    let (mut rows, whose) = match (read, Particulars::new("", "", fields.text("whose"))) {
        (Ok(rows), Ok(whose)) => (rows, whose.seller),
        (Err(faults), _) => {
            return refuse(&at, &fields, faults.iter().map(|fault| fault.in_words(lang)).collect()).await;
        }
        (_, Err(problem)) => return refuse(&at, &fields, vec![lang.problem(&problem)]).await,
    };
    rows.iter_mut()
        .filter(|row| row.particulars.seller.is_none())
        .for_each(|row| row.particulars.seller.clone_from(&whose));
    let disputes = match fields.text("apply") {
        "" => None,
        "keep" => Some(Disputes::Keep),
        seen => Some(Disputes::Replace(seen.split(' ').filter_map(|number| number.parse().ok()).collect())),
    };
    if let Some(disputes) = disputes {
        match store.apply_sheet(id, rows.clone(), disputes).await {
            Ok(done) => {
                app.hall.tell_of_register(id).await?;
                return Ok(at
                    .visit
                    .tell(Notice::Good(occasion::amendments(lang, &done, true)), &path(at.table.code(), "sales")));
            }
            Err(problem @ Problem::SheetDisputed { .. }) => at.visit = at.visit.refused(&problem),
            Err(problem) => return Err(problem.into()),
        }
    }
    Ok(preview(&at, &fields, &store.preview_sheet(id, rows).await?))
}

fn preview(at: &AtTable, fields: &FormFields, amendments: &[Amendment]) -> Response {
    let (lang, sales) = (at.visit.lang, path(at.table.code(), "sales"));
    let (disputed, plain): (Vec<Amendment>, Vec<Amendment>) =
        amendments.iter().cloned().partition(Amendment::is_disputed);
    let seen: Vec<String> = disputed.iter().take(SHOWN).map(|it| it.before.serial.number.to_string()).collect();
    steps::sheet(
        at,
        Step::Sales,
        &[],
        html! {
            form.stack method="post" action={ (sales) "/sheet" } enctype="multipart/form-data" data-no-draft {
                (hidden("upload", fields.text("upload"))) (hidden("whose", fields.text("whose")))
                h2 { (occasion::amendments(lang, &plain, false)) }
                .actions {
                    @if !plain.is_empty() {
                        button.button.primary name="apply" value=(if disputed.is_empty() { "all" } else { "keep" }) {
                            (t!(lang, if disputed.is_empty() { "sheet-apply" } else { "sheet-apply-keeping" }))
                        }
                    }
                    a.button href=(sales) { (t!(lang, "cancel")) }
                }
                @if !disputed.is_empty() {
                    section.panel.register.disputed {
                        h2 { (t!(lang, "sheet-disputed", count = disputed.len())) }
                        (changes(lang, &disputed))
                        button.button.small.danger name="apply" value=(seen.join(" ")) { (t!(lang, "sheet-apply-replacing")) }
                    }
                }
                @if !plain.is_empty() { .panel.register { (changes(lang, &plain)) } }
            }
        },
    )
}

fn changes(lang: Lang, amendments: &[Amendment]) -> Markup {
    html! {
        table {
            thead { tr { @for id in ["cards-card", "sheet-before", "sheet-after"] { th scope="col" { (t!(lang, id)) } } } }
            tbody {
                @for Amendment { before, after } in amendments.iter().take(SHOWN) {
                    tr { th scope="row" { (before.serial.number) } td.dim { (occasion::entry(lang, before)) } td { (occasion::entry(lang, after)) } }
                }
            }
        }
        @if amendments.len() > SHOWN { p.dim { "… " (t!(lang, "and-more", count = amendments.len() - SHOWN)) } }
    }
}
