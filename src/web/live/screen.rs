//! The kinds of screen that look at a table, and the public region of each.

use games::Public;
use hall::{Command, TableView};
use maud::{Markup, html};
use serde::Deserialize;

use crate::captions::Scene;
use crate::lang::Lang;
use crate::web::party::{controls, knockout, lobby, phone};
use crate::web::{bingo, caller, deal, memory, widgets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    /// A classic game's one screen.
    Shared,
    Tv,
    /// The TV, when it is also the host's only screen.
    HostTv,
    Remote,
    /// A phone. It turns into a [`Player`](Self::Player) while its seat takes turns in a game.
    #[serde(rename = "phone")]
    Crowd,
    #[serde(skip)]
    Player,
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
            Self::Tv => "tv",
            Self::HostTv => "host-tv",
            Self::Remote => "remote",
            Self::Crowd | Self::Player => "phone",
        }
    }

    /// Whether its cells and cases can be pressed.
    pub fn plays(self) -> bool {
        self != Self::Tv
    }

    pub fn runs_table(self) -> bool {
        matches!(self, Self::Shared | Self::HostTv | Self::Remote)
    }

    /// Whether the caller's voice comes out of it.
    pub fn speaks(self) -> bool {
        matches!(self, Self::Shared | Self::Tv | Self::HostTv)
    }

    /// The region `#stage`, which is the same for everyone with this screen and language.
    pub fn stage(self, lang: Lang, table: &TableView) -> Markup {
        let scene = Scene::of(lang, table);
        let Cue { sound, beat } = scene.map(cue).unwrap_or_default();
        let contrast = scene.is_some_and(|scene| scene.round.dressing.high_contrast);
        html! {
            #stage class=[contrast.then_some("contrast")] data-seen={ (table.decision.round) "." (table.decision.step) } data-cue={ (sound) "." (beat) } {
                @match (self, scene) {
                    _ if table.closed => span data-reload {},
                    (Self::Remote, _) => (controls::remote(lang, table)),
                    (Self::Shared, None) => span data-reload {},
                    (Self::Tv | Self::HostTv, None) => (lobby::on_tv(lang, table)),
                    (Self::Crowd | Self::Player, None) => (lobby::on_phone(lang, table)),
                    (Self::Crowd, Some(scene)) => (phone::crowd(scene)),
                    (_, Some(scene)) => (self.board(scene)),
                }
                @if self == Self::HostTv { (controls::behind_keys(lang, table)) }
                (self.interruption(lang, table))
                @if self.speaks() { (caller::cue(lang, table)) }
            }
        }
    }

    fn board(self, scene: Scene) -> Markup {
        match &scene.round.game {
            Public::Memory(game) => memory::board::board(scene, game, self),
            Public::Deal(game) => deal::board::board(scene, game, self),
            Public::Bingo(game) if self == Self::Shared => bingo::board::shared(scene, game),
            Public::Bingo(game) => bingo::room::on_tv(scene, game),
            Public::Knockout(game) => knockout::board(scene, game, self),
        }
    }

    fn interruption(self, lang: Lang, table: &TableView) -> Markup {
        let trouble = table.trouble.as_ref().filter(|_| self.runs_table());
        html! {
            @if table.paused || trouble.is_some() {
                .interruption data-say {
                    @if table.paused { strong { (t!(lang, "paused")) } }
                    @if let Some(trouble) = trouble { " " p { (lang.problem(trouble)) } }
                    @if table.paused && self.runs_table() {
                        " " (widgets::order_button(lang, "primary", &Command::Resume, &t!(lang, "resume"), "Space p"))
                    }
                }
            }
        }
    }
}

fn cue(scene: Scene) -> Cue {
    match &scene.round.game {
        Public::Memory(game) => memory::board::cue(game),
        Public::Deal(game) => deal::board::cue(game),
        Public::Bingo(game) => bingo::board::cue(game),
        Public::Knockout(game) => knockout::cue(game),
    }
}
