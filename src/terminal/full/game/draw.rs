//! Draws what every game has around its board: its keys, its buttons and what is being typed.

use super::selection::Selection;
use crate::terminal::board::{Button, GameView};
use crate::terminal::canvas::theme::{CREAM, GOLD, PANEL, PINK, badge, bold, fg};
use crate::terminal::canvas::{Canvas, Input, width};
use crate::terminal::full::bars::KeyHint;
use crate::terminal::full::form;
use crate::terminal::ui::Notice;
use crate::words::Scene;

const ENTRY_WIDTH: i32 = 10;

pub fn draw(canvas: &mut Canvas, game: GameView, selection: &Selection) {
    let lang = canvas.lang;
    let (scene, prompt, buttons) = (game.scene(lang), game.prompt(lang), game.buttons(lang));
    let mut hints = if game.wants_cell(lang) {
        vec![KeyHint::new("←↑↓→", t!(lang, "terminal-do-move")), KeyHint::enter(lang, "terminal-do-choose")]
    } else if game.is_over() && game.board.leaves_on_enter() {
        vec![KeyHint::enter(lang, "continue")]
    } else {
        Vec::from_iter((buttons.len() > 1).then(|| KeyHint::new("←→", t!(lang, "terminal-do-move"))))
    };
    hints.push(KeyHint::escape(lang, "terminal-menu"));
    let room = canvas.title_and_keys(&crate::words::game_name(lang, scene.kind()), hints);
    // The last row is left for a notice.
    let (room, cursor) = (room.rows(0, room.height - 1), prompt.is_some().then_some(selection.cursor));
    game.board.draw(canvas, room, scene, cursor);
    if game.is_over() {
        canvas.confetti(room);
    }
    controls(canvas, scene, selection, prompt, &buttons);
    canvas.notices(game.table.problem.as_ref().map(Notice::problem).as_slice());
}

fn controls(canvas: &mut Canvas, scene: Scene, selection: &Selection, prompt: Option<String>, buttons: &[Button]) {
    let label = |button: &Button| format!(" [{}] {} ", button.key_name(scene.lang), button.label);
    let question = prompt.map(|wanted| format!("{wanted}: "));
    let length = buttons.iter().map(|button| width(&label(button)) + 2).sum::<i32>()
        + question.as_ref().map_or(-2, |question| width(question) + ENTRY_WIDTH + 2);
    let mut row = canvas.controls_row().centred(length, 1);
    if scene.table.paused {
        canvas.left(canvas.controls_row().columns(1, 20), &format!(" {} ", t!(scene.lang, "paused")), badge(PINK));
    }
    if let Some(question) = question {
        let field = canvas.left(row, &question, bold(GOLD)).columns(0, ENTRY_WIDTH);
        canvas.fill(field, fg(CREAM).bg(PANEL));
        form::draw_typed(canvas, field, &selection.typed, true);
        row.x = field.x + ENTRY_WIDTH + 2;
    }
    for (index, button) in buttons.iter().enumerate() {
        let (label, has_focus) = (label(button), selection.focus.map_or(button.key.is_none(), |focus| focus == index));
        let place = row.columns(0, width(&label));
        canvas.left(place, &label, if has_focus { badge(GOLD) } else { bold(CREAM).bg(PANEL) });
        canvas.on_click(place, Input::Button(index));
        row.x += place.width + 2;
    }
}
