//! The remote's page.

use axum::extract::{Query, State};
use hall::Role;
use maud::{Markup, html};
use serde::Deserialize;

use super::invitation;
use crate::web::access::AtTable;
use crate::web::page::Page;
use crate::web::places::{path, title};
use crate::web::stage::{self, Screen, desk};
use crate::web::trouble::Reply;
use crate::web::{App, live};

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    find: String,
}

pub async fn page(State(app): State<App>, Query(Search { find }): Query<Search>, at: AtTable) -> Reply {
    at.require_running()?;
    let (lang, view) = (at.visit.lang, at.table.view());
    let mut page = Page::new(&at.visit, title(lang, &view.code));
    if at.role == Role::Host {
        page = page.back("/tables");
    }
    let regions = html! {
        (stage::region(Screen::Remote, lang, &view))
        (desk::region(lang, &at.table, &find).await?)
        (links(&app, &at))
    };
    Ok(live::page(page, lang, &at.table, Screen::Remote, &format!("&find={}", hex::encode(find)), regions))
}

/// The remote's fixed part: the way in for guests, and the table's other pages.
fn links(app: &App, at: &AtTable) -> Markup {
    let (lang, code) = (at.visit.lang, at.table.code());
    html! {
        section.panel.ways.paired[at.role == Role::Remote] {
            (invitation::sign(app, lang, &at.table))
            nav {
                a.button href=(path(code, "tv")) target="_blank" { (t!(lang, "remote-open-tv")) }
                a.button.small href=(path(code, "plan")) { (t!(lang, "plan-title")) }
                a.button.small href=(path(code, "report")) { (t!(lang, "report-title")) }
                a.button.small href=(path(code, "rounds")) { (t!(lang, "review-rounds")) }
                @if at.role == Role::Host {
                    form method="post" action=(path(code, "voucher")) { button.button.small { (t!(lang, "remote-pair")) } }
                    a.button.small href="/check-up" { (t!(lang, "check-up-title")) }
                }
            }
        }
    }
}
