//! Memoria's board, with the sums at the ends of their rows and columns.

use games::cards::Ball;
use games::memory::{Action, Cell, Memory, News, Public, Tile};
use hall::{Command, PRACTICE};
use maud::{Markup, html};

use super::MENU;
use crate::web::live::{OnStage, Screen, Sound, ballot, watch_the_tv};
use crate::web::ui::faces;
use crate::web::ui::orders::{self, Typing};
use crate::web::ui::widgets;
use crate::words::memory::{clue_on, tile_name};
use crate::words::{Lang, Scene};

impl OnStage for Memory {
    fn picture() -> Markup {
        html! { @for digit in [7, 2, 5, 2, 5, 7] { span.tile { (tile_sides(html! { (digit) })) } } }
    }

    fn sound(game: &Public) -> Sound {
        let name = match game.news {
            News::Started | News::Covered => "",
            News::Uncovered => "flip",
            News::Matched { .. } => "pair",
            News::Missed => "bad",
            News::Ended { winner: Some(_) } => "win",
            News::Ended { winner: None } => "pair",
        };
        Sound { name, beat: usize::from(game.news == News::Uncovered) }
    }

    fn is_result(game: &Public) -> bool {
        is_over(game)
    }

    fn for_crowd(scene: Scene, game: &Public) -> Markup {
        if scene.round.votes.is_none() {
            return watch_the_tv(scene);
        }
        let question = t!(scene.lang, "memory-guess", name = scene.name(game.turn));
        html! { .event { .caption data-say { h2 { (question) } } (ballot::<Self>(scene)) } }
    }

    fn board(scene: Scene, game: &Public, screen: Screen) -> Markup {
        let (lang, size) = (scene.lang, game.size);
        html! {
            .memory.with-deck[game.has_deck].crowded[game.scores.len() > 2].many[game.scores.len() > 4].missed[game.news == News::Missed] {
                .grid data-rows=(size.rows()) data-columns=(size.columns()) data-arrows {
                    span {}
                    @for column in 1..=size.columns() { span.axis aria-hidden="true" { (column) } }
                    span {}
                    @for row in 1..=size.rows() {
                        span.axis aria-hidden="true" { (row) }
                        @for column in 1..=size.columns() { (tile(scene, game, Cell { row, column }, screen)) }
                        (sum(lang, game.hints.iter().find(|hint| hint.cell.row == row).map(|hint| hint.row_sum)))
                    }
                    span {}
                    @for column in 1..=size.columns() {
                        (sum(lang, game.hints.iter().find(|hint| hint.cell.column == column).map(|hint| hint.column_sum)))
                    }
                }
                h1 { @match scene.deck() { Some(deck) => (faces::fitted(&deck.name)), None => (t!(lang, "game-memory")) } }
                ol.scores.spoiler[is_over(game)] {
                    @for score in &game.scores {
                        @let plays = !is_over(game) && score.seat == game.turn;
                        @let won = game.news == News::Ended { winner: Some(score.seat) };
                        li.lit[plays || won].champion[won].absent[score.absent] aria-current=[plays.then_some("true")] {
                            span.name { (scene.name(score.seat)) }
                            " " b data-fresh=(score.points) { (score.points) } " " small { (t!(lang, "memory-points")) }
                        }
                    }
                }
                (widgets::caption(&scene.caption()))
                .controls { (controls(scene, game, screen)) }
            }
        }
    }

    /// On the TV, the board has its own.
    fn host_controls(scene: Scene, game: &Public, screen: Screen) -> Markup {
        html! { @if screen == Screen::Remote { (controls(scene, game, screen)) } }
    }
}

fn controls(scene: Scene, game: &Public, screen: Screen) -> Markup {
    let (lang, over) = (scene.lang, is_over(game));
    html! {
        @if screen == Screen::Shared && over {
            (orders::again_button(scene, "primary", "o"))
            a.button href=(if game.has_deck { "/decks" } else if scene.table.code == PRACTICE { "/memory" } else { MENU }) data-key="Enter Space" data-fresh="menu" data-focus {
                (t!(lang, "back-to-menu"))
            }
        }
        @if over && matches!(screen, Screen::Shared | Screen::Player) {
            (widgets::review_link(scene))
        } @else if screen.runs_table() && !over {
            (orders::typed_move(&t!(lang, "memory-type-cell"), &t!(lang, "memory-uncover"), Typing::Digits(2)))
            @if game.news == News::Missed { (orders::order_button(lang, "small", &Command::Advance, &t!(lang, "continue"), orders::unless_paused(scene, "Space"))) }
        }
    }
}

/// A matched or shown card can still be pressed, and the table says why it will not turn.
fn tile(scene: Scene, game: &Public, cell: Cell, screen: Screen) -> Markup {
    let (lang, shown) = (scene.lang, game.tile(cell));
    let (class, state) = match shown {
        Tile::Covered => ("covered", t!(lang, "memory-covered")),
        Tile::Shown(digit) => ("shown", tile_name(scene, game, cell, digit)),
        Tile::Matched(digit) => ("matched", t!(lang, "memory-matched", digit = tile_name(scene, game, cell, digit))),
    };
    let front = match (shown.digit(), scene.deck(), clue_on(scene, game, cell)) {
        (None, ..) => html! {},
        (_, Some(deck), Some(clue)) => faces::clue(deck, clue),
        (Some(face), Some(deck), None) => faces::face(lang, deck, Ball(face)),
        (Some(digit), None, _) => html! { (digit) },
    };
    let hinted = game.hints.iter().any(|hint| hint.cell == cell);
    html! {
        button.tile.(class).hinted[hinted] disabled[!screen.plays()]
            data-order=(orders::order(&Command::Play(Action::Uncover(cell).into())))
            aria-label={ (t!(lang, "memory-by-position", row = cell.row, column = cell.column)) ": " (state) } {
            (tile_sides(front))
        }
    }
}

/// It keeps its place in the grid while there is nothing to tell.
fn sum(lang: Lang, sum: Option<u32>) -> Markup {
    html! { span.sum { @if let Some(sum) = sum { span { small { (t!(lang, "memory-sum")) } " " b { (sum) } } } } }
}

fn is_over(game: &Public) -> bool {
    matches!(game.news, News::Ended { .. })
}

/// The two sides of a Memoria card. A covered one's front is not in the page at all.
fn tile_sides(front: Markup) -> Markup {
    html! { span.back {} span.front { (front) } }
}
