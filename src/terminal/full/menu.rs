//! A menu, alone or as the lower half of a title screen.

use crossterm::event::KeyCode;

use super::bars::KeyHint;
use super::title;
use super::window::Window;
use crate::terminal::canvas::theme::{CREAM, DIM, GOLD, PANEL, badge, bold, fg};
use crate::terminal::canvas::{Area, Canvas, Input, width, wrapped};
use crate::terminal::step::Step;
use crate::terminal::ui::{Choice, Menu};

const WIDEST: i32 = 76;
const DIAGRAM_WIDTH: i32 = 16;
/// The rows that a title takes with its letters at twice their size, and at three times.
const DOUBLE_SIZE_ART: i32 = 13;
const TRIPLE_SIZE_ART: i32 = 18;

pub async fn choose(window: &mut Window, menu: &Menu) -> Step<usize> {
    let (count, mut selected, mut typed) = (menu.options.len(), menu.usual, String::new());
    loop {
        let input = window.input(|canvas| draw(canvas, menu, selected)).await?;
        let begun = std::mem::take(&mut typed);
        match input {
            Input::Item(index) => return Ok(index),
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => return Ok(selected),
            Input::Key(KeyCode::Up | KeyCode::BackTab) => selected = (selected + count - 1) % count,
            Input::Key(KeyCode::Down | KeyCode::Tab) => selected = (selected + 1) % count,
            Input::Key(KeyCode::Char(key)) => {
                // A key may have several digits: in a long list, 1 may be the start of 12.
                let key = format!("{begun}{}", key.to_lowercase());
                let fitting: Vec<usize> = (0..)
                    .zip(menu.choices())
                    .filter(|(_, it)| it.key.starts_with(&key))
                    .map(|(index, _)| index)
                    .collect();
                match fitting[..] {
                    [] => window.notices.push(menu.not_an_option()),
                    [only] => return Ok(only),
                    [first, ..] => (selected, typed) = (first, key),
                }
            }
            _ => {}
        }
    }
}

fn draw(canvas: &mut Canvas, menu: &Menu, selected: usize) {
    let lang = canvas.lang;
    let keys =
        menu.options.first().zip(menu.options.last()).map(|(first, last)| format!("↑↓ {}-{}", first.key, last.key));
    let hints = [
        KeyHint::new(&keys.unwrap_or_default(), t!(lang, "terminal-do-choose")),
        KeyHint::enter(lang, "continue"),
        KeyHint::escape(lang, "back"),
    ];
    let room = canvas.title_and_keys(&menu.title[lang], hints);
    let notice_rows = if menu.art.as_ref().is_some_and(|art| art.uses_notice_row) { 0 } else { 1 };
    let room = room.rows(0, room.height - notice_rows - i32::from(!menu.beside.is_empty()));
    beside(canvas, Area { y: room.y + room.height, height: 1, ..room }, menu);
    let intro = wrapped(&menu.intro[lang], WIDEST).len() as i32;
    let (intro, listed) = (intro + intro.min(1), menu.options.len() as i32);
    let mut room = if let Some(art) = &menu.art {
        let all = room.centred(room.width, TRIPLE_SIZE_ART + 1 + intro + listed);
        let all = if all.height - intro - listed > DOUBLE_SIZE_ART { all.below(1) } else { all };
        let rest = title::draw(canvas, all.rows(0, all.height - intro - listed), art);
        all.below(rest.y - all.y + rest.height.clamp(0, 1))
    } else {
        room.centred(room.width, intro + listed + 2).below(1)
    };
    canvas.paragraph(room.centred(WIDEST, room.height), &menu.intro[lang], fg(DIM));
    room = room.below(intro);
    options(canvas, room, &menu.options, selected, menu.art.is_some() || room.height <= listed);
}

fn beside(canvas: &mut Canvas, row: Area, menu: &Menu) {
    let labels: Vec<String> =
        menu.beside.iter().map(|it| format!(" [{}] {} ", it.key, &it.label[canvas.lang])).collect();
    let mut rest = row.centred(labels.iter().map(|label| width(label) + 1).sum::<i32>() - 1, 1);
    for (index, label) in (menu.options.len()..).zip(labels) {
        canvas.on_click(rest.columns(0, width(&label)), Input::Item(index));
        rest = canvas.left(rest, &label, fg(CREAM).bg(PANEL));
        rest = canvas.left(rest, " ", fg(CREAM));
    }
}

/// Details stand beside their labels if all fit or `may_cut`, and otherwise the selected one's stands below the list.
fn options(canvas: &mut Canvas, room: Area, options: &[Choice], selected: usize, may_cut: bool) {
    let lang = canvas.lang;
    let widest = |text: &dyn Fn(&Choice) -> i32| options.iter().map(text).max().unwrap_or(0);
    let keys = widest(&|option| width(&option.key));
    let labels = (keys + widest(&|option| width(&option.label[lang])) + 7).min(WIDEST);
    let details = widest(&|option| width(&option.detail[lang]));
    let is_beside = labels + details < WIDEST || may_cut;
    let diagram = options[selected].diagram;
    let beside = if diagram.is_some() {
        DIAGRAM_WIDTH
    } else if is_beside && details > 0 {
        details + 1
    } else {
        0
    };
    let list = room.centred((labels + beside).min(WIDEST), room.height);

    let first = (selected + 1).saturating_sub(list.height.max(1) as usize);
    for (row, (index, option)) in (0..list.height).zip(options.iter().enumerate().skip(first)) {
        let (place, is_selected) = (list.row(row), index == selected);
        let (key, label) = if is_selected { (badge(GOLD), badge(GOLD)) } else { (bold(GOLD), fg(CREAM)) };
        if is_selected {
            canvas.fill(place.columns(0, labels), badge(GOLD));
        }
        let marker = format!(" {} {:>2$}) ", if is_selected { '►' } else { ' ' }, option.key, keys as usize);
        let rest = canvas.left(place.columns(0, labels), &marker, key);
        canvas.left(rest, &option.label[lang], label);
        if is_beside {
            canvas.left(place.columns(labels + 1, place.width - labels - 1), &option.detail[lang], fg(DIM));
        }
        canvas.on_click(place, Input::Item(index));
    }
    if !is_beside {
        let below = room.centred(WIDEST, room.height).rows(options.len() as i32 + 1, 2);
        canvas.paragraph(below, &options[selected].detail[lang], fg(DIM));
    }
    if let Some(diagram) = diagram {
        canvas.diagram(list.rows(1, 5).columns(labels, DIAGRAM_WIDTH), diagram);
    }
}
