//! Plain mode: one question a line, for screen readers, pipes and the simplest terminals.

mod console;
mod input;

use std::sync::Arc;

use hall::{Command, Name, TableView};

use super::board::{Button, GameView};
use super::document::{self, Block};
use super::step::{Step, StepFuture, Stop};
use super::text::Translated;
use super::ui::{Form, Menu, Notice, Ui};
use crate::words::Lang;
use console::Console;

/// The key that leaves a game for its menu, and the ids of the messages that do the same when they are typed.
const MENU_KEY: &str = "m";
const MENU_WORDS: [&str; 3] = ["terminal-menu", "terminal-leave", "back"];

pub struct Plain {
    lang: Lang,
    console: Console,
    /// The game as it was last written out.
    shown: Option<Arc<TableView>>,
}

impl Plain {
    pub fn new(lang: Lang) -> Self {
        Self { lang, console: Console::new(), shown: None }
    }

    fn heading(&mut self, title: &Translated, intro: &Translated) -> Step {
        self.shown = None;
        self.console.say(format!("\n{}\n{}", &title[self.lang], &intro[self.lang]).trim_end())
    }

    fn means_menu(&self, line: &str) -> bool {
        let line = Name::key_of(line);
        line == MENU_KEY || MENU_WORDS.iter().any(|id| Name::key_of(&t!(self.lang, id)) == line)
    }

    /// Takes a line while a timer runs, but only one that was surely meant for this wait. Any other line stays unread,
    /// since it answers the next question: a pipe sends all its lines at once, and a person may type ahead.
    async fn answer_during_wait(&mut self, game: GameView<'_>, buttons: Vec<Button>) -> Step<Command> {
        let (is_keyboard, is_draw) = (self.console.is_keyboard, game.awaits_draw());
        if is_keyboard && !is_draw {
            if self.console.peek().await?.trim().is_empty() {
                self.console.line().await?;
            }
            return Ok(Command::Advance);
        }
        if is_draw {
            let line = self.console.peek().await?.to_owned();
            if is_keyboard || self.means_menu(&line) || buttons.iter().any(|b| b.key.is_some() && b.is_named(&line)) {
                return self.answer(game, buttons).await;
            }
        }
        std::future::pending().await
    }

    /// Reads lines until one is a move.
    async fn answer(&mut self, game: GameView<'_>, mut buttons: Vec<Button>) -> Step<Command> {
        loop {
            let line = self.console.line().await?;
            if let Some(index) = buttons.iter().position(|button| button.is_named(&line)) {
                return Ok(buttons.swap_remove(index).command);
            } else if self.means_menu(&line) {
                return Err(Stop::Back);
            } else if game.prompt(self.lang).is_some() {
                return Ok(Command::Typed(line));
            }
            self.console.say(&t!(self.lang, "terminal-not-a-move"))?;
            self.console.ask(&question(self.lang, game, &buttons), false)?;
        }
    }
}

impl Ui for Plain {
    fn lang(&self) -> Lang {
        self.lang
    }

    fn notify(&mut self, (Notice::Good(text) | Notice::Bad(text)): Notice) {
        // If the output has been closed, writing the next question fails too, and that ends the program.
        let _ = self.console.say(&text[self.lang]);
    }

    fn choose<'a>(&'a mut self, menu: &'a Menu) -> StepFuture<'a, usize> {
        Box::pin(async move {
            let lang = self.lang;
            self.heading(&menu.title, &menu.intro)?;
            if !menu.beside.is_empty() {
                let beside: Vec<_> = menu.beside.iter().map(|it| format!("{} = {}", it.key, &it.label[lang])).collect();
                self.console.say(&t!(lang, "terminal-also", options = beside.join(", ")))?;
            }
            for option in &menu.options {
                let separator = if option.detail[lang].is_empty() { "" } else { ": " };
                self.console
                    .say(&format!("{}) {}{separator}{}", option.key, &option.label[lang], &option.detail[lang]))?;
            }
            loop {
                self.console.ask(&t!(lang, "terminal-choose"), false)?;
                let line = Name::key_of(&self.console.line().await?);
                let by_key = menu.choices().position(|option| option.key == line.trim_end_matches(')'));
                match by_key.or_else(|| menu.choices().position(|option| Name::key_of(&option.label[lang]) == line)) {
                    Some(index) => return Ok(index),
                    None => self.notify(menu.not_an_option()),
                }
            }
        })
    }

    fn fill<'a>(&'a mut self, form: &'a Form) -> StepFuture<'a, Vec<String>> {
        Box::pin(async move {
            self.heading(&form.title, &form.intro)?;
            let mut answers = Vec::new();
            while let Some(field) = form.fields.get(answers.len()) {
                let question = match (&field.label[self.lang], &field.default[self.lang]) {
                    (label, "") => label.to_owned(),
                    (label, usual) => format!("{label} [{usual}]"),
                };
                self.console.ask(&question, field.secret)?;
                answers.push(field.answer(&self.console.line().await?, self.lang));
                if let Err(problem) = (form.check)(&answers) {
                    answers.pop();
                    self.notify(Notice::problem(&problem));
                }
            }
            Ok(answers)
        })
    }

    fn read<'a>(&'a mut self, title: Translated, document: &'a dyn Fn(Lang) -> Vec<Block>) -> StepFuture<'a> {
        Box::pin(async move {
            self.heading(&title, &Translated::default())?;
            // Paragraphs stay whole: the terminal wraps them, and a screen reader does not stop in mid-sentence.
            let rows = document::lay_out(&document(self.lang), usize::MAX);
            rows.into_iter()
                .try_for_each(|row| self.console.say(&row.into_iter().map(|(_, text)| text).collect::<String>()))
        })
    }

    fn show(&mut self, game: GameView) -> Step {
        let (table, scene) = (game.table, game.scene(self.lang));
        let before = self.shown.replace(Arc::clone(table));
        let mut lines = Vec::new();
        if before.as_ref().is_none_or(|before| before.round != table.round) {
            lines.push(String::new());
            lines.extend(game.board.lines(scene));
            lines.extend(scene.caption().lines().map(str::to_owned));
            lines.extend(scene.best_in_line());
        }
        if before.is_none_or(|before| (before.paused, &before.problem) != (table.paused, &table.problem)) {
            lines.extend(table.problem.iter().map(|problem| self.lang.problem(problem)));
            lines.extend(table.paused.then(|| t!(self.lang, "paused")));
        }
        lines.iter().try_for_each(|line| self.console.say(line))
    }

    fn next_move<'a>(&'a mut self, game: GameView<'a>) -> StepFuture<'a, Command> {
        Box::pin(async move {
            if game.is_over() {
                return Err(Stop::Back);
            }
            let (buttons, is_waiting) = (game.buttons(self.lang), game.is_timer_running());
            if self.console.is_keyboard || !is_waiting {
                self.console.ask(&question(self.lang, game, &buttons), false)?;
            }
            if is_waiting { self.answer_during_wait(game, buttons).await } else { self.answer(game, buttons).await }
        })
    }
}

/// Asks for a move: "Fila y columna (m = menú)", or "t = Trato, n = No trato, m = menú".
fn question(lang: Lang, game: GameView, buttons: &[Button]) -> String {
    let keys = buttons.iter().map(|button| format!("{} = {}", button.key_name(lang), button.label));
    let keys: Vec<String> = keys.chain([format!("{MENU_KEY} = {}", t!(lang, "terminal-menu"))]).collect();
    match game.prompt(lang) {
        Some(wanted) => format!("{wanted} ({})", keys.join(", ")),
        None => keys.join(", "),
    }
}
