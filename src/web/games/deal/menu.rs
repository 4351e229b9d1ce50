//! Trato o no trato's splash screen, its menu, and what each option leads to.

use axum::Form;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use games::Kind;
use hall::{ClassicGame, DealMenu, Problem};
use maud::html;
use serde::Deserialize;

use super::{CLASSIC, MENU, SIGN_IN, sign_in};
use crate::web::app::App;
use crate::web::games::{classic, quick, records};
use crate::web::request::{Cookie, Reply, Visit};
use crate::web::ui::{Page, widgets};
use crate::words;

/// The screen is shared, so whoever comes back this far is signed out.
pub async fn splash(State(app): State<App>, visit: Visit) -> Reply {
    let lang = visit.lang;
    let credits = words::deal::credits(lang, &app.hall.settings().await?.credits);
    let heading = html! {
        h1 { (t!(lang, "game-deal")) }
        dl.credits { @for (label, text) in &credits { div { dt { (label) } dd { (text.as_deref().unwrap_or("—")) } } } }
        @if credits.iter().any(|(_, text)| text.is_none()) { a.fill-credits href="/settings#credits" { (t!(lang, "credits-fill")) } }
    };
    let (quick, links) = (quick::buttons(lang, Kind::Deal, 1), classic::documentation_link(lang, Kind::Deal));
    let page = classic::title_screen(&app, &visit, Kind::Deal, heading, quick, links).await?;
    Ok((visit.set(Cookie::Player, ""), page).into_response())
}

pub async fn page(State(app): State<App>, visit: Visit) -> Reply {
    let Ok(player) = sign_in::player(&app, &visit).await else { return Ok(Redirect::to(SIGN_IN).into_response()) };
    let (lang, table) = (visit.lang, app.hall.classic_table(Kind::Deal).await?.view());
    let words = html! {
        h1 { (t!(lang, "game-deal")) }
        p.lead { (t!(lang, "greeting", name = player.name)) }
        form.wide method="post" {
            .menu data-arrows data-other-key=(t!(lang, "menu-other-key", first = "1", last = "4")) {
                @for (option, key, label) in DealMenu::OPTIONS {
                    @let label = widgets::menu_label(key, &t!(lang, label));
                    @match option {
                        DealMenu::Play => button formaction="/deal/start" data-key=(key) { (label) },
                        DealMenu::HowToPlay => a href="/deal/how" data-key=(key) { (label) },
                        DealMenu::Records => a href="/deal/records" data-key=(key) { (label) },
                        DealMenu::Leave => button formaction="/deal/leave" data-key=(key) { (label) },
                    }
                }
            }
            (widgets::fair_deal(lang, &table))
        }
        (classic::documentation_link(lang, Kind::Deal))
    };
    Ok(Page::new(&visit, t!(lang, "game-deal")).back("/deal").poster(classic::beside_picture(Kind::Deal, words)))
}

#[derive(Deserialize)]
pub struct Fields {
    #[serde(default)]
    phrase: String,
}

pub async fn start(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let player = match sign_in::player(&app, &visit).await {
        Ok(player) => player.pass,
        Err(problem) => return Ok(visit.refuse(&problem, SIGN_IN)),
    };
    match app.hall.start_classic(ClassicGame::Deal { player }, &fields.phrase).await {
        Ok(_) => Ok(Redirect::to("/deal/play").into_response()),
        Err(Problem::RoundUnfinished) => Ok(Redirect::to("/deal/start").into_response()),
        Err(problem) => Err(problem.into()),
    }
}

pub async fn unfinished(State(app): State<App>, visit: Visit) -> Reply {
    let question = CLASSIC.resume_or_abandon(&app, &visit).await?;
    Ok(question.unwrap_or_else(|| Redirect::to(MENU).into_response()))
}

pub async fn how_to_play(visit: Visit) -> Response {
    let lang = visit.lang;
    Page::new(&visit, t!(lang, "deal-menu-how")).back(MENU).sheet(html! {
        section.panel { ol.steps { @for step in t!(lang, "deal-how").lines() { li { (step) } } } }
        (widgets::back_to_menu(lang, MENU))
    })
}

pub async fn deal_records(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, records) = (visit.lang, app.hall.store().records().await?);
    Ok(Page::new(&visit, t!(lang, "deal-menu-records")).back(MENU).sheet(html! {
        (records::panel(lang, Kind::Deal, records::table(lang, Kind::Deal, &records)))
        (widgets::back_to_menu(lang, MENU))
    }))
}
