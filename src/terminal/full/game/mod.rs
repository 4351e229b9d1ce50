//! The screen of a game in progress, whichever game it is.

mod draw;
mod selection;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use games::{Awaiting, Timer};
use hall::{Command, TableView};

use super::window::Window;
use crate::terminal::board::{AGAIN_KEY, GameView};
use crate::terminal::canvas::Input;
use crate::terminal::step::{Step, Stop};
use crate::terminal::text::Translated;
use crate::terminal::ui::Notice;
use draw::draw;
use selection::Selection;

/// A click or an Enter this soon after the choices have changed was meant for the old ones.
const FIRST_MOMENT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct GameScreen {
    selection: Selection,
    shown: Option<Arc<TableView>>,
    /// The caption of the view on screen, if it must be seen and the view has not yet waited for the player.
    unseen_caption: Option<Translated>,
    /// Whether the game is over and what its buttons do, and since when.
    offered: Option<((bool, Vec<Command>), Instant)>,
}

impl GameScreen {
    pub fn show(&mut self, window: &mut Window, game: GameView) -> Step {
        let before = self.shown.replace(Arc::clone(game.table));
        if before.is_none_or(|before| before.round != game.table.round) {
            window.restart_animations();
            window.notices.extend(self.unseen_caption.take().map(Notice::Bad));
            let caption = |lang| game.scene(lang).caption().lines().collect::<Vec<_>>().join("\n");
            self.unseen_caption = game.board.must_be_seen().then(|| Translated::new(caption));
            self.selection.focus = None;
            self.selection.cursor = game.board.next_cursor(self.selection.cursor);
        }
        let choices = (game.is_over(), game.buttons(window.lang).into_iter().map(|button| button.command).collect());
        if self.offered.as_ref().is_none_or(|(before, _)| *before != choices) {
            self.offered = Some((choices, Instant::now()));
        }
        window.draw(|canvas| draw(canvas, game, &self.selection))
    }

    pub async fn next_move(&mut self, window: &mut Window, game: GameView<'_>) -> Step<Command> {
        self.unseen_caption = None;
        loop {
            let input = window.input(|canvas| draw(canvas, game, &self.selection)).await?;
            let (lang, selection) = (window.lang, &mut self.selection);
            let too_soon = self.offered.as_ref().is_some_and(|(_, since)| since.elapsed() < FIRST_MOMENT);
            let command = match input {
                _ if too_soon && (game.is_over() || matches!(input, Input::Button(_))) => None,
                Input::Key(KeyCode::Enter) if game.is_over() && game.board.leaves_on_enter() => return Err(Stop::Back),
                Input::Key(key) if game.is_over() && key != KeyCode::Char(AGAIN_KEY) => None,
                Input::Button(index) => game.buttons(lang).into_iter().nth(index).map(|button| button.command),
                _ if game.round.status.awaiting == Awaiting::Timer(Timer::Cover) => selection.end_wait(game, input),
                _ if game.wants_cell(lang) => selection.choose_cell(game, input),
                Input::Key(key) if game.prompt(lang).is_some() && selection.is_typing(key, game, lang) => {
                    selection.type_line(key)
                }
                Input::Key(key) => selection.choose_button(window, game.buttons(lang), key),
                Input::Item(_) => None,
            };
            if let Some(command) = command {
                return Ok(command);
            }
        }
    }
}
