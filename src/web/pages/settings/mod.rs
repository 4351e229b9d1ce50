//! "Ajustes": enrolment, credits, the registered players, and the host's link.

mod backup;
mod diagnosis;
mod nicknames;
mod players;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Form, Router};
use hall::{Credits, Enrolment, Label, Line};
use maud::{Markup, html};
use serde::Deserialize;

use crate::web::app::App;
use crate::web::paths::host_link;
use crate::web::request::{Cookie, Notice, Reply, Visit};
use crate::web::ui::Page;
use crate::web::ui::widgets::{choice, dangerous, field};
use crate::words::Lang;

const PATH: &str = "/settings";

pub fn routes() -> Router<App> {
    Router::new()
        .route(PATH, get(page))
        .route("/settings/enrolment", post(set_enrolment))
        .route("/settings/credits", post(set_credits))
        .route("/settings/link", post(renew_link))
        .merge(players::routes())
        .merge(nicknames::routes())
        .merge(backup::routes())
        .merge(diagnosis::routes())
}

async fn page(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, settings, players) = (visit.lang, app.hall.settings().await?, app.hall.players().all().await?);
    Ok(Page::new(&visit, t!(lang, "menu-settings")).back("/").sheet(html! {
        .columns {
            .stack {
                form.panel method="post" action="/settings/enrolment" {
                    fieldset {
                        legend { h2 { (t!(lang, "settings-enrolment")) } }
                        @for (enrolment, id) in [(Enrolment::Classic, "classic"), (Enrolment::Open, "open")] {
                            (choice("enrolment", id, settings.enrolment == enrolment, html! {
                                strong { (t!(lang, format!("settings-enrolment-{id}"))) }
                                small { (t!(lang, format!("settings-enrolment-{id}-detail"))) }
                            }))
                        }
                    }
                    button.button { (t!(lang, "save")) }
                }
                section.panel {
                    h2 { (t!(lang, "settings-players")) }
                    @if players.is_empty() { p.empty { (t!(lang, "settings-no-players")) } }
                    @for player in &players { (players::row(lang, player)) }
                }
                (link_panel(&app, lang))
            }
            .stack {
                form.panel #credits method="post" action="/settings/credits" {
                    h2 { (t!(lang, "settings-credits")) }
                    @for (id, text) in settings.credits.lines() {
                        (field(&t!(lang, format!("credits-{id}")), id, text, false))
                    }
                    button.button { (t!(lang, "save")) }
                }
                (nicknames::panel(lang))
                section.panel {
                    h2 { (t!(lang, "recorder-numbers")) }
                    p.dim { (t!(lang, "recorder-numbers-detail")) }
                    a.button href={ "/settings/voice/" (lang.code()) } { (t!(lang, "recorder-open")) }
                }
                (backup::panel(lang))
                (diagnosis::panel(lang))
            }
        }
    }))
}

/// The link stays folded away, since this screen may be on a projector.
fn link_panel(app: &App, lang: Lang) -> Markup {
    let urls = app.way_in.now().choices.into_iter().map(|choice| choice.url).collect::<Vec<_>>();
    html! {
        section.panel {
            h2 { (t!(lang, "settings-link")) }
            p.dim { (t!(lang, "settings-link-detail")) }
            details.confirm {
                summary.button.small { (t!(lang, "settings-link-show")) }
                @for url in &urls { p { code { (host_link(url, &app.hall.host_key())) } } }
                @if urls.is_empty() { p { a href=(host_link("", &app.hall.host_key())) { (t!(lang, "settings-link-local")) } } }
            }
            (dangerous(lang, "/settings/link", &t!(lang, "settings-link-renew"), &t!(lang, "settings-link-renew-question")))
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    enrolment: Enrolment,
    confirmed: bool,
    institution: String,
    subject: String,
    project: String,
    team: String,
}

async fn set_enrolment(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let (now, players) = (app.hall.players().enrolment().await?, app.hall.players().all().await?);
    if !fields.confirmed && now.may_leave_shared_passwords(fields.enrolment, &players) {
        let (page, question) =
            (Page::new(&visit, t!(visit.lang, "settings-enrolment")), t!(visit.lang, "settings-classic-question"));
        return Ok(page.question(&question, "/settings/enrolment", &[("enrolment", "classic")]));
    }
    app.hall.players().set_enrolment(fields.enrolment).await?;
    Ok(visit.saved(PATH))
}

async fn set_credits(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let credits = Credits {
        institution: Label::new(&fields.institution)?,
        subject: Label::new(&fields.subject)?,
        project: Label::new(&fields.project)?,
        team: Line::new(&fields.team)?,
    };
    app.hall.set_credits(credits).await?;
    Ok(visit.saved(PATH))
}

async fn renew_link(State(app): State<App>, visit: Visit) -> Reply {
    let cookie = visit.set(Cookie::Host, app.hall.renew_host_key().await?.expose());
    Ok((cookie, visit.tell(Notice::Good(t!(visit.lang, "settings-link-renewed")), PATH)).into_response())
}
