//! "Venta": the register, its totals, and who can win.

mod card;
mod sheet;
mod totals;

use axum::extract::{DefaultBodyLimit, Query, State};
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use hall::{Command, DoorChange, Found, Problem, SaleStatus};
use maud::{Markup, html};
use serde::Deserialize;

use crate::export::csv;
use crate::import::sheet::MAX_BYTES;
use crate::web::app::App;
use crate::web::pages::steps::{self, Step};
use crate::web::paths::path;
use crate::web::request::{AtEvent, AtTable, Notice, Reply, TableMember, refused_form};
use crate::web::ui;
use crate::web::ui::FormFields;
use crate::web::ui::widgets::{echo, field};
use crate::words::occasion::status_name;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/sales/sheet", post(sheet::send))
        .layer(DefaultBodyLimit::max(2 * MAX_BYTES))
        .route("/table/{code}/sales", get(show).post(hand_over))
        .route("/table/{code}/sales/found", post(echo_found))
        .route("/table/{code}/sales/rules", post(set_rules))
        .route("/table/{code}/sales/register.csv", get(download))
        .route("/table/{code}/sales/card", get(card::show).post(card::save))
}

async fn show(State(app): State<App>, AtEvent(at): AtEvent, Query(fields): Query<FormFields>) -> Reply {
    page(&app, &at, &fields, &[]).await
}

/// `faults` are those of a sheet that was refused.
async fn page(app: &App, at: &AtTable, fields: &FormFields, faults: &[String]) -> Reply {
    let (lang, view, store) = (at.visit.lang, at.table.view(), app.hall.store());
    let here = path(&view.code, "sales");
    let Ok(series) = at.series() else {
        let link = html! { a.button.primary href=(path(&view.code, "cards")) { (t!(lang, "cards-make")) } };
        return Ok(steps::sheet(
            at,
            Step::Sales,
            &[],
            html! { section.panel.centred { p.empty { (t!(lang, "sales-no-cards")) } p { (link) } } },
        ));
    };
    let found = store.search_register(series, fields.text("find")).await?;
    let sellers = store.seller_totals(series).await?;
    let next = store.next_for_sale(series, super::door::seller(lang, &sellers), 1).await?;
    Ok(steps::sheet(
        at,
        Step::Sales,
        &["echo.js", "file-size.js"],
        html! {
            .step-form.sales {
                .stack {
                    .actions {
                        details.tool open[fields.is_on("handing")] {
                            summary.button.small { (t!(lang, "sales-hand-over")) }
                            form.panel method="post" action=(here) {
                                .pair {
                                    (field(&t!(lang, "sales-hand-numbers"), "numbers", fields.text("numbers"), false))
                                    (field(&t!(lang, "sales-hand-seller"), "seller", fields.text("seller"), false))
                                }
                                (fields.tick(&t!(lang, "sales-hand-from-others"), "from_others"))
                                button.button.small.primary name="handing" value="true" { (t!(lang, "sales-hand")) }
                            }
                        }
                        details.tool open[!faults.is_empty()] { summary.button.small { (t!(lang, "sheet-upload")) } (sheet::form(lang, &here, fields, faults)) }
                        a.button.small href={ (here) "/register.csv" } { (t!(lang, "sales-download")) }
                    }
                    form.stack action=(here) data-no-draft {
                        .inline {
                            label.field { input type="search" name="find" value=(fields.text("find")) placeholder=(t!(lang, "sales-find")) aria-label=(t!(lang, "sales-find")) autocomplete="off"; }
                            @if let Some(next) = next.filter(|_| !view.closed) {
                                a.button.yes href=(path(&view.code, "door")) { (t!(lang, "door-sell-next", numbers = next.to_string())) }
                            }
                        }
                        (echo(&format!("{here}/found"), entries(at, &found)))
                    }
                }
                .stack { (totals::panels(at, &view, &sellers)) }
            }
        },
    ))
}

fn entries(at: &AtTable, Found { entries, has_more }: &Found) -> Markup {
    let (lang, code) = (at.visit.lang, at.table.code());
    html! {
        .panel.register {
            @if entries.is_empty() { p.empty { (t!(lang, "sales-none-found")) } } @else {
                table {
                    thead { tr { @for id in ["cards-card", "sales-holder", "sales-seller", "sales-status"] { th scope="col" { (t!(lang, id)) } } td {} } }
                    tbody {
                        @for entry in entries {
                            @let (number, which) = (entry.serial.number, html! { span.unseen { ": " (entry.serial.number) } });
                            tr {
                                th scope="row" { (number) }
                                td { (entry.holder.as_deref().unwrap_or_default()) }
                                td.dim { (entry.seller.as_deref().unwrap_or_default()) }
                                td { span.sale.(entry.status.id()) { (status_name(lang, entry.status)) } }
                                td.links {
                                    @if entry.status != SaleStatus::Sold && !at.table.view().closed {
                                        a href={ (path(code, "door")) "?numbers=" (number) } { (t!(lang, "door-sell")) (which) } " "
                                    }
                                    a href={ (path(code, "sales/card")) "?number=" (number) } { (t!(lang, "sales-see")) (which) }
                                }
                            }
                        }
                    }
                }
            }
            @if *has_more { p.dim { (t!(lang, "sales-more", count = Found::MOST)) } }
        }
    }
}

/// On each key press, so it does without the count of the whole register that an [`AtEvent`] takes.
async fn echo_found(
    State(app): State<App>,
    TableMember(at): TableMember,
    Form(fields): Form<FormFields>,
) -> Reply<Markup> {
    at.require_host()?;
    Ok(entries(&at, &app.hall.store().search_register(at.series()?, fields.text("find")).await?))
}

async fn hand_over(State(app): State<App>, AtEvent(mut at): AtEvent, Form(fields): Form<FormFields>) -> Reply {
    let (store, seller) = (app.hall.store(), fields.text("seller").trim());
    let handed = async {
        let typed =
            Some(fields.text("numbers").trim()).filter(|typed| !typed.is_empty()).ok_or(Problem::RangesEmpty)?;
        let numbers = store.series(at.series()?).await?.read_numbers(typed)?;
        Ok((
            numbers.count() as usize,
            store.hand_to_seller(at.series()?, numbers, seller, fields.is_on("from_others")).await?,
        ))
    };
    match handed.await {
        Ok((asked, count)) => {
            let done = t!(at.visit.lang, "sales-handed", count = count, seller = seller, kept = asked - count);
            Ok(at.visit.tell(Notice::Good(done), &path(at.table.code(), "sales?handing=true")))
        }
        Err(problem) => {
            at.visit = at.visit.refused(&problem);
            page(&app, &at, &fields, &[]).await.map(refused_form)
        }
    }
}

/// Whichever button was pressed.
#[derive(Deserialize)]
struct Rules {
    sold_only: Option<bool>,
    keys_only: Option<bool>,
}

async fn set_rules(AtEvent(at): AtEvent, Form(rules): Form<Rules>) -> Reply<Redirect> {
    let keys_only = rules.keys_only.map(|on| Command::ChangeDoor(DoorChange::KeysOnly(on)));
    at.order(rules.sold_only.map(Command::SoldOnly).or(keys_only).unwrap_or(Command::UnpairSellers)).await?;
    Ok(Redirect::to(&path(at.table.code(), "sales")))
}

async fn download(State(app): State<App>, AtEvent(at): AtEvent) -> Reply {
    let (lang, series) = (at.visit.lang, app.hall.store().series(at.series()?).await?);
    let entries = app.hall.store().register(series.id, series.numbers()).await?;
    let file =
        tokio::task::spawn_blocking(move || csv::register(lang, &entries)).await?.map_err(|_| Problem::Malformed)?;
    let name = format!("{}.csv", t!(lang, "sales-file", series = series.id.to_string()));
    Ok(ui::download(&name, "text/csv; charset=utf-8", file))
}
