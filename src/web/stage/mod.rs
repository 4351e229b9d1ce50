//! The regions of live pages, each drawn from a table's views. They know nothing of routes or sockets.

pub mod bingo;
mod controls;
mod deal;
pub mod desk;
mod knockout;
pub mod lobby;
mod memory;
pub mod offers;
pub mod phone;
mod screen;

use games::Public;
use hall::{Command, TableView};
use maud::{Markup, html};

use screen::Cue;
pub use screen::Screen;

use super::{caller, widgets};
use crate::captions::Scene;
use crate::lang::Lang;

/// The region `#stage`, which is the same for everyone with this screen and language.
pub fn region(screen: Screen, lang: Lang, table: &TableView) -> Markup {
    let scene = Scene::of(lang, table);
    let Cue { sound, beat } = scene.map(cue).unwrap_or_default();
    let contrast = scene.is_some_and(|scene| scene.round.dressing.high_contrast);
    let seen = format!("{}.{}", table.decision.round, table.decision.step);
    html! {
        #stage class=[contrast.then_some("contrast")] data-seen=(seen) data-cue={ (sound) "." (beat) } {
            @match (screen, scene) {
                _ if table.closed => span data-reload {},
                (Screen::Remote, _) => (controls::remote(lang, table)),
                (Screen::Shared, None) => span data-reload {},
                (Screen::Tv | Screen::HostTv, None) => (lobby::on_tv(lang, table)),
                (Screen::Crowd | Screen::Player, None) => (lobby::on_phone(lang, table)),
                (Screen::Crowd, Some(scene)) => (phone::crowd(scene)),
                (_, Some(scene)) => (board(screen, scene)),
            }
            @if screen == Screen::HostTv { (controls::behind_keys(lang, table)) }
            (interruption(screen, lang, table))
            @if screen.speaks() { (caller::cue(lang, table)) }
        }
    }
}

fn board(screen: Screen, scene: Scene) -> Markup {
    match &scene.round.game {
        Public::Memory(game) => memory::board(scene, game, screen),
        Public::Deal(game) => deal::board(scene, game, screen),
        Public::Bingo(game) if screen == Screen::Shared => bingo::classic::board(scene, game),
        Public::Bingo(game) => bingo::room::on_tv(scene, game),
        Public::Knockout(game) => knockout::board(scene, game, screen),
    }
}

fn cue(scene: Scene) -> Cue {
    match &scene.round.game {
        Public::Memory(game) => memory::cue(game),
        Public::Deal(game) => deal::cue(game),
        Public::Bingo(game) => bingo::cue(game),
        Public::Knockout(game) => knockout::cue(game),
    }
}

fn interruption(screen: Screen, lang: Lang, table: &TableView) -> Markup {
    let trouble = table.trouble.as_ref().filter(|_| screen.runs_table());
    html! {
        @if table.paused || trouble.is_some() {
            .interruption data-say {
                @if table.paused { strong { (t!(lang, "paused")) } }
                @if let Some(trouble) = trouble { " " p { (lang.problem(trouble)) } }
                @if table.paused && screen.runs_table() {
                    " " (widgets::order_button(lang, "primary", &Command::Resume, &t!(lang, "resume"), "Space p"))
                }
            }
        }
    }
}
