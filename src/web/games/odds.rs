//! "Probabilidades": what each game's page of questions shares. A question is its page's query, so it can be bookmarked.

use axum::extract::RawQuery;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use games::Kind;
use hall::Problem;
use maud::{Markup, html};
use serde::de::DeserializeOwned;

use crate::web::request::Visit;
use crate::web::ui::Page;
use crate::web::ui::whole_number;
use crate::words::game_name;

const PAGES: [(Kind, &str); 3] = [(Kind::Bingo, "/odds"), (Kind::Deal, "/odds/deal"), (Kind::Memory, "/odds/memory")];

/// A page's query. Ticked boxes share a name, which axum's own `Query` cannot read into a list.
pub fn question<Q: DeserializeOwned>(RawQuery(query): RawQuery) -> hall::Result<Q> {
    serde_html_form::from_str(&query.unwrap_or_default()).map_err(|_| Problem::Malformed)
}

/// The question beside its answer, or beside the reason that it has none.
pub fn page(visit: &Visit, game: Kind, question: Markup, answer: Result<Markup, String>) -> Response {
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

/// What is no whole number is 0, which no question accepts.
pub fn whole(text: &str) -> usize {
    whole_number(text).unwrap_or(0) as usize
}

pub fn tick_box(name: &str, value: usize, ticked: bool, content: Markup) -> Markup {
    html! { label.choice { input type="checkbox" name=(name) value=(value) checked[ticked]; span { (content) } } }
}
