//! What the plain and full-screen modes ask of a game in progress, and the buttons that they offer for it.

use std::sync::Arc;

use games::{Action, Awaiting, Public, Timer};
use hall::{Command, Name, RoundView, TableView};

use super::canvas::theme::{CREAM, DIM, GOLD, bold, fg};
use super::canvas::{Area, Canvas};
use crate::words::{Lang, Scene};

pub const AGAIN_KEY: char = 'o';

/// A game in progress, in the terminal. Each game implements it for its public view.
pub trait Board {
    /// The board in plain mode. The caption is written after it.
    fn lines(&self, scene: Scene) -> Vec<String>;

    /// The board and its caption on the full screen. `cursor` is an index into the [`Grid`], while a cell is wanted.
    fn draw(&self, canvas: &mut Canvas, room: Area, scene: Scene, cursor: Option<usize>);

    /// What to type, while the game waits for one of its cells to be named or takes numbers.
    fn prompt(&self, _scene: Scene) -> Option<String> {
        None
    }

    /// The cells that the arrow keys and the mouse choose from.
    fn grid(&self) -> Option<Grid> {
        None
    }

    /// Where the cursor goes from `cursor` when the round changes.
    fn next_cursor(&self, cursor: usize) -> usize {
        cursor
    }

    /// The moves that are offered as buttons.
    fn choices(&self, _scene: Scene) -> Vec<Button> {
        Vec::new()
    }

    /// A move that is offered whatever else is.
    fn extra(&self, _scene: Scene) -> Option<Button> {
        None
    }

    /// The label of the button that ends the game's current wait, if "Continue" does not say enough.
    fn advance_label(&self, _scene: Scene) -> Option<String> {
        None
    }

    /// Whether this caption must be shown as a notice if the round moves on at once, as it does with `--pace 0`.
    fn must_be_seen(&self) -> bool {
        false
    }

    /// Whether Enter returns to the menu once the game is over. Escape always does.
    fn leaves_on_enter(&self) -> bool {
        true
    }
}

/// Finds one game's board in a round's public view. It gives `None` for any other game's.
pub type FindBoard = fn(&Public) -> Option<&dyn Board>;

pub struct Grid {
    /// How each cell is typed, row by row.
    pub cells: Vec<String>,
    pub columns: usize,
}

/// A table with a round on it, and that round's board.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub table: &'a Arc<TableView>,
    pub round: &'a RoundView,
    pub board: &'a dyn Board,
}

/// Something that a player may do besides naming a cell.
pub struct Button {
    /// `None` stands for Enter. Enter only ever ends a wait, and never makes a choice, because it may have been pressed
    /// for a wait that has just ended by itself.
    pub key: Option<char>,
    pub label: String,
    pub command: Command,
}

impl<'a> GameView<'a> {
    pub fn of(table: &'a Arc<TableView>, find_board: FindBoard) -> Option<Self> {
        let round = table.round.as_ref()?;
        Some(Self { table, round, board: find_board(&round.game)? })
    }

    pub fn scene(self, lang: Lang) -> Scene<'a> {
        Scene::new(lang, self.table, self.round)
    }

    pub fn prompt(self, lang: Lang) -> Option<String> {
        self.board.prompt(self.scene(lang))
    }

    pub fn wants_cell(self, lang: Lang) -> bool {
        self.prompt(lang).is_some() && self.board.grid().is_some()
    }

    pub fn buttons(self, lang: Lang) -> Vec<Button> {
        let (scene, is_timed) = (self.scene(lang), self.round.wait_ms.is_some());
        let mut buttons = match self.board.advance_label(scene).or_else(|| is_timed.then(|| t!(lang, "continue"))) {
            Some(label) => vec![Button { key: None, label, command: Command::Advance }],
            None => self.board.choices(scene),
        };
        buttons.extend(self.board.extra(scene));
        if self.round.status.settled && !is_timed && self.prompt(lang).is_none() {
            buttons.push(Button { key: Some(AGAIN_KEY), label: scene.again_label(), command: Command::Again });
        } else if self.table.paused {
            buttons.push(Button { key: Some('p'), label: t!(lang, "resume"), command: Command::Resume });
        } else if is_timed && self.awaits_draw() {
            buttons.push(Button { key: Some('p'), label: t!(lang, "pause"), command: Command::Pause });
        }
        buttons
    }

    /// Whether the next ball is awaited. Other waits are brief and lead to a question, but these follow one another to
    /// the end of the game, so they have a pace of their own and the player must be able to pause or leave during one.
    pub fn awaits_draw(self) -> bool {
        self.round.status.awaiting == Awaiting::Timer(Timer::Ball)
    }

    /// Whether the hall is counting down a wait.
    pub fn is_timer_running(self) -> bool {
        self.round.wait_ms.is_some() && !self.table.paused
    }

    pub fn is_over(self) -> bool {
        is_over(self.round)
    }
}

impl Button {
    /// With the label's first letter for its key.
    pub fn lettered(action: impl Into<Action>, label: String) -> Self {
        Self { key: Name::key_of(&label).chars().next(), label, command: Command::Play(action.into()) }
    }

    pub fn key_name(&self, lang: Lang) -> String {
        self.key.map_or_else(|| t!(lang, "terminal-key-enter"), String::from)
    }

    /// Whether a line of input names it: by its key, its label, or the label's first word.
    pub fn is_named(&self, line: &str) -> bool {
        let (line, label) = (Name::key_of(line), Name::key_of(&self.label));
        line == self.key.map(String::from).unwrap_or_default()
            || line == label
            || label.split(' ').next() == Some(&line)
    }
}

/// What is happening in the game, centred in `room`, as far as it fits.
pub fn draw_caption(canvas: &mut Canvas, room: Area, scene: Scene) {
    let mut caption = scene.caption();
    caption.details.extend(scene.best_in_line());
    let rest = canvas.paragraph(room, &caption.headline, bold(GOLD));
    canvas.paragraph(rest, &caption.details.join("\n"), fg(if is_over(scene.round) { CREAM } else { DIM }));
}

/// Whether nothing is left to play. A settled result is not enough, since some games may be played on after it.
fn is_over(round: &RoundView) -> bool {
    round.status.settled && !matches!(round.status.awaiting, Awaiting::Seat(_) | Awaiting::Timer(_))
}
