//! "Probabilidades": a page of questions for each game. A question is its page's query, so it can be bookmarked.

mod bingo;
mod deal;
mod memory;

use axum::Router;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use games::Kind;
use maud::{Markup, html};

pub use bingo::expected_balls;

use super::App;
use super::page::Page;
use super::visit::Visit;
use crate::captions::game_name;

const PAGES: [(Kind, &str); 3] = [(Kind::Bingo, "/odds"), (Kind::Deal, "/odds/deal"), (Kind::Memory, "/odds/memory")];

pub fn routes() -> Router<App> {
    Router::new()
        .route("/odds", get(bingo::page))
        .route("/odds/deal", get(deal::page))
        .route("/odds/memory", get(memory::page))
}

/// A form's fields as pairs, since its ticked boxes share a name.
type Fields = Query<Vec<(String, String)>>;

fn values<'a>(fields: &'a Fields, name: &'a str) -> impl Iterator<Item = &'a str> {
    fields.iter().filter(move |(field, _)| field == name).map(|(_, value)| value.trim())
}

fn value<'a>(fields: &'a Fields, name: &'a str, usual: &'a str) -> &'a str {
    values(fields, name).next().unwrap_or(usual)
}

/// The question beside its answer, or beside the reason that it has none.
fn page(visit: &Visit, game: Kind, question: Markup, answer: Result<Markup, String>) -> Response {
    let lang = visit.lang;
    let status = if answer.is_ok() { StatusCode::OK } else { StatusCode::UNPROCESSABLE_ENTITY };
    let page = Page::new(visit, t!(lang, "menu-odds")).back("/").script("odds.js").sheet(html! {
        nav.odds-tabs {
            @for (each, path) in PAGES {
                a.button.small.primary[each == game] href=(path) aria-current=[(each == game).then_some("page")] { (game_name(lang, each)) }
            }
            a href="/verify" { (t!(lang, "verify-title")) }
        }
        .odds {
            form.panel #question {
                (question)
                noscript { button.button.primary { (t!(lang, "odds-calculate")) } }
                button hidden {}
            }
            section.panel #answer aria-live="polite" {
                @match answer {
                    Ok(answer) => (answer),
                    Err(reason) => p.notice.bad role="alert" { (reason) },
                }
            }
        }
    });
    (status, page).into_response()
}

fn number_field(label: &str, name: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input name=(name) value=(value) inputmode="numeric" autocomplete="off"; } }
}

/// A whole number, with or without either language's marks between its thousands. Anything else is 0, which no
/// question accepts.
fn whole(text: &str) -> usize {
    text.parse::<games::Money>().ok().filter(|figure| figure.0 % 100 == 0).map_or(0, |figure| figure.0 as usize / 100)
}

fn tick_box(name: &str, value: usize, ticked: bool, content: Markup) -> Markup {
    html! { label.choice { input type="checkbox" name=(name) value=(value) checked[ticked]; span { (content) } } }
}
