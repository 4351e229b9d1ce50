//! A quick game of Memoria for someone who wants their own name, or a harder rival.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use axum::{Form, Router};
use games::{Kind, Skill};
use hall::{PRACTICE, Quick, Rival};
use maud::html;
use serde::Deserialize;

use super::PRACTICE_PAGE;
use crate::web::app::App;
use crate::web::games::classic;
use crate::web::paths::quick_path;
use crate::web::request::{Reply, Visit, refused_form};
use crate::web::ui::widgets::{choice, field};
use crate::web::ui::{Page, widgets};
use crate::words::{Scene, skill_name};

pub fn routes() -> Router<App> {
    Router::new().route(PRACTICE_PAGE, get(page).post(start))
}

#[derive(Deserialize)]
struct Fields {
    name: String,
    skill: Skill,
    #[serde(default)]
    phrase: String,
    #[serde(default)]
    confirmed: bool,
}

/// The last game's name is offered again.
async fn page(State(app): State<App>, visit: Visit) -> Reply {
    let view = app.hall.table(PRACTICE).await?.view();
    let last =
        Scene::of(visit.lang, &view).and_then(|scene| Some(scene.participant(*scene.round.game.mentions().first()?)));
    form(
        &app,
        &visit,
        &Fields { name: last.unwrap_or_default(), skill: Skill::Forgetful, phrase: String::new(), confirmed: false },
    )
    .await
}

async fn form(app: &App, visit: &Visit, fields: &Fields) -> Reply {
    let (lang, view) = (visit.lang, app.hall.table(PRACTICE).await?.view());
    Ok(Page::new(visit, t!(lang, "practice-title")).back("/memory").sheet(html! {
        @if view.unfinished().is_some() { p.centred { a.button href=(quick_path(Kind::Memory)) { (t!(lang, "unfinished-resume")) } } }
        form.panel.narrow method="post" {
            (field(&t!(lang, "join-name"), "name", &fields.name, true))
            fieldset {
                legend { (t!(lang, "practice-rival")) }
                @for skill in Skill::ALL {
                    (choice("skill", skill.id(), skill == fields.skill, html! {
                        strong { (skill_name(lang, skill)) }
                        small { (t!(lang, format!("skill-{}-detail", skill.id()))) }
                    }))
                }
            }
            button.button.primary { (t!(lang, "bingo-start")) }
            small { (t!(lang, "practice-no-record")) }
            (widgets::fair_deal(lang, &view))
        }
    }))
}

async fn start(State(app): State<App>, visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let (lang, view) = (visit.lang, app.hall.table(PRACTICE).await?.view());
    if let Some(scene) = classic::unfinished(lang, &view).filter(|_| !fields.confirmed) {
        let question = format!("{} {}", scene.unfinished(), t!(lang, "practice-replace-question"));
        let again = [("name", &*fields.name), ("skill", fields.skill.id()), ("phrase", &fields.phrase)];
        return Ok(Page::new(&visit, t!(lang, "unfinished-title")).question(&question, PRACTICE_PAGE, &again));
    }
    let rival = Rival { name: t!(lang, "computer-name"), skill: fields.skill };
    match app.hall.start_quick(Quick::practice(fields.name.clone(), rival), &fields.phrase).await {
        Ok(_) => Ok(Redirect::to(&quick_path(Kind::Memory)).into_response()),
        Err(problem) => form(&app, &visit.refused(&problem), &fields).await.map(refused_form),
    }
}
