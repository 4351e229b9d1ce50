//! A round of Bingo in progress.

use games::bingo::{self, Action, Drum, Phase};
use games::{Awaiting, Public, Timer};
use hall::Command;

use super::{full, plain};
use crate::terminal::board::{Board, Button};
use crate::terminal::canvas::{Area, Canvas};
use crate::words::Scene;

pub fn find(public: &Public) -> Option<&dyn Board> {
    if let Public::Bingo(game) = public { Some(game) } else { None }
}

impl Board for bingo::Public {
    fn lines(&self, scene: Scene) -> Vec<String> {
        plain::lines(scene, self)
    }

    fn draw(&self, canvas: &mut Canvas, room: Area, scene: Scene, _cursor: Option<usize>) {
        full::draw(canvas, room, scene, self);
    }

    fn prompt(&self, scene: Scene) -> Option<String> {
        let id = match self.phase {
            Phase::Drawing if self.drum == Drum::Real => "remote-ball",
            Phase::Drawing | Phase::Claims if self.outside.is_some() && !self.called.is_empty() => {
                "terminal-card-numbers"
            }
            _ => return None,
        };
        Some(t!(scene.lang, id))
    }

    fn choices(&self, scene: Scene) -> Vec<Button> {
        let Some(outside) = self.outside.as_ref().filter(|_| self.phase == Phase::Claims) else { return Vec::new() };
        let button = |key, id: &str, command| Button { key: Some(key), label: t!(scene.lang, id), command };
        let play = |action: Action| Command::Play(action.into());
        let go_on = if self.claimants.is_empty() { "terminal-go-on" } else { "terminal-confirm" };
        let buttons = [
            button('a', "terminal-accept", Command::Accept { card: outside.accepted + 1, name: String::new() }),
            button('c', go_on, play(Action::Confirm)),
        ];
        let forget = button('b', "terminal-forget-numbers", play(Action::Unread(outside.numbers)));
        buttons.into_iter().chain((outside.numbers.count() > 0).then_some(forget)).collect()
    }

    fn extra(&self, scene: Scene) -> Option<Button> {
        let command = Command::Play(Action::Reveal.into());
        (self.is_hiding() && self.needs_claims).then(|| Button {
            key: Some('v'),
            label: t!(scene.lang, "deck-reveal"),
            command,
        })
    }

    fn advance_label(&self, scene: Scene) -> Option<String> {
        let awaits_ball = scene.round.status.awaiting == Awaiting::Timer(Timer::Ball);
        let next = if self.is_hiding() && !self.needs_claims { "deck-reveal" } else { "bingo-next-ball" };
        let id = if self.phase == Phase::StageWon { Some("remote-next-stage") } else { awaits_ball.then_some(next) };
        Some(t!(scene.lang, id?))
    }

    /// Enter has been drawing ball after ball, so one press too many would take the winner off the screen.
    fn leaves_on_enter(&self) -> bool {
        false
    }
}
