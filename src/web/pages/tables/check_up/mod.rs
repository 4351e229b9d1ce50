//! The check-up page: which address the phones use, whether one has got through, and the Wi-Fi's QR code.

pub mod hello;
mod sound;

use axum::extract::State;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Form, Router};
use hall::{Role, Wifi};
use maud::{Markup, html};
use serde::Deserialize;

use self::hello::TEST_TIME;
use crate::web::app::App;
use crate::web::request::{AtTable, Notice, Reply, Visit, refused_form};
use crate::web::server::GuestUrl;
use crate::web::ui::widgets::choice;
use crate::web::ui::{Page, qr};
use crate::web::way_in::{Arrival, Directions, SocketTest};
use crate::words::Lang;

const PATH: &str = "/check-up";

pub fn routes() -> Router<App> {
    let phones = async |State(app): State<App>, visit: Visit| phones(&app, visit.lang);
    Router::new()
        .route(PATH, get(page).post(choose_address))
        .route("/check-up/phones", get(phones))
        .route("/check-up/wifi", post(save_wifi))
}

/// For the host's lobby. `way-in.js` shows it after a while, and the style sheet only for as long as no phone has come.
pub fn offer(at: &AtTable) -> Markup {
    let lang = at.visit.lang;
    html! {
        @if at.role == Role::Host {
            p.notice.no-phones hidden { (t!(lang, "check-up-offer")) " " a href=(PATH) { (t!(lang, "check-up-title")) } }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WifiFields {
    network: String,
    key: String,
    remove: bool,
}

async fn page(State(app): State<App>, visit: Visit) -> Reply {
    let saved = app.hall.guest_network().wifi.map(|Wifi { name, password }| WifiFields {
        network: name,
        key: password,
        remove: false,
    });
    page_with(&app, &visit, &saved.unwrap_or_default()).await
}

async fn page_with(app: &App, visit: &Visit, wifi: &WifiFields) -> Reply {
    app.way_in.look_again().await;
    let (lang, sound) = (visit.lang, sound::panel(app, visit.lang).await?);
    Ok(Page::new(visit, t!(lang, "check-up-title")).back("/tables").guide("help").script("check-up.js").sheet(html! {
        .columns {
            .stack {
                (phones(app, lang))
                section.panel {
                    h2 { (t!(lang, "check-up-advice-title")) }
                    ul { @for advice in t!(lang, "check-up-advice").lines() { li { (advice) } } }
                }
            }
            .stack { (sound) (wifi_panel(lang, app.way_in.now().wifi.as_ref(), wifi)) }
        }
    }))
}

/// The part of the page that `check-up.js` keeps current.
fn phones(app: &App, lang: Lang) -> Markup {
    let directions = app.way_in.now();
    html! {
        #phones.stack {
            section.panel.invitation {
                h2 { (t!(lang, "check-up-phone")) }
                @match &directions.url {
                    Some(url) => {
                        (qr::link(lang, &format!("{url}/hello")))
                        p { (t!(lang, "check-up-scan")) " " b { (url) "/hello" } }
                    },
                    None => p.notice.bad { (t!(lang, "check-up-no-network")) },
                }
                #arrival role="status" { (arrival(lang, app.way_in.arrival.borrow().as_ref())) }
            }
            @if directions.choices.len() > 1 { (address_picker(lang, &directions)) }
        }
    }
}

fn arrival(lang: Lang, arrival: Option<&Arrival>) -> Markup {
    let Some(Arrival { address, socket }) = arrival else {
        return html! { p.empty { (t!(lang, "check-up-waiting")) } };
    };
    let address = address.as_str();
    html! {
        @match socket {
            SocketTest::NotTried => p.notice.good { (t!(lang, "check-up-arrived", address = address)) },
            SocketTest::Passed => p.notice.good { (t!(lang, "check-up-arrived", address = address)) " " (t!(lang, "check-up-live")) },
            SocketTest::Began(at) if at.elapsed() < TEST_TIME => p.notice { (t!(lang, "check-up-trying", address = address)) },
            SocketTest::Began(_) => p.notice.bad { (t!(lang, "check-up-blocked", address = address)) },
        }
    }
}

fn address_picker(lang: Lang, directions: &Directions) -> Markup {
    html! {
        form.panel method="post" action=(PATH) {
            fieldset {
                legend { h2 { (t!(lang, "check-up-address")) } }
                small { (t!(lang, "check-up-address-detail")) }
                @for GuestUrl { url, adapter } in &directions.choices {
                    (choice("url", url, Some(url) == directions.url.as_ref(), html! {
                        @if let Some(found) = adapter {
                            strong { (t!(lang, "check-up-adapter", kind = found.kind.id(), name = found.adapter.as_str())) } " "
                        }
                        small { (url) }
                    }))
                }
            }
            button.button { (t!(lang, "save")) }
        }
    }
}

fn wifi_panel(lang: Lang, shown: Option<&Wifi>, fields: &WifiFields) -> Markup {
    // A phone's keyboard would otherwise capitalise or correct what must be exact.
    let exact = |label: String, name: &str, value: &str| {
        html! {
            label.field { span { (label) } input name=(name) value=(value) autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"; }
        }
    };
    html! {
        form.panel.invitation #wifi method="post" action="/check-up/wifi" {
            h2 { (t!(lang, "check-up-wifi")) }
            p.dim { (t!(lang, "check-up-wifi-detail")) }
            (exact(t!(lang, "check-up-wifi-name"), "network", &fields.network))
            (exact(t!(lang, "check-up-wifi-password"), "key", &fields.key))
            .row {
                button.button { (t!(lang, "check-up-wifi-show")) }
                @if shown.is_some() { button.button name="remove" value="true" { (t!(lang, "check-up-wifi-remove")) } }
            }
            @if let Some(wifi) = shown { (qr::wifi(lang, wifi)) p.dim { (t!(lang, "check-up-wifi-try")) } }
        }
    }
}

#[derive(Deserialize)]
struct Choice {
    url: String,
}

async fn choose_address(State(app): State<App>, Form(Choice { url }): Form<Choice>) -> Reply {
    app.hall.choose_guest_url(url).await?;
    app.way_in.look_again().await;
    Ok(Redirect::to(PATH).into_response())
}

async fn save_wifi(State(app): State<App>, mut visit: Visit, Form(fields): Form<WifiFields>) -> Reply {
    let saved = async {
        app.hall.set_wifi((!fields.remove).then(|| Wifi::new(&fields.network, &fields.key)).transpose()?).await
    };
    if let Err(problem) = saved.await {
        // The language button comes back to this path.
        visit.path = PATH.to_owned();
        return Ok(refused_form(page_with(&app, &visit.refused(&problem), &fields).await?));
    }
    app.way_in.look_again().await;
    let notice = t!(visit.lang, if fields.remove { "check-up-wifi-removed" } else { "check-up-wifi-saved" });
    Ok(visit.tell(Notice::Good(notice), PATH))
}
