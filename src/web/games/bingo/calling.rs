//! "Cantar bingo": the caller's screen, its options, and the way to a second screen and a remote.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use games::Options;
use games::bingo::Bingo;
use games::cards::Format;
use hall::{CALLER, Caller, Command, Deck, Order, Plan, Presentation, Problem, Stock, TableView, Who};
use maud::html;

use super::{CALLER_OPTIONS, form};
use crate::web::app::App;
use crate::web::games::InForm;
use crate::web::live::{self, Screen, regions};
use crate::web::paths::{invited, path, spaced, title, typed_code};
use crate::web::request::{Reply, Visit, refused_form};
use crate::web::ui::widgets::{dangerous, erased, hidden};
use crate::web::ui::{FormFields, Page, qr, voice_picker};
use crate::words::Lang;

const HOME: &str = "/caller";
const SCREENS: &str = "/caller/screens";
const ERASE: &str = "/caller/erase";

pub fn routes() -> Router<App> {
    Router::new()
        .route(HOME, get(desk).post(open))
        .route(CALLER_OPTIONS, get(options).post(choose))
        .route(SCREENS, get(screens).post(unpair))
        .route(ERASE, post(erase))
}

/// From the hall's menu: on with the round in play, or else a new one like the last.
async fn open(State(app): State<App>) -> Reply<Redirect> {
    if app.hall.table(CALLER).await?.view().unfinished().is_none() {
        app.hall.start_calling(app.hall.calling_plan().await?).await?;
    }
    Ok(Redirect::to(HOME))
}

async fn desk(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, table) = (visit.lang, app.hall.table(CALLER).await?);
    let view = table.view();
    if view.round.is_none() {
        return Ok(Redirect::to(CALLER_OPTIONS).into_response());
    }
    let tools = html! {
        (voice_picker::menu(lang, &path(CALLER, "voice"), &view.nicknames))
        a.chip.tool href=(CALLER_OPTIONS) { (t!(lang, "calling-options")) }
        a.chip.tool href=(SCREENS) { (t!(lang, "calling-screens")) }
    };
    let page = Page::new(&visit, title(lang, CALLER)).back("/").tools(tools).script("voice-picker.js");
    Ok(live::page(page, lang, &table, Screen::Shared, "", regions::stage(Screen::Shared, lang, &view)))
}

async fn options(State(app): State<App>, visit: Visit) -> Reply {
    let plan = app.hall.calling_plan().await?;
    let Options::Bingo(options) = &plan.options else { return Err(Problem::Malformed.into()) };
    let view = app.hall.table(CALLER).await?.view();
    let mut fields = Bingo::fields(visit.lang, options, &plan);
    fields.offer_decks(app.hall.store(), visit.lang, plan.presentation.deck).await?;
    Ok(options_page(&visit, &fields, &view))
}

fn options_page(visit: &Visit, fields: &FormFields, table: &TableView) -> Response {
    let lang = visit.lang;
    let under_way = table.unfinished().filter(|round| round.status.step > 0);
    Page::new(visit, title(lang, CALLER)).back(if table.round.is_some() { HOME } else { "/" }).guide("calling").sheet(
        html! {
            form.panel.round-form method="post" action=(CALLER_OPTIONS) {
                (hidden("cards", "1")) (hidden("late", "true")) (hidden("outside", "true"))
                (form::what_to_win(lang, fields, true))
                (form::how_to_call(lang, fields))
                @match under_way {
                    Some(round) => {
                        button.button.primary name="goes_on" value=(round.number) { (t!(lang, "calling-go-on")) }
                        details.confirm.centred {
                            summary.button { (t!(lang, "calling-restart")) }
                            p { (t!(lang, "calling-restart-question")) }
                            button.button.small.danger name="instead_of" value=(round.number) { (t!(lang, "confirm")) }
                        }
                    },
                    None => button.button.primary { (t!(lang, "voucher-done")) },
                }
            }
            .row {
                a.button.small href=(SCREENS) { (t!(lang, "calling-screens")) }
                a.button.small href=(path(CALLER, "report")) { (t!(lang, "report-title")) }
                (dangerous(lang, ERASE, &t!(lang, "calling-erase"), &t!(lang, "calling-erase-question")))
            }
        },
    )
}

/// From the form, or from one of the presets on the caller's screen.
async fn choose(State(app): State<App>, visit: Visit, Form(mut fields): Form<FormFields>) -> Reply {
    let (table, last) = (app.hall.table(CALLER).await?, app.hall.calling_plan().await?);
    fields.offer_decks(app.hall.store(), visit.lang, last.presentation.deck.clone()).await?;
    let started = async {
        let plan = match fields.text("preset") {
            "" => Bingo::read(&fields)?,
            preset => preset_plan(visit.lang, preset, last)?,
        };
        if fields.parse("goes_on") == Ok(table.view().decision.round) && table.view().unfinished().is_some() {
            return table.go_on_calling(plan).await;
        }
        // Only the round that the host was asked about, and only for a plan that can take its place.
        if fields.parse("instead_of") == Ok(table.view().decision.round) && table.view().round.is_some() {
            plan.check()?;
            table.order(Who::Host, Order::new(None, Command::Abandon)).await?;
        }
        app.hall.start_calling(plan).await.map(drop)
    };
    Ok(match started.await {
        Ok(()) => Redirect::to(HOME).into_response(),
        Err(problem) if !fields.text("preset").is_empty() => visit.refuse(&problem, HOME),
        Err(problem) => refused_form(options_page(&visit.refused(&problem), &fields, &table.view())),
    })
}

/// `preset` is a number of balls, a built-in deck or "care-home", which is a switch. That changes only how the balls are
/// called, and the others only which they are, since a care home's cards may be of any size.
fn preset_plan(lang: Lang, preset: &str, last: Plan) -> hall::Result<Plan> {
    if preset == "care-home" {
        let style = if last.presentation.high_contrast { Plan::new(last.options.clone()) } else { Plan::care_home() };
        let Presentation { calling, high_contrast, .. } = style.presentation;
        let presentation = Presentation { calling, high_contrast, ..last.presentation };
        return Ok(Plan { presentation, pace: style.pace, ..last });
    }
    let stock = match preset.parse::<u8>() {
        Ok(balls) => Format::try_from(balls)?.into(),
        Err(_) => Stock::of_deck(Deck::built_in(preset, lang.language.tongue()).ok_or(Problem::Malformed)?.into())?,
    };
    if last.options.paper_format() == Some(stock.format) {
        return Ok(last);
    }
    let presentation = Presentation { prizes: Vec::new(), deck: stock.deck.clone(), ..last.presentation };
    Ok(Plan { presentation, ..Caller { pace: last.pace, ..Caller::default() }.plan(stock) })
}

async fn screens(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, table) = (visit.lang, app.hall.table(CALLER).await?);
    let remotes = table.watch_as_host().borrow().remotes;
    Ok(Page::new(&visit, t!(lang, "calling-screens")).back(HOME).sheet(html! {
        .columns {
            section.panel.centred.invitation {
                h2 { (t!(lang, "calling-second")) }
                a.button href=(path(CALLER, "tv")) target="_blank" { (t!(lang, "calling-window")) }
                @match app.way_in.now().url {
                    Some(url) => {
                        p { (t!(lang, "calling-other-device", address = url.trim_start_matches("http://"))) }
                        p.code { b { (spaced(&typed_code(&table))) } }
                        (qr::link(lang, &format!("{url}{}", invited(&table, "tv"))))
                    },
                    None => p.dim { (t!(lang, "invitation-no-network")) },
                }
            }
            form.panel.centred method="post" {
                h2 { (t!(lang, "remote-title")) }
                p { (t!(lang, "calling-remote-detail")) }
                button.button formaction=(path(CALLER, "voucher")) { (t!(lang, "remote-pair")) }
                @if remotes > 0 {
                    p { (t!(lang, "people-remotes", count = remotes)) }
                    button.button.small { (t!(lang, "people-unpair")) }
                }
            }
        }
    }))
}

async fn unpair(State(app): State<App>) -> Reply<Redirect> {
    app.hall.table(CALLER).await?.order(Who::Host, Order::new(None, Command::Unpair)).await?;
    Ok(Redirect::to(SCREENS))
}

async fn erase(State(app): State<App>, visit: Visit) -> Reply {
    let wiped = app.hall.erase_calling().await?;
    Ok(visit.tell(erased(visit.lang, t!(visit.lang, "calling-erased"), wiped), CALLER_OPTIONS))
}
