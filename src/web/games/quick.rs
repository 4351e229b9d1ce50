//! "Partida rápida": one press starts a game, with no account and nothing to type.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use axum::{Form, Router};
use games::Kind;
use hall::{Quick, Rival};
use maud::{Markup, html};
use serde::Deserialize;

use super::classic;
use crate::web::app::App;
use crate::web::paths::quick_path;
use crate::web::request::{Reply, Visit};
use crate::web::ui::Page;
use crate::words::{Lang, numbered_players};

pub fn routes() -> Router<App> {
    Quick::TABLES.into_iter().fold(Router::new(), |router, (game, code)| {
        let title_screen = move || format!("/{}", game.id());
        let play = async move |State(app): State<App>, visit: Visit| -> Reply {
            Ok(classic::game_page(&visit, &app.hall.table(code).await?, &title_screen(), &title_screen()))
        };
        let start = async move |State(app), visit, Form(fields)| start(app, visit, game, code, fields).await;
        // The second is where the pages of a classic table lead back to.
        router
            .route(&quick_path(game), get(play).post(start))
            .route(&format!("/{code}"), get(Redirect::to(&title_screen())))
    })
}

/// The large button is for the `usual` number of people.
pub fn buttons(lang: Lang, game: Kind, usual: usize) -> Markup {
    html! {
        form.quick method="post" action=(quick_path(game)) data-arrows {
            button.button.yes name="players" value=(usual) data-key="r" { (t!(lang, "quick-title")) }
            small { (t!(lang, "quick-detail")) }
            .row {
                @for count in 1..=Quick::MAX_PLAYERS {
                    button.button.small name="players" value=(count) aria-label=(t!(lang, "terminal-players", count = count)) { (count) }
                }
                button.button.small name="players" value=(AGAINST_COMPUTER) { (t!(lang, "practice-title")) }
            }
        }
    }
}

/// In place of a number of people.
const AGAINST_COMPUTER: usize = 0;

#[derive(Deserialize)]
struct Fields {
    players: usize,
    #[serde(default)]
    confirmed: bool,
}

async fn start(app: App, visit: Visit, game: Kind, code: &str, Fields { players, confirmed }: Fields) -> Reply {
    let (lang, view) = (visit.lang, app.hall.table(code).await?.view());
    if let Some(scene) = classic::unfinished(lang, &view).filter(|_| !confirmed) {
        let question = format!("{} {}", scene.unfinished(), t!(lang, "practice-replace-question"));
        let page = Page::new(&visit, t!(lang, "unfinished-title"));
        return Ok(page.question(&question, &quick_path(game), &[("players", &players.to_string())]));
    }
    let rival = (players == AGAINST_COMPUTER).then(|| Rival::usual(t!(lang, "computer-name")));
    let names = numbered_players(lang, players.clamp(1, Quick::MAX_PLAYERS + 1));
    app.hall.start_quick(Quick { game, names, rival }, "").await?;
    Ok(Redirect::to(&quick_path(game)).into_response())
}
