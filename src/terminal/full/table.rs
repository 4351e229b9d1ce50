//! Playing any game: the cursor, the buttons and what is being typed. Each game's own module draws its board.

use std::sync::Arc;
use std::time::Instant;

use crossterm::event::KeyCode;
use games::memory::News;
use games::{Awaiting, Kind, Public, Timer};
use hall::{Command, TableView};

use super::canvas::{Area, Canvas, width};
use super::chrome::Hint;
use super::theme::{CREAM, DIM, GOLD, PANEL, PINK, badge, ink, strong};
use super::{Input, Window, bingo, deal, form, memory};
use crate::captions::{self, Scene};
use crate::terminal::buttons::{self, Button};
use crate::terminal::face::Notice;
use crate::terminal::words::Words;
use crate::terminal::{Step, Stop};

const ENTRY_WIDTH: i32 = 10;

/// Where the player is pointing. None of it is the game's state.
#[derive(Default)]
pub struct Hand {
    /// A cell or a case, counted row by row from 0.
    cursor: usize,
    /// No button has the focus at first, so that a late Enter cannot accept an offer.
    focus: Option<usize>,
    typed: String,
    shown: Option<Arc<TableView>>,
    /// The view was on screen long enough to be answered.
    was_seen: bool,
}

impl Hand {
    pub fn show(&mut self, window: &mut Window, table: &Arc<TableView>) -> Step {
        let before = self.shown.replace(Arc::clone(table));
        if before.as_ref().is_none_or(|before| before.round != table.round) {
            (window.since, self.focus) = (Instant::now(), None);
            // With no wait at all, the two digits of a miss would never be seen.
            window.notices.extend(before.filter(|_| !self.was_seen).and_then(|before| missed(&before)));
            self.was_seen = false;
        }
        window.draw(|canvas| self.draw(canvas, table)).map(drop)
    }

    pub async fn turn(&mut self, window: &mut Window, table: &TableView) -> Step<Command> {
        self.was_seen = true;
        loop {
            let input = window.input(|canvas| self.draw(canvas, table)).await?;
            let scene = Scene::of(window.lang, table).ok_or(Stop::Back)?;
            let command = match input {
                Input::Key(KeyCode::Enter) if enter_leaves(scene) => return Err(Stop::Back),
                _ if buttons::is_over(scene) => None,
                Input::Button(index) => buttons::buttons(scene).into_iter().nth(index).map(|button| button.command),
                _ if scene.round.status.awaiting == Awaiting::Timer(Timer::Cover) => self.hurry(scene, input),
                _ if buttons::to_type(scene).is_some() => self.point(scene, input),
                Input::Key(key) => self.press(window, buttons::buttons(scene), key),
                Input::Item(_) => None,
            };
            if let Some(command) = command {
                return Ok(command);
            }
        }
    }

    /// Beginning the next move covers the last one's cells, and nothing typed is lost.
    fn hurry(&mut self, scene: Scene, input: Input) -> Option<Command> {
        match input {
            Input::Key(KeyCode::Char('p')) if scene.table.paused => return Some(Command::Resume),
            Input::Key(KeyCode::Enter) => {}
            _ => drop(self.point(scene, input)),
        }
        Some(Command::Advance)
    }

    /// Chooses a cell or a case.
    fn point(&mut self, scene: Scene, input: Input) -> Option<Command> {
        let (names, columns) = match &scene.round.game {
            Public::Memory(game) => memory::names(game),
            Public::Deal(game) => deal::names(game),
            _ => return None,
        };
        let step = |by: isize| self.cursor.checked_add_signed(by).filter(|&to| to < names.len()).unwrap_or(self.cursor);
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
            Input::Key(KeyCode::Char('p')) if scene.table.paused => Some(Command::Resume),
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if self.typed.is_empty() => {
                names.into_iter().nth(self.cursor).map(Command::Typed)
            }
            Input::Key(key) => {
                form::edit(&mut self.typed, key);
                None
            }
            Input::Item(_) | Input::Button(_) => {
                self.typed.clear();
                names.into_iter().nth(self.cursor).map(Command::Typed)
            }
        }
    }

    /// Chooses a button.
    fn press(&mut self, window: &mut Window, buttons: Vec<Button>, key: KeyCode) -> Option<Command> {
        let last = buttons.len().checked_sub(1)?;
        let with_key = |key| buttons.iter().position(|button| button.key == key);
        let pressed = match key {
            KeyCode::Enter | KeyCode::Char(' ') => self.focus.or(with_key(None)),
            KeyCode::Char(letter) => with_key(Some(letter.to_ascii_lowercase())),
            _ => {
                let is_back = matches!(key, KeyCode::Left | KeyCode::Up | KeyCode::BackTab);
                self.focus = Some(match self.focus {
                    Some(focus) if key == KeyCode::Tab => (focus + 1) % buttons.len(),
                    _ if is_back || key == KeyCode::Tab => 0,
                    _ => last,
                });
                return None;
            }
        };
        if pressed.is_none() {
            window.notices.push(Notice::Bad(words!("terminal-not-a-move")));
        }
        buttons.into_iter().nth(pressed?).map(|button| button.command)
    }

    fn draw(&self, canvas: &mut Canvas, table: &TableView) {
        let Some(scene) = Scene::of(canvas.lang, table) else { return };
        let (lang, to_type, buttons) = (scene.lang, buttons::to_type(scene), buttons::buttons(scene));
        let mut hints = match to_type {
            Some(_) => vec![Hint::new("←↑↓→", t!(lang, "terminal-do-move")), Hint::enter(lang, "deal-choose")],
            None if enter_leaves(scene) => vec![Hint::enter(lang, "continue")],
            None if buttons.len() > 1 => vec![Hint::new("←→", t!(lang, "terminal-do-move"))],
            None => Vec::new(),
        };
        hints.push(Hint::escape(lang, "terminal-menu"));
        let room = canvas.chrome(&captions::game_name(lang, scene.kind()), hints);
        // The last row is left for a notice.
        let (room, cursor) = (room.rows(0, room.height - 1), to_type.is_some().then_some(self.cursor));
        match &scene.round.game {
            Public::Memory(game) => memory::draw(canvas, room, scene, game, cursor),
            Public::Deal(game) => deal::draw(canvas, room, scene, game, cursor),
            Public::Bingo(game) => bingo::draw(canvas, room, scene, game),
            Public::Knockout(_) => {}
        }
        if buttons::is_over(scene) {
            canvas.confetti(room);
        }
        self.draw_controls(canvas, scene, to_type, &buttons);
        canvas.notices(table.trouble.as_ref().map(Notice::problem).as_slice());
    }

    fn draw_controls(&self, canvas: &mut Canvas, scene: Scene, to_type: Option<String>, buttons: &[Button]) {
        let label = |button: &Button| format!(" [{}] {} ", button.key_name(scene), button.label);
        let question = to_type.map(|wanted| format!("{wanted}: "));
        let length = buttons.iter().map(|button| width(&label(button)) + 2).sum::<i32>()
            + question.as_ref().map_or(-2, |question| width(question) + ENTRY_WIDTH + 2);
        let mut row = canvas.controls().centred(length, 1);
        if scene.table.paused {
            canvas.left(canvas.controls().columns(1, 20), &format!(" {} ", t!(scene.lang, "paused")), badge(PINK));
        }
        if let Some(question) = question {
            let field = canvas.left(row, &question, strong(GOLD)).columns(0, ENTRY_WIDTH);
            canvas.fill(field, ink(CREAM).bg(PANEL));
            form::entry(canvas, field, &self.typed, true);
            row.x = field.x + ENTRY_WIDTH + 2;
        }
        for (index, button) in buttons.iter().enumerate() {
            let (label, has_focus) = (label(button), self.focus.map_or(button.key.is_none(), |focus| focus == index));
            let place = row.columns(0, width(&label));
            canvas.left(place, &label, if has_focus { badge(GOLD) } else { strong(CREAM).bg(PANEL) });
            canvas.on_click(place, Input::Button(index));
            row.x += place.width + 2;
        }
    }
}

/// The caption, centred. Returns the room that is left below.
pub fn caption(canvas: &mut Canvas, room: Area, scene: Scene) -> Area {
    let caption = scene.caption();
    let rest = canvas.paragraph(room, &caption.headline, strong(GOLD));
    canvas.paragraph(rest, &caption.details.join("\n"), ink(if buttons::is_over(scene) { CREAM } else { DIM }))
}

/// In Bingo, Enter has been drawing ball after ball, and one press too many would sweep the winner off the screen.
fn enter_leaves(scene: Scene) -> bool {
    buttons::is_over(scene) && scene.kind() != Kind::Bingo
}

fn missed(table: &TableView) -> Option<Notice> {
    let round = table.round.as_ref()?;
    let is_miss = matches!(&round.game, Public::Memory(game) if game.news == News::Missed);
    let words = |lang| Scene { lang, table, round }.caption().lines().collect::<Vec<_>>().join("\n");
    is_miss.then(|| Notice::Bad(Words::new(words)))
}
