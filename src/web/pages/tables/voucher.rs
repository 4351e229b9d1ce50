//! Single-use codes that pair a phone as the remote, or move a seat to another device.

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use games::Seat;
use hall::{Command, Grant, Role, Token};
use maud::html;
use serde::Deserialize;

use crate::web::app::App;
use crate::web::paths::{invited, path, spaced, title, typed_code};
use crate::web::request::{AtTable, Cookie, Notice, Reply};
use crate::web::ui::Page;
use crate::web::ui::qr;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/table/{code}/voucher", get(show).post(issue))
        .route("/table/{code}/redeem", get(offer).post(redeem))
}

#[derive(Deserialize)]
struct Purpose {
    /// None for the remote.
    seat: Option<Seat>,
    #[serde(default)]
    sells: bool,
}

async fn issue(at: AtTable, Form(Purpose { seat, sells }): Form<Purpose>) -> Reply<Redirect> {
    let voucher = at
        .order(seat.map_or(if sells { Command::PairSeller } else { Command::Pair }, Command::HandOver))
        .await?
        .voucher
        .unwrap_or_default();
    Ok(Redirect::to(&path(at.table.code(), &format!("voucher?voucher={voucher}"))))
}

async fn show(State(app): State<App>, at: AtTable, Query(Fields { voucher, .. }): Query<Fields>) -> Reply {
    at.require_runs_table()?;
    let lang = at.visit.lang;
    let (heading, back) = match app.hall.throttle_guess(&at.address, at.table.grant_of(voucher.clone())).await {
        Ok(Grant::Seat { name, .. }) => (t!(lang, "voucher-seat-title", name = name), at.home()),
        Ok(Grant::Remote) => (t!(lang, "remote-pair"), at.home()),
        Ok(Grant::Seller) => (t!(lang, "door-pair"), path(at.table.code(), "sales")),
        Err(_) => return Ok(at.visit.tell(Notice::Good(t!(lang, "voucher-spent")), &at.home())),
    };
    let link = format!("{}&voucher={voucher}", invited(&at.table, "redeem"));
    Ok(Page::new(&at.visit, heading).back(&back).sheet(html! {
        section.panel.narrow.centred.invitation {
            @if let Some(url) = app.way_in.now().url { (qr::link(lang, &format!("{url}{link}"))) }
            p { (t!(lang, "voucher-how", code = spaced(&typed_code(&at.table)))) }
            p.code { b { (spaced(&voucher)) } }
            p.dim { (t!(lang, "voucher-once")) }
            a.button href=(back) { (t!(lang, "voucher-done")) }
        }
    }))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    voucher: String,
    confirmed: bool,
}

/// A camera app may fetch a link just to preview it, so following one spends nothing.
async fn offer(at: AtTable, Query(Fields { voucher, .. }): Query<Fields>) -> Response {
    let (lang, token) = (at.visit.lang, at.visit.token(Cookie::Device).unwrap_or_else(Token::fresh));
    let page = Page::new(&at.visit, title(lang, at.table.code())).back(invited(&at.table, "")).sheet(html! {
        form.panel.narrow method="post" {
            label.field.digits {
                span { (t!(lang, "voucher-field")) }
                input name="voucher" value=(voucher) inputmode="numeric" autocomplete="off" autofocus[voucher.is_empty()];
            }
            button.button.primary.large { (t!(lang, "voucher-use")) }
        }
    });
    (at.visit.set(Cookie::Device, token.expose()), page).into_response()
}

async fn redeem(State(app): State<App>, at: AtTable, Form(Fields { voucher, confirmed }): Form<Fields>) -> Reply {
    let (lang, code, token) =
        (at.visit.lang, at.table.code(), at.visit.token(Cookie::Device).unwrap_or_else(Token::fresh));
    let voucher: String = voucher.chars().filter(char::is_ascii_digit).collect();
    let grant = app.hall.throttle_guess(&at.address, at.table.grant_of(voucher.clone())).await?;
    if !confirmed && let Some(question) = exchange(&at, &grant).await? {
        let (page, action) = (Page::new(&at.visit, title(lang, code)), invited(&at.table, "redeem"));
        return Ok(page.question(&question, &action, &[("voucher", &voucher)]));
    }
    let next = match at.table.redeem(token.clone(), voucher).await? {
        Grant::Remote => path(code, "remote"),
        Grant::Seller => path(code, "door"),
        Grant::Seat { .. } => format!("/table/{code}"),
    };
    Ok((at.visit.set(Cookie::Device, token.expose()), Redirect::to(&next)).into_response())
}

/// What the voucher would give and take, on a device that has something to lose by it.
async fn exchange(at: &AtTable, grant: &Grant) -> hall::Result<Option<String>> {
    let (lang, device) = (at.visit.lang, at.visit.device());
    let Grant::Seat { seat, name } = grant else { return Ok(None) };
    let takes = match (at.table.seat_of(device.clone()).await?, at.table.role(device).await?) {
        (Some(own), _) if own != *seat => t!(lang, "voucher-takes-seat", name = at.table.seat_view(own).await?.name),
        (_, Role::Remote) => t!(lang, "voucher-takes-remote"),
        _ => return Ok(None),
    };
    Ok(Some(format!("{} {takes}", t!(lang, "voucher-gives-seat", name = name))))
}
