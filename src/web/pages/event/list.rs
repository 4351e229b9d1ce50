//! "Mis eventos": making one, and the way back to each.

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Form, Router};
use games::Kind;
use hall::{Plan, Problem, SeriesId, TableEntry};
use maud::{Markup, html};
use serde::Deserialize;

use crate::web::app::App;
use crate::web::paths::{named, path};
use crate::web::request::{Reply, Visit, refused_form};
use crate::web::ui::Page;
use crate::web::ui::widgets::dangerous;
use crate::words::Lang;
use crate::words::occasion::{day_in_words, joined};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/tables", get(show).post(create))
        .route("/evening", post(open_evening))
        .route("/cards", get(Redirect::to("/tables")))
        .route("/cards/{id}", get(of_series))
}

async fn show(State(app): State<App>, visit: Visit) -> Reply {
    page(&app, &visit, "").await
}

async fn page(app: &App, visit: &Visit, title: &str) -> Reply {
    let lang = visit.lang;
    let (closed, open): (Vec<_>, Vec<_>) = app.hall.occasions().await?.into_iter().partition(|table| table.closed);
    Ok(Page::new(visit, t!(lang, "menu-tables")).back("/").guide("fundraiser").sheet(html! {
        form.panel.new-event method="post" action="/tables" {
            h2 { (t!(lang, "event-new")) }
            p.dim { (t!(lang, "tables-intro")) }
            .inline {
                label.field {
                    span { (t!(lang, "details-title")) }
                    input name="title" value=(title) placeholder=(t!(lang, "details-title-example")) autocomplete="off";
                }
                button.button.primary { (t!(lang, "event-create")) }
            }
        }
        (list(lang, "tables-open", &open))
        (list(lang, "tables-closed", &closed))
        p.centred { a.button.small href="/check-up" { (t!(lang, "check-up-title")) } }
    }))
}

fn list(lang: Lang, heading: &str, tables: &[TableEntry]) -> Markup {
    html! {
        @if !tables.is_empty() { section.panel { h2 { (t!(lang, heading)) } @for table in tables { (row(lang, table)) } } }
    }
}

fn row(lang: Lang, table: &TableEntry) -> Markup {
    let name = if table.evening && table.name.is_empty() {
        t!(lang, "way-evening")
    } else {
        named(lang, &table.name, &table.code)
    };
    let link = |page, label: &str| html! { a.button.small href=(path(&table.code, page)) { (t!(lang, label)) span.unseen { ": " (name) } } };
    let day = &if table.date.is_empty() { day_in_words(lang, &table.opened) } else { table.date.clone() };
    let seated = if table.closed { String::new() } else { t!(lang, "table-seated", count = table.seated) };
    html! {
        .listed {
            .about { strong { (name) } small { (joined([day, &t!(lang, "table-rounds", count = table.rounds), &seated])) } }
            @match (table.evening, table.closed) {
                (false, false) => { (link("details", "event-open")) (link("remote", "step-remote")) },
                (true, false) => (link("tv", "continue")),
                (_, true) => (link("report", "report-title")),
            }
            @if table.evening { (dangerous(lang, &path(&table.code, "erase"), &t!(lang, "table-erase"), &t!(lang, "table-erase-question"))) }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewEvent {
    title: String,
    /// For a bare table, whose one round repeats.
    game: Option<Kind>,
}

async fn create(State(app): State<App>, visit: Visit, Form(NewEvent { title, game }): Form<NewEvent>) -> Reply {
    let (made, step) = match game {
        Some(game) => (app.hall.create_table(vec![Plan::usual(game)]).await, "remote"),
        None => (app.hall.create_occasion(&title).await, "details"),
    };
    match made {
        Ok(table) => Ok(Redirect::to(&path(table.code(), step)).into_response()),
        Err(problem) => page(&app, &visit.refused(&problem), &title).await.map(refused_form),
    }
}

/// Tonight's evening goes on until its podium, so that going back to the hall leaves nobody's phone behind.
async fn open_evening(State(app): State<App>) -> Reply<Redirect> {
    let tables = app.hall.free_tables().await?;
    let tonight = match tables.iter().find(|table| table.evening && !table.closed && table.recent) {
        Some(entry) => Some(app.hall.table(&entry.code).await?).filter(|table| table.view().podium().is_none()),
        None => None,
    };
    let table = match tonight {
        Some(table) => table,
        None => app.hall.create_evening().await?,
    };
    Ok(Redirect::to(&path(table.code(), "tv")))
}

/// A series had a page of its own, which a host may have kept the link to.
async fn of_series(State(app): State<App>, Path(id): Path<SeriesId>) -> Reply<Redirect> {
    app.hall.occasions().await?;
    let occasion = app.hall.store().occasion_of(id).await?.ok_or(Problem::NoSuchSeries { series: id.to_string() })?;
    Ok(Redirect::to(&path(&occasion.code, "cards")))
}
