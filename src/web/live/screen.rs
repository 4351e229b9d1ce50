//! The kinds of screen that look at a table, and the public region of each.

use games::Public;
use hall::{Command, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use crate::captions::Scene;
use crate::lang::Lang;
use crate::web::{bingo, deal, memory, widgets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    /// A classic game's one screen.
    Shared,
}

/// The sound that goes with a view. It plays when the step or the beat changes.
#[derive(Default)]
pub struct Cue {
    pub sound: &'static str,
    pub beat: usize,
}

impl Screen {
    pub fn id(self) -> &'static str {
        match self {
            Self::Shared => "shared",
        }
    }

    /// Whether its cells and cases can be pressed.
    pub fn plays(self) -> bool {
        true
    }

    pub fn has_keyboard(self) -> bool {
        true
    }

    /// The region `#stage`, which is the same for everyone with this screen and language.
    pub fn stage(self, lang: Lang, table: &TableView) -> Markup {
        let scene = Scene::of(lang, table);
        let Cue { sound, beat } = scene.map(cue).unwrap_or_default();
        html! {
            #stage data-seen={ (table.decision.round) "." (table.decision.step) } data-cue={ (sound) "." (beat) } {
                @match scene {
                    Some(scene) => (self.game(scene)),
                    None => span data-reload {},
                }
                @if table.paused || table.trouble.is_some() { (self.interruption(lang, table)) }
            }
        }
    }

    fn game(self, scene: Scene) -> Markup {
        match &scene.round.game {
            Public::Memory(game) => memory::board::board(scene, game, self),
            Public::Deal(game) => deal::board::board(scene, game, self),
            Public::Bingo(game) => bingo::board::shared(scene, game),
            Public::Knockout(_) => html! {},
        }
    }

    fn interruption(self, lang: Lang, table: &TableView) -> Markup {
        html! {
            .interruption data-say {
                @if table.paused { strong { (t!(lang, "paused")) } }
                @if let Some(trouble) = &table.trouble { " " p { (lang.problem(trouble)) } }
                @if table.paused { (widgets::order_button(lang, "primary", &Command::Resume, &t!(lang, "resume"), "Space p")) }
            }
        }
    }
}

fn cue(scene: Scene) -> Cue {
    match &scene.round.game {
        Public::Memory(game) => memory::board::cue(game),
        Public::Deal(game) => deal::board::cue(game),
        Public::Bingo(game) => bingo::board::cue(game),
        Public::Knockout(_) => Cue::default(),
    }
}
