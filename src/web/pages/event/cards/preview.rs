//! A list before its cards are made: how it was read, what is in doubt, and the sheet itself to correct that on.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::form::{CardsForm, STOCK_FIELDS, previewed};
use super::pages::{MULTIPART, SCRIPT, make_label, warning, working};
use super::sheet_grid;
use crate::export::pdf::unprintable_warning;
use crate::import::names::{NameList, Remark, Remarks};
use crate::web::paths::path;
use crate::web::request::AtTable;
use crate::web::ui::Page;
use crate::web::ui::widgets::hidden;
use crate::words::Lang;

/// How many remarks of each kind are shown. The sheet marks the rows of the others.
const SHOWN: usize = 12;

pub fn page(at: &AtTable, form: &CardsForm, list: &NameList) -> Response {
    let (lang, path) = (at.visit.lang, path(at.table.code(), "cards"));
    let Remarks { notes, doubts, faults } = &list.remarks;
    let page = Page::new(&at.visit, t!(lang, "cards-preview")).back_to_form().script(SCRIPT).script("reading.js").sheet(html! {
        .paper {
            form #reading.stack method="post" action=(path) enctype=(MULTIPART) data-no-draft {
                section.panel.verdict {
                    .row {
                        h2 aria-live="polite" { (if faults.is_empty() { list.summary(lang) } else { t!(lang, "cards-list-faulty") }) }
                        button.button name="step" value="amend" { (t!(lang, "cards-amend")) }
                        button.button.primary name="step" value="confirm" disabled[!faults.is_empty()] { (make_label(lang, form.had > 0)) }
                    }
                    @if !faults.is_empty() { .notice.bad role="alert" { (remarks(lang, faults)) } }
                    @if !doubts.is_empty() { .notice.doubt role="status" { strong { (t!(lang, "cards-doubts")) } (remarks(lang, doubts)) } }
                    (warning(unprintable_warning(lang, list.entries.iter().map(|entry| &*entry.name))))
                    details.dim { summary { (t!(lang, "cards-how-read")) } (remarks(lang, notes)) }
                    (working(lang))
                }
                (sheet_grid::sheets(lang, list))
                div hidden data-failed=(t!(lang, "cards-reading-failed")) {
                    (hidden("had", &form.had.to_string()))
                    @for name in STOCK_FIELDS { (hidden(name, form.stock.text(name))) }
                    (hidden("source", form.source.id()))
                    (hidden("pasted", &form.pasted))
                    (hidden("upload", &form.upload))
                    (hidden("chosen", &serde_json::to_string(&form.choices).unwrap_or_default()))
                    @if faults.is_empty() { (hidden("previewed", &previewed(list))) }
                }
            }
        }
    });
    (if faults.is_empty() { StatusCode::OK } else { StatusCode::UNPROCESSABLE_ENTITY }, page).into_response()
}

fn remarks(lang: Lang, remarks: &[Remark]) -> Markup {
    html! {
        ul { @for remark in remarks.iter().take(SHOWN) { li { (remark.in_words(lang)) } } }
        @if remarks.len() > SHOWN { p { "… " (t!(lang, "and-more", count = remarks.len() - SHOWN)) } }
    }
}
