//! Memoria's pages: the title, the menu of five, and what each option leads to.

pub mod board;
mod documentation;
pub mod practice;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Form, Router};
use games::Kind;
use hall::{ClassicGame, Enrolment, MemoryMenu, Pass, Problem, SignedIn};
use maud::html;
use serde::Deserialize;

use super::page::Page;
use super::trouble::Reply;
use super::visit::{Notice, Visit};
use super::widgets::{self, field, hidden, password};
use super::{App, art, classic, records};

const MENU: &str = "/memory/menu";

pub fn routes() -> Router<App> {
    Router::new()
        .route("/memory", get(title))
        .route(MENU, get(menu))
        .route("/memory/documentation", get(documentation::page))
        .route("/memory/enrol", get(enrolment).post(enrol))
        .route("/memory/start", get(start).post(sign_in))
        .route("/memory/record", get(record))
        .merge(practice::routes())
}

async fn title(State(app): State<App>, visit: Visit) -> Reply {
    let heading = html! { h1 { (t!(visit.lang, "memory-title")) } };
    classic::title_screen(&app, &visit, Kind::Memory, heading, html! {}).await
}

async fn menu(visit: Visit) -> Response {
    let path = |option| match option {
        MemoryMenu::Documentation => "/memory/documentation",
        MemoryMenu::Enrol => "/memory/enrol",
        MemoryMenu::Play => "/memory/start",
        MemoryMenu::Record => "/memory/record",
        MemoryMenu::Leave => "/",
    };
    let lang = visit.lang;
    Page::new(&visit, t!(lang, "game-memory")).back("/memory").poster(html! {
        .title-screen {
            (art::picture(Kind::Memory))
            .words {
                h1 { (t!(lang, "game-memory")) }
                nav.menu data-arrows data-other-key=(t!(lang, "menu-other-key", first = "a", last = "e")) {
                    @for (option, key, label) in MemoryMenu::OPTIONS {
                        a href=(path(option)) data-key=(key) { (widgets::menu_label(key, &t!(lang, label))) }
                    }
                }
            }
        }
    })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    name: String,
    cedula: String,
    password: String,
    /// The first player's, while the second signs in.
    first: Option<Pass>,
    phrase: String,
}

async fn enrolment(State(app): State<App>, visit: Visit) -> Reply {
    enrolment_form(&app, &visit, &Fields::default(), Focus::Name).await
}

/// Where the cursor starts: on what has to be mended.
#[derive(PartialEq)]
enum Focus {
    Name,
    Cedula,
    Password,
}

impl Focus {
    fn after(problem: &Problem) -> Self {
        match problem {
            Problem::CedulaMissing | Problem::CedulaUnreadable | Problem::CedulaTaken => Self::Cedula,
            Problem::PasswordTooShort { .. } | Problem::PasswordTooLong { .. } | Problem::PasswordTaken => {
                Self::Password
            }
            _ => Self::Name,
        }
    }
}

async fn enrolment_form(app: &App, visit: &Visit, fields: &Fields, focus: Focus) -> Reply {
    let (lang, classic) = (visit.lang, app.hall.settings().await?.enrolment == Enrolment::Classic);
    let names: Vec<String> = app.hall.enrolled().await?.into_iter().map(|player| player.name).collect();
    Ok(Page::new(visit, t!(lang, "memory-menu-enrol")).back(MENU).sheet(html! {
        form.panel.narrow method="post" {
            (field(&t!(lang, "field-user-name"), "name", &fields.name, focus == Focus::Name))
            (field(&if classic { t!(lang, "field-cedula") } else { t!(lang, "field-cedula-optional") }, "cedula", &fields.cedula, focus == Focus::Cedula))
            (password(&t!(lang, "field-password"), focus == Focus::Password))
            small { (t!(lang, "field-password-rule")) }
            button.button.primary { (t!(lang, "memory-enrol")) }
        }
        p.dim.centred {
            @if names.is_empty() { (t!(lang, "memory-nobody-enrolled")) } @else { (t!(lang, "memory-enrolled-so-far", names = lang.list(&names))) }
        }
    }))
}

async fn enrol(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    match app.hall.enrol(&fields.name, &fields.cedula, &fields.password).await {
        Ok(name) => Ok(visit.tell(Notice::Good(t!(visit.lang, "memory-enrolled", name = name)), MENU)),
        // No other entry would do any better.
        Err(full @ Problem::EnrolmentFull { .. }) => Ok(visit.refuse(&full, MENU)),
        Err(problem) => {
            let form = enrolment_form(&app, &visit.refused(&problem), &fields, Focus::after(&problem)).await?;
            Ok((StatusCode::UNPROCESSABLE_ENTITY, form).into_response())
        }
    }
}

async fn start(State(app): State<App>, visit: Visit) -> Reply {
    if let Some(question) = classic::resume_or_abandon(&app, &visit, Kind::Memory, MENU).await? {
        return Ok(question);
    }
    match app.hall.require_two_enrolled().await {
        Ok(()) => password_form(&app, &visit, None).await,
        Err(problem) => Ok(visit.refuse(&problem, MENU)),
    }
}

async fn password_form(app: &App, visit: &Visit, first: Option<&SignedIn>) -> Reply {
    let (lang, open) = (visit.lang, app.hall.settings().await?.enrolment == Enrolment::Open);
    let (number, table) = (if first.is_some() { 2 } else { 1 }, app.hall.classic_table(Kind::Memory).await?.view());
    Ok(Page::new(visit, t!(lang, "game-memory")).back(MENU).sheet(html! {
        form.panel.narrow method="post" {
            .versus {
                @match first {
                    Some(first) => p.here role="status" { (t!(lang, "greeting", name = &first.name)) },
                    None => p.next { (t!(lang, "memory-player", number = 1)) },
                }
                p.next[first.is_some()] { (t!(lang, "memory-player", number = 2)) }
            }
            @if let Some(first) = first { (hidden("first", first.pass.0.expose())) }
            @if open { (field(&t!(lang, "memory-name-of", number = number), "name", "", true)) }
            (password(&t!(lang, "memory-password-of", number = number), !open))
            button.button.primary { (t!(lang, "sign-in")) }
            @if first.is_some() { (widgets::fair_deal(lang, &table)) }
        }
    }))
}

async fn sign_in(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let player = match app.hall.sign_in_to_memory(&fields.name, &fields.password).await {
        Ok(player) => player,
        Err(problem) => return Ok(visit.refuse(&problem, MENU)),
    };
    let Some(first) = fields.first else { return password_form(&app, &visit, Some(&player)).await };
    Ok(match app.hall.start_classic(ClassicGame::Memory { players: [first, player.pass] }, &fields.phrase).await {
        Ok(_) => visit.tell(Notice::Good(t!(visit.lang, "greeting", name = player.name)), "/memory/play"),
        Err(problem) => visit.refuse(&problem, MENU),
    })
}

async fn record(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, records) = (visit.lang, app.hall.store().records().await?);
    let extremes = records.memory_extremes();
    let wins: Vec<(&str, u64)> = records.memory.iter().map(|record| (record.name.as_str(), record.wins)).collect();
    Ok(Page::new(&visit, t!(lang, "memory-menu-record")).back(MENU).sheet(html! {
        @if extremes.is_empty() {
            section.panel.narrow.centred { (art::picture(Kind::Memory)) p.lead { (t!(lang, "records-empty")) } }
        } @else {
            dl.extremes {
                @for (index, extreme) in extremes.iter().enumerate() {
                    div class={ "panel hue-" (index + 1) } {
                        dt { (t!(lang, format!("memory-{}", extreme.id))) }
                        dd { b { (extreme.value) } " " span { (lang.list(&extreme.names)) } }
                    }
                }
            }
            .columns {
                section.panel { (widgets::bar_chart(&t!(lang, "records-wins"), &wins)) }
                section.panel { (records::sheet(lang, Kind::Memory, &records)) }
            }
        }
        p.centred { a.button href=(MENU) data-key="Enter" { (t!(lang, "back-to-menu")) } }
    }))
}
