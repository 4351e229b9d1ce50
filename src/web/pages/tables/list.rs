//! The host's list of free tables: making one, closing it, and erasing it.

use axum::extract::{Path, State};
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use games::Kind;
use hall::{Command, Plan, SeriesId, TableEntry};
use maud::{Markup, html};
use serde::Deserialize;

use crate::web::app::App;
use crate::web::live::picture;
use crate::web::paths::{named, path, spaced};
use crate::web::request::{AtTable, Reply, Visit};
use crate::web::ui::Page;
use crate::web::ui::widgets::{dangerous, erased};
use crate::words::{Lang, game_name};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/tables", get(page).post(create))
        .route("/evening", post(open_evening))
        .route("/cards/{id}/table", post(create_for_series))
        .route("/table/{code}/close", post(close))
        .route("/table/{code}/erase", post(erase))
}

async fn page(State(app): State<App>, visit: Visit) -> Reply {
    let lang = visit.lang;
    let (closed, open): (Vec<_>, Vec<_>) = app.hall.free_tables().await?.into_iter().partition(|table| table.closed);
    Ok(Page::new(&visit, t!(lang, "menu-tables")).back("/").sheet(html! {
        (list(lang, "tables-open", &open))
        p.dim.centred { (t!(lang, "tables-intro")) }
        form.booths method="post" data-arrows {
            @for game in Kind::CLASSIC {
                button.booth name="game" value=(game.id()) {
                    (picture(game))
                    strong { (game_name(lang, game)) }
                    span { (t!(lang, format!("tables-blurb-{}", game.id()))) }
                }
            }
        }
        (list(lang, "tables-closed", &closed))
        p.centred { a.button href="/check-up" { (t!(lang, "check-up-title")) } }
    }))
}

fn list(lang: Lang, heading: &str, tables: &[TableEntry]) -> Markup {
    html! {
        @if !tables.is_empty() { section.panel { h2 { (t!(lang, heading)) } @for table in tables { (row(lang, table)) } } }
    }
}

fn row(lang: Lang, table: &TableEntry) -> Markup {
    let link = |page, label: &str| html! { a.button.small href=(path(&table.code, page)) { (t!(lang, label)) } };
    let asks = |page| {
        let (label, question) = (t!(lang, format!("table-{page}")), t!(lang, format!("table-{page}-question")));
        dangerous(lang, &path(&table.code, page), &label, &question)
    };
    html! {
        .listed {
            .about {
                strong { (named(lang, &table.name, &table.code)) }
                small {
                    (table.opened) " · " (t!(lang, "table-rounds", count = table.rounds))
                    @if !table.closed { " · " (t!(lang, "table-seated", count = table.seated)) }
                }
            }
            @if table.closed {
                (link("report", "report-title")) (link("rounds", "review-rounds")) (asks("erase"))
            } @else {
                (link("remote", "remote-title")) (link("tv", "tv-title")) (asks("close"))
            }
        }
    }
}

#[derive(Deserialize)]
struct NewTable {
    game: Kind,
}

async fn create(State(app): State<App>, Form(NewTable { game }): Form<NewTable>) -> Reply<Redirect> {
    let table = app.hall.create_table(vec![Plan::usual(game)]).await?;
    Ok(Redirect::to(&path(table.code(), "remote")))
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

/// With the whole series in play, and on to the programme, where the host can narrow it.
async fn create_for_series(State(app): State<App>, Path(id): Path<SeriesId>) -> Reply<Redirect> {
    let series = app.hall.store().series(id).await?;
    let table = app.hall.create_table(vec![Plan::for_paper(series.format)]).await?;
    app.hall.put_paper_in_play(&table, Some(id), "").await?;
    Ok(Redirect::to(&path(table.code(), "plan")))
}

async fn close(at: AtTable) -> Reply<Redirect> {
    at.order(Command::Close).await?;
    Ok(Redirect::to("/tables"))
}

async fn erase(State(app): State<App>, Path(code): Path<String>, visit: Visit) -> Reply {
    let wiped = app.hall.erase_table(&code).await?;
    Ok(visit.tell(erased(visit.lang, t!(visit.lang, "table-erased", code = spaced(&code)), wiped), "/tables"))
}
