//! Turning keys and clicks into a cell or a button, in any game.

use crossterm::event::KeyCode;
use hall::Command;

use crate::terminal::board::{Button, GameView, Grid};
use crate::terminal::canvas::Input;
use crate::terminal::full::form;
use crate::terminal::full::window::Window;
use crate::terminal::ui::Notice;
use crate::words::Lang;

/// What the player has selected or typed, but not yet sent. The hall knows nothing of it.
#[derive(Default)]
pub struct Selection {
    /// An index into the board's [`Grid`].
    pub cursor: usize,
    /// An index into the buttons. None has the focus at first, so that an Enter which was meant for the previous view
    /// cannot make a choice in this one.
    pub focus: Option<usize>,
    pub typed: String,
}

impl Selection {
    /// While the last move is still on show, any input ends the wait. A key also counts towards the next move, so that
    /// a player who types ahead loses nothing.
    pub fn end_wait(&mut self, game: GameView, input: Input) -> Option<Command> {
        match input {
            Input::Key(KeyCode::Char('p')) if game.table.paused => return Some(Command::Resume),
            Input::Key(KeyCode::Enter) => {}
            _ => drop(self.choose_cell(game, input)),
        }
        Some(Command::Advance)
    }

    pub fn choose_cell(&mut self, game: GameView, input: Input) -> Option<Command> {
        let Grid { cells, columns } = game.board.grid()?;
        let step = |by: isize| self.cursor.checked_add_signed(by).filter(|&to| to < cells.len()).unwrap_or(self.cursor);
        self.cursor = match input {
            Input::Key(KeyCode::Left) => step(-1),
            Input::Key(KeyCode::Right) => step(1),
            Input::Key(KeyCode::Up) => step(-(columns as isize)),
            Input::Key(KeyCode::Down) => step(columns as isize),
            Input::Item(index) => index,
            _ => self.cursor,
        };
        match input {
            Input::Key(KeyCode::Enter) if !self.typed.is_empty() => {
                Some(Command::Typed(std::mem::take(&mut self.typed)))
            }
            Input::Key(KeyCode::Char('p')) if game.table.paused => Some(Command::Resume),
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if self.typed.is_empty() => {
                cells.into_iter().nth(self.cursor).map(Command::Typed)
            }
            Input::Key(key) => {
                form::edit(&mut self.typed, key);
                None
            }
            Input::Item(_) | Input::Button(_) => {
                self.typed.clear();
                cells.into_iter().nth(self.cursor).map(Command::Typed)
            }
        }
    }

    /// Where a line is typed beside buttons, a digit begins it, and every key then belongs to it. So does a letter in a
    /// deck's round, unless it is a small one that presses a button.
    pub fn is_typing(&self, key: KeyCode, game: GameView, lang: Lang) -> bool {
        let KeyCode::Char(typed) = key else { return !self.typed.is_empty() };
        let is_free = || game.buttons(lang).iter().all(|button| button.key != Some(typed));
        let begins_word = typed.is_alphabetic() && game.round.presentation.deck.is_some() && is_free();
        !self.typed.is_empty() || typed.is_ascii_digit() || begins_word
    }

    pub fn type_line(&mut self, key: KeyCode) -> Option<Command> {
        form::edit(&mut self.typed, key);
        (key == KeyCode::Enter).then(|| Command::Typed(std::mem::take(&mut self.typed)))
    }

    pub fn choose_button(&mut self, window: &mut Window, buttons: Vec<Button>, key: KeyCode) -> Option<Command> {
        let last = buttons.len().checked_sub(1)?;
        let with_key = |key| buttons.iter().position(|button| button.key == key);
        let pressed = match key {
            KeyCode::Enter | KeyCode::Char(' ') => self.focus.or(with_key(None)),
            // A slide clicker's key.
            KeyCode::PageDown => with_key(None),
            KeyCode::Char(letter) => with_key(Some(letter.to_ascii_lowercase())),
            _ => {
                self.focus = match key {
                    KeyCode::Left | KeyCode::Up | KeyCode::BackTab => Some(0),
                    KeyCode::Right | KeyCode::Down => Some(last),
                    KeyCode::Tab => Some(self.focus.map_or(0, |focus| (focus + 1) % buttons.len())),
                    _ => self.focus,
                };
                return None;
            }
        };
        if pressed.is_none() {
            window.notices.push(Notice::Bad(translated!("terminal-not-a-move")));
        }
        buttons.into_iter().nth(pressed?).map(|button| button.command)
    }
}
