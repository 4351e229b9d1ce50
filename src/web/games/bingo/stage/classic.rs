//! Classic Bingo's screen: the drum and the call above everyone's cards.

use games::bingo::{Phase, Public};
use hall::{Command, Pace};
use maud::{Markup, html};

use crate::web::games::bingo::{MENU, parts};
use crate::web::ui::{art, orders, widgets};
use crate::words::Scene;

pub fn board(scene: Scene, game: &Public) -> Markup {
    let (lang, over) = (scene.lang, game.phase == Phase::Over);
    html! {
        .bingo.won[over].still[over || scene.table.paused] {
            h1.unseen { (t!(lang, "game-bingo")) }
            .calling {
                (art::drum())
                (parts::last_ball(scene, game))
                (parts::call(scene, game))
                (parts::goal(scene, game))
            }
            .controls data-arrows { (controls(scene, game)) }
            .cards data-count=(game.cards.len()) { @for card in &game.cards { (parts::named_card(scene, game, card.seat, &card.card)) } }
            (parts::ball_board(scene, game))
            ol.called aria-label=(t!(lang, "bingo-called")) {
                @for &ball in &game.called { li class=(art::hue(game.format, ball)) { (ball) } }
            }
        }
    }
}

fn controls(scene: Scene, game: &Public) -> Markup {
    let (lang, table) = (scene.lang, scene.table);
    let (class, command, label, keys) = match table.pace {
        _ if table.paused => ("primary", Command::Resume, "resume", "Space p"),
        Pace::Seconds(_) => ("", Command::Pause, "pause", "Space p"),
        Pace::Manual => ("primary", Command::Advance, "bingo-next-ball", "Space Enter PageDown ArrowRight"),
    };
    html! {
        @if game.phase == Phase::Over {
            (orders::again_button(scene, "primary", "o"))
            .row { a.button.small href=(MENU) data-key="Enter" { (t!(lang, "terminal-menu")) } a.button.small href="/records" { (t!(lang, "bingo-scoreboard")) } (widgets::review_link(scene)) }
        } @else {
            (orders::order_button(lang, class, &command, &t!(lang, label), keys))
            button.button.small type="button" data-repeat data-key="r" disabled[game.called.is_empty()] {
                (t!(lang, "remote-repeat")) (orders::key_hint(lang, "r"))
            }
        }
    }
}
