//! The caller's one screen: the ball, the board, and a place each for the check and the controls.

use games::bingo::{Phase, Public};
use games::cards::Format;
use hall::{Command, Deck, LOTERIA, Pace, Plan};
use maud::{Markup, html};

use super::{controls, outside, room};
use crate::web::games::bingo::{CALLER_OPTIONS, parts};
use crate::web::live::Screen;
use crate::web::paths::path;
use crate::web::ui::orders::{self, order};
use crate::web::ui::pace::pace_name;
use crate::web::ui::widgets;
use crate::words::Scene;

const PACES: [(Pace, &str); 3] =
    [(Pace::Manual, "pace-by-hand"), (Pace::Seconds(12), "pace-slow"), (Pace::Seconds(4), "pace-fast")];

pub fn board(scene: Scene, game: &Public) -> Markup {
    let checking = game.outside.as_ref().filter(|_| game.stage_winners().is_none());
    html! {
        (room::frame(scene, game, "desk", html! {
            @match checking {
                _ if game.called.is_empty() && game.phase == Phase::Drawing => (choices(scene, game)),
                Some(checking) => (outside::panel(scene, game, checking, Screen::Shared)),
                None => (won(scene, game)),
            }
            (parts::tappable_board(scene, game, |ball| Some(outside::toggle(checking.filter(|_| !game.called.is_empty())?, ball))))
            .controls.timed[scene.table.pace != Pace::Manual] data-arrows { (buttons(scene, game)) }
        }))
    }
}

/// Until the first ball there is no card to check, and the usual choices take that place.
fn choices(scene: Scene, game: &Public) -> Markup {
    let (lang, is_care_home) = (scene.lang, scene.round.presentation.high_contrast);
    html! {
        form.card-check.choices method="post" action=(CALLER_OPTIONS) {
            h3 { (t!(lang, "calling-which")) }
            .paces {
                @for format in Format::ALL {
                    button.toggle name="preset" value=(format.balls()) aria-pressed=(format == game.format) { (t!(lang, "plan-balls", balls = format.balls())) }
                }
                @let loteria = Deck::built_in(LOTERIA, lang.language.tongue()).and_then(|deck| deck.format().ok());
                button.toggle name="preset" value=(LOTERIA) aria-pressed=(loteria == Some(game.format)) { (t!(lang, "calling-loteria")) }
            }
            button.toggle name="preset" value="care-home" aria-pressed=(is_care_home) { (t!(lang, "plan-care-home")) }
            a.button.small href=(CALLER_OPTIONS) { (t!(lang, "calling-options")) }
        }
    }
}

fn won(scene: Scene, game: &Public) -> Markup {
    html! {
        .card-check.choices.spoiler {
            a.button.small href=(path(&scene.table.code, "report")) { (t!(scene.lang, "remote-see-report")) }
            @if scene.round.is_over() { (widgets::review_link(scene)) }
            (controls::voiding(scene, game))
        }
    }
}

fn buttons(scene: Scene, game: &Public) -> Markup {
    let (lang, table) = (scene.lang, scene.table);
    let preset = scene.round.presentation.high_contrast.then(|| Plan::care_home().pace);
    let own = Some(table.pace).filter(|pace| PACES.iter().all(|(usual, _)| usual != pace)).or(preset);
    let paces = PACES
        .map(|(pace, label)| (pace, t!(lang, label)))
        .into_iter()
        .chain(own.map(|pace| (pace, pace_name(lang, pace))));
    html! {
        @if game.phase == Phase::Over { (orders::again_button(scene, "primary", "Space o")) }
        (controls::buttons(scene, game, Screen::Shared))
        @if game.phase == Phase::Drawing {
            @if scene.round.wait_ms.is_some() && !table.paused { (orders::order_button(lang, "", &Command::Pause, &t!(lang, "pause"), "p")) }
            .paces role="group" aria-label=(t!(lang, "bingo-pace")) {
                @for (pace, label) in paces {
                    button.toggle aria-pressed=(pace == table.pace) data-order=(order(&Command::Pace(pace))) { (label) }
                }
            }
        }
        (parts::goal(scene, game))
        @if game.phase != Phase::Over && !game.called.is_empty() {
            button.button.small.restart data-order=(order(&Command::Again)) data-confirm=(t!(lang, "calling-restart-question")) { (t!(lang, "calling-restart")) }
        }
    }
}
