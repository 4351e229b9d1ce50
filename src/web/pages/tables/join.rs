//! From a code to a seat.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use hall::{CALLER, Exit, Guest, Name, Role, Token};
use maud::{Markup, html};
use serde::Deserialize;

use super::key::key_field;
use super::phone;
use super::seat_request;
use crate::web::app::App;
use crate::web::paths::{invited, named, path, title, typed_code};
use crate::web::request::{AtTable, Cookie, Notice, Reply, Visit, refused_form};
use crate::web::ui::pictures::picture;
use crate::web::ui::widgets::{field, password};
use crate::web::ui::{Page, art};
use crate::web::way_in::{Arrival, SocketTest};
use crate::words::Lang;

pub fn routes() -> Router<App> {
    Router::new().route("/join", post(by_code)).route("/table/{code}", get(arrive).post(join))
}

/// For the front door, where a guest lands who typed the address.
pub fn code_form(lang: Lang) -> Markup {
    html! {
        form.panel.narrow method="post" action="/join" {
            label.field.digits { span { (t!(lang, "join-code")) } input name="code" inputmode="numeric" autocomplete="off" autofocus; }
            button.button.primary { (t!(lang, "join-play")) }
            button.button.small name="tv" value="true" { (t!(lang, "join-as-tv")) }
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Code {
    code: String,
    tv: bool,
}

async fn by_code(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    visit: Visit,
    Form(Code { code, tv }): Form<Code>,
) -> Response {
    let code: String = code.chars().filter(char::is_ascii_digit).collect();
    let found = async {
        let caller = app.hall.table(CALLER).await.ok().filter(|caller| typed_code(caller) == code);
        if let Some(caller) = caller { Ok(caller) } else { app.hall.table(&code).await }
    };
    match app.hall.throttle_guess(&peer.ip().to_string(), found).await {
        Ok(table) => Redirect::to(&invited(&table, if tv { "tv" } else { "" })).into_response(),
        Err(problem) => visit.refuse(&problem, "/"),
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Way {
    #[default]
    Guest,
    SignIn,
    Register,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    way: Way,
    name: String,
    password: String,
    key: String,
}

#[derive(Deserialize)]
struct Chosen {
    way: Option<Way>,
}

/// Scanning the QR code again leads back to the same seat.
async fn arrive(State(app): State<App>, Query(Chosen { way }): Query<Chosen>, at: AtTable) -> Reply {
    if at.role != Role::Host {
        // The result of a test of the socket says more than this does, and so stays.
        app.way_in.arrival.send_modify(|last| {
            if last.as_ref().is_none_or(|last| last.socket == SocketTest::NotTried) {
                *last = Some(Arrival { address: at.address.clone(), socket: SocketTest::NotTried });
            }
        });
    }
    // The host's own phone may play too, so the seat is looked up by the device alone.
    match (at.table.seat_of(at.visit.device()).await?, at.table.role(at.visit.device()).await?) {
        (Some(seat), _) => phone::page(&at, seat, false).await,
        (None, Role::Remote) => Ok(Redirect::to(&path(at.table.code(), "remote")).into_response()),
        (None, _) if at.table.may_sell(at.visit.device()).await? => {
            Ok(Redirect::to(&path(at.table.code(), "door")).into_response())
        }
        (None, _) if at.table.view().door.phones => at_the_door(at, way).await,
        (None, _) => Ok(without_phones(&at)),
    }
}

fn without_phones(at: &AtTable) -> Response {
    let (lang, title) = (at.visit.lang, title(at.visit.lang, at.table.code()));
    let buttons = html! {
        a.button href=(invited(&at.table, "tv")) { (t!(lang, "join-as-tv")) }
        a.button href=(invited(&at.table, "redeem")) { (t!(lang, "join-way-voucher")) }
    };
    Page::new(&at.visit, title.clone()).message(&title, &t!(lang, "join-no-phones"), buttons)
}

/// Someone who has lost their seat is told why.
async fn at_the_door(mut at: AtTable, way: Option<Way>) -> Reply {
    match at.exit().await? {
        Some(Exit::Banned) => return Ok(turned_away(&at, "join-banned", "join-try-again", "")),
        Some(Exit::SeatMoved) if way.is_none() => {
            return Ok(turned_away(&at, "join-seat-moved", "its-me-other-name", "&way=guest"));
        }
        Some(Exit::Removed) => at.visit.notice = Some(Notice::Bad(t!(at.visit.lang, "join-removed"))),
        _ => {}
    }
    Ok(name_form(&at, &Fields { way: way.unwrap_or_default(), ..Fields::default() }, html! {}))
}

/// `reason` and `button` are ids of messages. The button leads back to the door, with `query`.
pub fn turned_away(at: &AtTable, reason: &str, button: &str, query: &str) -> Response {
    let (lang, title) = (at.visit.lang, title(at.visit.lang, at.table.code()));
    let button = html! { a.button href={ (invited(&at.table, "")) (query) } { (t!(lang, button)) } };
    (StatusCode::FORBIDDEN, Page::new(&at.visit, title.clone()).message(&title, &t!(lang, reason), button))
        .into_response()
}

/// With something `before` the form, the name is not focused, since a phone's keyboard would hide it.
///
/// The token is given with the form, so that a repeated post, or one whose answer was lost, finds the same seat.
fn name_form(at: &AtTable, fields: &Fields, before: Markup) -> Response {
    let (lang, code, view) = (at.visit.lang, at.table.code(), at.table.view());
    let token = at.visit.token(Cookie::Device).unwrap_or_else(Token::fresh);
    let here = invited(&at.table, "");
    let ways = [(Way::Guest, "guest"), (Way::SignIn, "sign-in"), (Way::Register, "register")];
    let page = Page::new(&at.visit, title(lang, code)).for_guests().poster(html! {
        @if view.details.logo.is_some() { (picture(view.details.logo.as_ref(), "logo at-the-door", "")) } @else { (art::marquee(&t!(lang, "hall-name"))) }
        (before)
        form.panel.narrow method="post" action=(here) {
            h2 { (named(lang, &at.table.view().name, code)) }
            (field(&t!(lang, "join-name"), "name", &fields.name, before.0.is_empty()))
            @if fields.way != Way::Guest { (password(&t!(lang, "field-password"), false)) }
            @if view.takes_keys { (key_field(lang, if view.door.keys_only { "key-field" } else { "key-field-optional" }, &fields.key, false)) }
            @for (_, id) in ways.iter().filter(|(way, _)| *way == fields.way) {
                button.button.primary.large name="way" value=(id) { (t!(lang, format!("join-as-{id}"))) }
            }
        }
        nav.other-ways {
            @for (way, id) in ways {
                @if way != fields.way && (way != Way::Register || at.table.view().door.registration) {
                    a href={ (here) "&way=" (id) } { (t!(lang, format!("join-way-{id}"))) }
                }
            }
            a href=(invited(&at.table, "redeem")) { (t!(lang, "join-way-voucher")) }
        }
    });
    (at.visit.set(Cookie::Device, token.expose()), page).into_response()
}

async fn join(State(app): State<App>, mut at: AtTable, Form(mut fields): Form<Fields>) -> Response {
    let token = at.visit.token(Cookie::Device).unwrap_or_else(Token::fresh);
    let asked = fields.way;
    let seated = async {
        let guest = match fields.way {
            Way::Guest => Guest::named(Name::new(&fields.name)?),
            Way::SignIn => Guest::registered(&app.hall.players().sign_in(&fields.name, &fields.password).await?)?,
            Way::Register => {
                // The post has come again, and the first one made the account.
                if let Role::Seat(seat) = at.table.role(at.visit.device()).await? {
                    return Ok(seat);
                }
                at.table.may_register(Name::new(&fields.name)?).await?;
                let player = app.hall.players().register(&fields.name, &fields.password).await?;
                // If the seat is refused, as for a wrong key, the form must not ask to make the account again.
                fields.way = Way::SignIn;
                Guest::registered(&player)?
            }
        };
        match fields.key.trim() {
            "" => at.table.join(token.clone(), guest).await,
            key => app.hall.use_key(&at.table, &at.address, token.clone(), Some(guest), key).await,
        }
    };
    match seated.await {
        Ok(_) => (at.visit.set(Cookie::Device, token.expose()), Redirect::to(&format!("/table/{}", at.table.code())))
            .into_response(),
        Err(problem) => {
            let offer =
                if fields.way == Way::Guest { seat_request::offer(&at, &fields.name, &problem).await } else { None };
            if fields.way != asked {
                let (lang, reason) = (at.visit.lang, at.visit.lang.problem(&problem));
                at.visit.notice = Some(Notice::Bad(format!("{reason} {}", t!(lang, "join-account-made"))));
            } else if offer.is_none() {
                at.visit = at.visit.refused(&problem);
            }
            refused_form(name_form(&at, &fields, offer.unwrap_or_default()))
        }
    }
}
