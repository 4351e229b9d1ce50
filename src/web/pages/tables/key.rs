//! A seated phone takes another bought card, by its key.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use hall::{Problem, Token};
use maud::{Markup, html};
use serde::Deserialize;

use crate::web::app::App;
use crate::web::paths::path;
use crate::web::request::{AtTable, Cookie, Reply, refused_form};
use crate::web::ui::Page;
use crate::words::Lang;

pub fn routes() -> Router<App> {
    Router::new().route("/table/{code}/key", get(show).post(add))
}

pub fn key_field(lang: Lang, label: &str, typed: &str, focused: bool) -> Markup {
    html! {
        label.field {
            span { (t!(lang, label)) }
            input name="key" value=(typed) placeholder="42-K7M4-QXD" autocapitalize="characters" autocomplete="off" spellcheck="false" maxlength="40" autofocus[focused];
        }
    }
}

async fn seated_device(at: &AtTable) -> hall::Result<Token> {
    at.table.seat_of(at.visit.device()).await?.and(at.visit.token(Cookie::Device)).ok_or(Problem::NotAllowed)
}

async fn show(at: AtTable) -> Reply {
    seated_device(&at).await?;
    Ok(page(&at, ""))
}

fn page(at: &AtTable, typed: &str) -> Response {
    let (lang, code) = (at.visit.lang, at.table.code());
    Page::new(&at.visit, t!(lang, "key-add")).for_guests().back(format!("/table/{code}")).sheet(html! {
        form.panel.narrow method="post" action=(path(code, "key")) {
            (key_field(lang, "key-field", typed, true))
            p.dim { (t!(lang, "key-where")) }
            button.button.primary.large { (t!(lang, "key-add")) }
        }
    })
}

#[derive(Deserialize)]
struct Fields {
    key: String,
}

async fn add(State(app): State<App>, mut at: AtTable, Form(Fields { key }): Form<Fields>) -> Reply {
    let token = seated_device(&at).await?;
    Ok(match app.hall.use_key(&at.table, &at.address, token, None, &key).await {
        Ok(_) => Redirect::to(&format!("/table/{}", at.table.code())).into_response(),
        Err(problem) => {
            at.visit = at.visit.refused(&problem);
            refused_form(page(&at, &key))
        }
    })
}
