//! The regions of live pages, each drawn from a table's views. They know nothing of routes or sockets.

mod controls;
mod evening;
pub mod host_panel;
pub mod invitation;
mod lobby;
mod people;
pub mod phone;
mod remote;
mod reveal;
mod spoken;

use games::with_game;
use hall::{Command, Problem, TableView};
use maud::{Markup, html};

use super::{OnStage, Screen, Sound};
use crate::web::ui::orders;
use crate::words::{Lang, Scene};
use reveal::Reveal;

/// The region `#stage`, which is the same for everyone with this screen and language.
pub fn stage(screen: Screen, lang: Lang, table: &TableView) -> Markup {
    let scene = Scene::of(lang, table);
    let sound = match scene {
        Some(scene) => with_game!(&scene.round.game, |G, Public(game)| G::sound(game)),
        None => Sound { name: if table.podium().is_some() { "win-podium" } else { "" }, beat: 0 },
    };
    let contrast = scene.is_some_and(|scene| scene.round.presentation.high_contrast);
    let seen = format!("{}.{}", table.decision.round, table.decision.step);
    let reveal = Reveal::of(lang, table);
    html! {
        #stage data-result=[reveal.id] data-beats=[reveal.beats] data-no-way-in[screen.invites() && !table.door.phones] class=[contrast.then_some("contrast")] data-no-phones[screen.runs_table() && table.door.phones && table.phones == 0 && table.decision.round == 0] data-seen=(seen) data-cue={ (sound.name) "." (sound.beat) } {
            // Ahead of the game, which the style sheet draws smaller while they are in sight.
            @if screen == Screen::HostTv { (controls::behind_keys(lang, table)) }
            @match (screen, scene) {
                _ if table.closed => span data-reload {},
                (Screen::Remote, _) => (remote::game(lang, table)),
                (Screen::Shared, None) => span data-reload {},
                (Screen::Tv | Screen::HostTv, None) => (lobby::on_tv(lang, table, screen)),
                (Screen::Crowd | Screen::Player, None) => (lobby::on_phone(lang, table)),
                (Screen::Crowd, Some(scene)) => (with_game!(&scene.round.game, |G, Public(game)| G::for_crowd(scene, game))),
                (_, Some(scene)) => (with_game!(&scene.round.game, |G, Public(game)| G::board(scene, game, screen))),
            }
            @if let Some(scene) = scene.filter(|_| matches!(screen, Screen::HostTv | Screen::Remote)) { (evening::votes_without_phones(scene)) }
            @if table.rehearsing { p.rehearsal { (t!(lang, "rehearsal-mark")) } }
            (interruption(screen, lang, table))
            @if let Some(deadline) = table.round.as_ref().and_then(|round| round.deadline_ms) {
                p.countdown role="timer" data-deadline=(deadline) data-words=(t!(lang, "countdown", seconds = "%1")) {}
            }
            @if screen.speaks() { (spoken::call(lang, table)) @if let Some(scene) = scene { (spoken::news(scene)) } }
        }
    }
}

fn interruption(screen: Screen, lang: Lang, table: &TableView) -> Markup {
    let absence = table.awaits_absent_player().then_some(&Problem::PlayerAbsent);
    let problem = table.problem.as_ref().filter(|_| screen.runs_table()).or(absence);
    html! {
        @if table.paused || problem.is_some() {
            .interruption data-say {
                @if table.paused { strong { (t!(lang, "paused")) } }
                @if let Some(problem) = problem { " " p { (lang.problem(problem)) } }
                @if table.paused && screen.runs_table() {
                    " " (orders::order_button(lang, "primary", &Command::Resume, &t!(lang, "resume"), "Space p"))
                }
            }
        }
    }
}
