//! "Informe": one page, and the same as PDF and CSV.

use axum::Router;
use axum::extract::{Query, State};
use axum::response::Response;
use axum::routing::get;
use hall::{CALLER, Occasion, Printing, Problem};
use maud::{Markup, html};
use serde::Deserialize;

use crate::export::pdf::{self, PageSize};
use crate::export::{Stationery, csv, not_rendered};
use crate::web::app::App;
use crate::web::pages::steps::{self, Step};
use crate::web::paths::{named, path};
use crate::web::request::{AtTable, Reply, TableMember};
use crate::web::ui::download;
use crate::words::occasion::day_in_words;
use crate::words::report::Report;
use crate::words::{PatternPicture, occasion};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/report", get(page))
        .route("/table/{code}/report.csv", get(as_csv))
        .route("/table/{code}/report.pdf", get(as_pdf))
}

async fn report(app: &App, at: &AtTable) -> Reply<Report> {
    at.require_runs_table()?;
    let (lang, view, store) = (at.visit.lang, at.table.view(), app.hall.store());
    let mut rounds = store.report(&view.code).await?;
    let played = rounds
        .first()
        .map(|first| t!(lang, "report-played", day = day_in_words(lang, &first.day)))
        .filter(|_| view.code != CALLER);
    if view.code == CALLER {
        // It goes on from day to day, and today's are the ones wanted.
        rounds.reverse();
    }
    let totals = if let Ok(series) = at.series() { store.seller_totals(series).await? } else { Vec::new() };
    let thanks = Some(occasion::thanks(lang, &view.details)).filter(|thanks| !thanks.is_empty());
    let notes = [view.rehearsing.then(|| t!(lang, "report-rehearsal")), played, thanks].into_iter().flatten();
    let mut report = Report::new(lang, notes.collect(), &rounds, &view.details, &totals);
    let present = view.evening.as_ref().map(|evening| (0..u32::MAX, evening.ranks.clone()));
    for (rounds, ranks) in store.earlier_standings(&view.code).await?.into_iter().chain(present) {
        report.add_standings(lang, &rounds, &ranks);
    }
    Ok(report)
}

async fn page(State(app): State<App>, TableMember(at): TableMember) -> Reply {
    let (lang, code, Report { notes, parts, sales }) = (at.visit.lang, at.table.code(), report(&app, &at).await?);
    Ok(steps::sheet(
        &at,
        Step::Report,
        &[],
        html! {
            @if parts.is_empty() && sales.is_none() { p.empty { (t!(lang, "report-empty")) } } @else {
                .actions {
                    a.button.primary href=(path(code, "report.pdf")) { (t!(lang, "cards-download")) }
                    a.button href=(path(code, "report.csv?sales=true")) { (t!(lang, "report-export")) }
                }
            }
            @if !notes.is_empty() { .report-notes { @for note in &notes { p { (note) } } } }
            @for part in &parts {
                section.panel.reported {
                    h2 { (part.heading) }
                    @for prize in &part.prizes {
                        p.prize-line { @if let Some(picture) = &prize.picture { (pattern(picture)) } strong { (prize.sentence) } }
                        @for note in &prize.notes { p.dim { (note) } }
                    }
                    @if !part.balls.is_empty() { ol.report-balls aria-label=(t!(lang, "bingo-called")) { @for ball in &part.balls { li { (ball) } } } }
                    @for note in &part.notes { p.dim { (note) } }
                    p.dim { (part.receipt) " " a href=(path(code, &format!("rounds/{}", part.number))) { (t!(lang, "report-see-receipt")) span.unseen { ": " (part.heading) } } }
                }
                @if let Some(standings) = &part.standings {
                    section.panel.final-standings { h2 { (standings.title) } @for line in &standings.lines { p { strong { (line) } } } }
                }
            }
            @if let Some(sales) = &sales {
                section.panel.register.by-seller tabindex="0" aria-label=(sales.title) {
                    h2 { (sales.title) }
                    table {
                        thead { tr { @for heading in &sales.rows[0] { th scope="col" { (heading) } } } }
                        tbody { @for row in &sales.rows[1..] { tr { th scope="row" { (row[0]) } @for cell in &row[1..] { td { (cell) } } } } }
                    }
                }
            }
        },
    ))
}

fn pattern(PatternPicture { columns, cells }: &PatternPicture) -> Markup {
    html! {
        svg.small-pattern viewBox={ "0 0 " (columns * 10) " " (cells.len() / columns * 10) } aria-hidden="true" {
            @for (cell, &is_wanted) in cells.iter().enumerate() {
                rect.wanted[is_wanted] x=(cell % columns * 10 + 1) y=(cell / columns * 10 + 1) width="8" height="8" rx="2" {}
            }
        }
    }
}

/// Sales are a second table under the first, which a program that reads the file would take for more rounds.
#[derive(Deserialize)]
struct Extent {
    #[serde(default)]
    sales: bool,
}

async fn as_csv(State(app): State<App>, TableMember(at): TableMember, Query(extent): Query<Extent>) -> Reply {
    let mut report = report(&app, &at).await?;
    report.sales.take_if(|_| !extent.sales);
    let file = csv::table(report.rows(at.visit.lang)).map_err(|_| Problem::Malformed)?;
    Ok(attachment(&at, "csv", "text/csv; charset=utf-8", file))
}

async fn as_pdf(State(app): State<App>, TableMember(at): TableMember) -> Reply {
    let (lang, view, report) = (at.visit.lang, at.table.view(), report(&app, &at).await?);
    let name = t!(lang, "report-heading", name = named(lang, &view.name, &view.code));
    let occasion =
        Occasion { code: view.code.clone(), name, details: view.details.clone(), printing: Printing::default() };
    let stationery = Stationery::of_occasion(app.hall.store(), lang, &occasion, "", None).await;
    let (mut file, size) = (Vec::new(), PageSize::usual(lang.region));
    let file =
        tokio::task::spawn_blocking(move || pdf::report(&mut file, &stationery, &report, size).map(|()| file)).await?;
    Ok(attachment(&at, "pdf", "application/pdf", file.map_err(not_rendered)?))
}

fn attachment(at: &AtTable, extension: &str, media_type: &str, file: Vec<u8>) -> Response {
    download(&format!("kermes-{}.{extension}", at.table.code()), media_type, file)
}
