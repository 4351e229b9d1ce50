//! Bingo for a room: the TV, and the strip above each phone's cards.

use games::bingo::{Check, Phase, Public, Verdict};
use maud::{Markup, html};

use super::parts::{self, Marks};
use crate::captions::bingo::pattern_name;
use crate::captions::{Caption, Scene};
use crate::web::{art, widgets};

pub fn on_tv(scene: Scene, game: &Public) -> Markup {
    let lang = scene.lang;
    let tie_break = game.stage_winners().map(|winners| &winners.tie_break[..]).unwrap_or_default();
    let stopped = game.phase != Phase::Drawing;
    html! {
        .bingo-tv.stopped[stopped].wordy[stopped && is_wordy(&scene.caption())].still[scene.table.paused] {
            h1.unseen { (t!(lang, "game-bingo")) }
            @if game.called.is_empty() { (art::drum()) } @else { (parts::last_ball(game)) }
            .news {
                (parts::call(scene, game))
                @if game.phase == Phase::Drawing {
                    .recent aria-hidden="true" { @for &ball in game.called.iter().rev().skip(1).take(5) { (art::small_ball(game.format, ball)) } }
                    p.near { @if game.one_away > 0 { (t!(lang, "bingo-one-away", count = game.one_away)) } }
                }
            }
            (parts::goal(scene, game))
            @if let Some(check) = &game.check {
                (checked(scene, game, check))
            } @else if !tie_break.is_empty() {
                ol.tie-break { @for &(holder, ball) in tie_break { li { (art::small_ball(game.format, ball)) span { (scene.holder(holder)) } } } }
            } @else {
                (parts::ball_board(lang, game))
            }
        }
    }
}

/// Whether long names, or many, need smaller letters. A headline's are twice the size of the rest.
fn is_wordy(caption: &Caption) -> bool {
    caption.lines().chain([caption.headline.as_str()]).map(|line| line.chars().count()).sum::<usize>() > 150
}

/// The printed card that the host has typed in, beside the board, for the whole room to check.
fn checked(scene: Scene, game: &Public, check: &Check) -> Markup {
    let label = t!(scene.lang, "paper-number", number = check.number.to_string());
    html! {
        .checked.good[matches!(check.verdict, Verdict::Complete { .. })] data-fresh=(check.number) {
            div { (parts::card(scene.lang, &check.card, &label, Marks::in_round(game, check.marks, check.winning))) }
            (parts::ball_board(scene.lang, game))
        }
    }
}

/// Every byte here goes to every phone with every ball. The script marks the cards from `data-called`.
pub fn on_phone(scene: Scene, game: &Public) -> Markup {
    let called: Vec<String> = game.called.iter().map(ToString::to_string).collect();
    html! {
        .strip.stopped[game.phase != Phase::Drawing].decided[game.stage_winners().is_some()]
            data-called=(called.join(",")) data-wanted=(parts::wanted(game)) {
            (parts::last_ball(game))
            (parts::call(scene, game))
            small { (pattern_name(scene.lang, game.pattern())) }
            @if game.phase == Phase::Drawing {
                p.recent { @for &ball in game.called.iter().rev().skip(1).take(4) { b class=(art::hue(game.format, ball)) { (ball) } " " } }
            }
            @if scene.round.is_over() { (widgets::review_link(scene)) }
        }
    }
}
