//! "Partida rápida": one press starts a game, with no account and nothing to type.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use axum::{Form, Router};
use games::Kind;
use hall::{Problem, Quick, Rival};
use maud::{Markup, html};
use serde::Deserialize;

use super::classic;
use crate::web::app::App;
use crate::web::paths::{DECKS, quick_path};
use crate::web::request::{Reply, Visit};
use crate::web::ui::Page;
use crate::words::{Lang, numbered_players};

pub fn routes() -> Router<App> {
    Quick::TABLES.into_iter().fold(Router::new(), |router, (game, code)| {
        let title_screen = move || format!("/{}", game.id());
        let play = async move |State(app): State<App>, visit: Visit| -> Reply {
            let table = app.hall.table(code).await?;
            let has_deck = table.view().round.as_ref().is_some_and(|round| round.presentation.deck.is_some());
            let back = if has_deck { DECKS.to_owned() } else { title_screen() };
            Ok(classic::game_page(&visit, &table, &back, &title_screen()))
        };
        let start = async move |State(app): State<App>, visit: Visit, Form(Fields { players, confirmed })| {
            start(
                &app,
                &visit,
                self::game(visit.lang, game, players),
                confirmed,
                &quick_path(game),
                &[("players", &players.to_string())],
            )
            .await
        };
        // A classic table's pages lead back to `/CODE`, so the game is served there too.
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
pub const AGAINST_COMPUTER: usize = 0;

#[derive(Deserialize)]
struct Fields {
    players: usize,
    #[serde(default)]
    confirmed: bool,
}

pub fn game(lang: Lang, game: Kind, players: usize) -> Quick {
    let rival = (players == AGAINST_COMPUTER).then(|| Rival::usual(t!(lang, "computer-name")));
    Quick { game, names: numbered_players(lang, players.clamp(1, Quick::MAX_PLAYERS + 1)), rival, deck: None }
}

/// Until it is `confirmed`, it asks before replacing an unfinished game. Yes sends `fields` to `action` again.
pub async fn start(
    app: &App,
    visit: &Visit,
    quick: Quick,
    confirmed: bool,
    action: &str,
    fields: &[(&str, &str)],
) -> Reply {
    let (lang, game) = (visit.lang, quick.game);
    let view = app.hall.table(Quick::table(game).ok_or(Problem::Malformed)?).await?.view();
    if let Some(scene) = classic::unfinished(lang, &view).filter(|_| !confirmed) {
        let question = format!("{} {}", scene.unfinished(), t!(lang, "practice-replace-question"));
        return Ok(Page::new(visit, t!(lang, "unfinished-title")).question(&question, action, fields));
    }
    app.hall.start_quick(quick, "").await?;
    Ok(Redirect::to(&quick_path(game)).into_response())
}
