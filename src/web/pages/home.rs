//! The front door: the hall's title screen and menu, the host's link, and the language switch.

use axum::Router;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use games::Kind;
use games::cards::{Ball, Format};
use hall::Token;
use maud::{Markup, html};
use serde::Deserialize;

use super::tables::code_form;
use super::unfinished;
use crate::web::app::App;
use crate::web::live::picture;
use crate::web::paths::{GUIDE, local_path};
use crate::web::request::{Cookie, Notice, Reply, Visit};
use crate::web::ui::{Page, art};
use crate::words::{Lang, game_name};

/// The path and the wording of each.
const SMALL_LINKS: [(&str, &str); 5] = [
    (GUIDE, "menu-guide"),
    ("/tables", "menu-tables"),
    ("/records", "menu-records"),
    ("/odds", "menu-odds"),
    ("/settings", "menu-settings"),
];

pub fn routes() -> Router<App> {
    Router::new().route("/", get(home)).route("/host/{key}", get(admit_host)).route("/language", get(switch_language))
}

async fn home(State(app): State<App>, visit: Visit) -> Reply {
    if visit.host.is_none() {
        return Ok(for_visitors(&visit));
    }
    let (lang, unfinished) = (visit.lang, unfinished::all(&app, visit.lang).await);
    Ok(Page::new(&visit, t!(lang, "hall-name")).poster(html! {
        .hall-sign { (art::marquee(&t!(lang, "hall-name"))) }
        nav.hall-menu data-arrows {
            .booths {
                @for (key, game) in (1..).zip(Kind::CLASSIC) {
                    a.booth href={ "/" (game.id()) } data-key=(key) { (picture(game)) strong { (game_name(lang, game)) } }
                }
            }
            (activities(lang))
            @for each in &unfinished { (each.row(lang)) }
            .small-links { @for (path, label) in SMALL_LINKS { a href=(path) { (t!(lang, label)) } } }
        }
    }))
}

/// What people come to do. The first two set a table, and so are posts.
fn activities(lang: Lang) -> Markup {
    let words = |name: &str, blurb: &str| html! { strong { (t!(lang, name)) } " " span { (t!(lang, blurb)) } };
    html! {
        form.activities method="post" {
            button formaction="/evening" data-key="4" { (art::phone()) (words("way-evening", "way-evening-blurb")) }
            button formaction="/caller" data-key="5" {
                span.sketch aria-hidden="true" { (art::small_ball(Format::Balls75, Ball(33))) }
                (words("way-caller", "way-caller-blurb"))
            }
            a href="/tables" data-key="6" { (art::tickets()) (words("way-event", "way-event-blurb")) }
            a href="/decks" data-key="7" { (art::picture_card()) (words("way-decks", "way-decks-blurb")) }
        }
    }
}

pub fn for_visitors(visit: &Visit) -> Response {
    let lang = visit.lang;
    Page::new(visit, t!(lang, "hall-name")).poster(html! {
        (art::marquee(&t!(lang, "hall-name")))
        (code_form(lang))
        section.panel.narrow {
            h2 { (t!(lang, "visitor-host-title")) }
            p { (t!(lang, "visitor-host")) }
        }
    })
}

/// Redirects at once, so that the key does not stay in the address bar of a screen that everyone can see.
async fn admit_host(State(app): State<App>, Path(key): Path<String>, mut visit: Visit) -> Response {
    if app.hall.is_host(&Token::presented(&key)) {
        return (visit.set(Cookie::Host, &key), Redirect::to("/")).into_response();
    }
    visit.notice = Some(Notice::Bad(t!(visit.lang, "visitor-old-link")));
    (StatusCode::FORBIDDEN, for_visitors(&visit)).into_response()
}

#[derive(Deserialize)]
struct Switch {
    to: String,
    #[serde(default)]
    then: String,
}

async fn switch_language(visit: Visit, Query(switch): Query<Switch>) -> impl IntoResponse {
    let lang = Lang::from_tag(&switch.to).unwrap_or_default();
    (visit.set(Cookie::Lang, lang.code()), Redirect::to(local_path(&switch.then)))
}
