//! Programmes saved for another night.

use axum::Form;
use axum::extract::State;
use hall::{Command, Problem, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use super::programme;
use crate::lang::Lang;
use crate::web::App;
use crate::web::access::AtTable;
use crate::web::places::path;
use crate::web::trouble::Reply;
use crate::web::visit::Notice;
use crate::web::widgets::field;

pub async fn panel(app: &App, lang: Lang, table: &TableView) -> Reply<Markup> {
    let (saved, action) = (app.hall.saved_programmes().await?, path(&table.code, "programmes"));
    Ok(html! {
        section.panel {
            h2 { (t!(lang, "plan-saved")) }
            @for (name, rounds) in &saved {
                form.listed method="post" action=(action) {
                    .about { strong { (name) } small { (t!(lang, "table-rounds", count = rounds.len())) } }
                    button.button.small name="load" value=(name) { (t!(lang, "plan-load")) }
                    details.confirm {
                        summary.button.small { (t!(lang, "plan-remove")) }
                        p { (t!(lang, "plan-forget-question", name = name)) }
                        button.button.small.danger name="forget" value=(name) { (t!(lang, "confirm")) }
                    }
                }
            }
            form.inline method="post" action=(action) {
                (field(&t!(lang, "plan-save-as"), "save", "", false))
                button.button.small { (t!(lang, "save")) }
            }
        }
    })
}

#[derive(Deserialize)]
pub struct Wish {
    save: Option<String>,
    load: Option<String>,
    forget: Option<String>,
}

pub async fn change(State(app): State<App>, at: AtTable, Form(fields): Form<Wish>) -> Reply {
    at.require_host()?;
    let (lang, page) = (at.visit.lang, path(at.table.code(), "plan"));
    match fields {
        Wish { save: Some(name), .. } => app.hall.save_programme(&name, programme(&at)).await?,
        Wish { forget: Some(name), .. } => app.hall.forget_programme(name).await?,
        Wish { load, .. } => {
            let name = load.unwrap_or_default();
            let rounds = app.hall.saved_programmes().await?.remove(&name).ok_or(Problem::Stale)?;
            at.order(Command::Programme { rounds, next: 0 }).await?;
            return Ok(at.visit.tell(Notice::Good(t!(lang, "plan-loaded", name = name)), &page));
        }
    }
    Ok(at.visit.tell(Notice::Good(t!(lang, "saved")), &page))
}
