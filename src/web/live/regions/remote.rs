//! The remote's first tab: what is happening, and the next thing to do.

use games::with_game;
use hall::{CALLER, Command, TableView};
use maud::{Markup, html};

use super::{controls, lobby};
use crate::web::live::{OnStage, Screen};
use crate::web::paths::path;
use crate::web::ui::orders::order;
use crate::web::ui::widgets;
use crate::words::{Lang, Scene, evening, summary};

pub fn game(lang: Lang, table: &TableView) -> Markup {
    html! {
        section.panel.running {
            @match Scene::of(lang, table) {
                None => (between_rounds(lang, table)),
                Some(scene) => (in_round(scene)),
            }
        }
    }
}

fn between_rounds(lang: Lang, table: &TableView) -> Markup {
    html! {
        .caption data-say {
            p.dim { (lobby::coming_label(lang, table)) } " "
            @if let Some(plan) = &table.next { h2 { (summary(lang, &plan.options)) } }
            @if let Some(podium) = table.podium() { h2 { (evening::champions(lang, &podium.ranks)) } }
            @if let Some(paper) = table.paper.as_ref().filter(|_| table.next_takes_paper()) {
                @let playing = table.paper_in_play();
                " " p.in-play { (t!(lang, "remote-in-play", count = playing, out = paper.count as usize - playing)) }
            }
        }
        (controls::between_rounds(lang, table, Screen::Remote))
        @if let Some(coming) = table.coming {
            @if table.code != CALLER {
                a.button.small href=(path(&table.code, &format!("plan/{}", coming.part))) { (t!(lang, "remote-change-round")) }
            }
            (widgets::more_options(lang, html! {
                (widgets::fair_fields(lang, table, Some("cast")))
                @if table.evening.is_some() && table.decision.round > 0 {
                    button.button.small data-order=(order(&Command::Finish)) data-confirm=(t!(lang, "evening-finish-question")) { (t!(lang, "evening-finish")) }
                }
            }))
        }
    }
}

fn in_round(scene: Scene) -> Markup {
    let (lang, game) = (scene.lang, &scene.round.game);
    let (command, label, question) = match scene.table.code == CALLER {
        true => (Command::Again, "calling-restart", "calling-restart-question"),
        false => (Command::Abandon, "remote-abandon", "remote-abandon-question"),
    };
    html! {
        (with_game!(game, |G, Public(game)| G::remote_heading(scene, game)))
        .controls data-arrows { (controls::in_round(scene, Screen::Remote)) }
        (with_game!(game, |G, Public(game)| G::remote_extras(scene, game)))
        @if !scene.round.status.settled {
            (widgets::more_options(lang, html! {
                (with_game!(game, |G, Public(game)| G::remote_options(scene, game)))
                button.button.small data-order=(order(&command)) data-confirm=(t!(lang, question)) { (t!(lang, label)) }
            }))
        }
    }
}
