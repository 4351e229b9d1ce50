//! Bingo on one shared screen, and in a room with a TV and phones.

mod classic;
mod controls;
mod desk;
mod outside;
mod room;

use games::Private;
use games::bingo::{Action, Bingo, Drum, Options, Phase, Public};
use games::cards::{Ball, Format};
use hall::{Presentation, SeatView};
use maud::{Markup, html};

use super::{deck, parts};
use crate::web::live::{OnStage, Screen, SeatPart, Sound};
use crate::web::ui::art;
use crate::words::bingo::pattern_name;
use crate::words::{Lang, Scene};

impl OnStage for Bingo {
    fn picture() -> Markup {
        html! { (art::drum()) @for number in [7, 22, 58] { (art::ball(Format::Balls75, Ball(number))) } }
    }

    fn preview(lang: Lang, options: &Options, presentation: &Presentation) -> Option<Markup> {
        Some(html! {
            .stages.many[options.stages.len() >= 3] {
                @for (stage, &pattern) in options.stages.iter().enumerate() {
                    .goal {
                        (parts::pattern_picture(options.format, pattern))
                        strong { (pattern_name(lang, pattern)) } " "
                        @if let Some(prize) = presentation.prize(stage) { span.prize { (t!(lang, "bingo-prize", prize = prize)) " " } }
                    }
                }
            }
        })
    }

    fn sound(game: &Public) -> Sound {
        let name = match game.phase {
            Phase::Drawing if game.called.is_empty() => "",
            Phase::Drawing if game.format.faces().is_some() && game.one_away == 0 => "flip",
            Phase::Drawing if game.one_away > 0 => "near",
            Phase::Drawing => "ball",
            Phase::Claims => "claim",
            Phase::StageWon | Phase::Over => "win",
        };
        Sound { name, beat: 0 }
    }

    fn is_result(game: &Public) -> bool {
        game.stage_winners().is_some_and(|winners| winners.count > 0)
    }

    fn board(scene: Scene, game: &Public, screen: Screen) -> Markup {
        match screen {
            Screen::Shared if game.outside.is_some() => desk::board(scene, game),
            Screen::Shared => classic::board(scene, game),
            _ => room::on_tv(scene, game, screen),
        }
    }

    fn for_crowd(scene: Scene, game: &Public) -> Markup {
        room::on_phone(scene, game)
    }

    fn for_seat(scene: Scene, game: &Public, own: &SeatView) -> SeatPart {
        let content = match &own.game {
            Some(Private::Bingo(private)) => room::hand(scene, game, private, own),
            _ => room::no_hand(scene, game),
        };
        SeatPart { content, ..SeatPart::default() }
    }

    fn remote_heading(scene: Scene, game: &Public) -> Markup {
        let halted = game.phase != Phase::Drawing && !game.called.is_empty();
        html! {
            (parts::goal(scene, game))
            .calling.halted[halted] { (parts::last_ball(scene, game)) div { (parts::call(scene, game)) @if !halted { (parts::recent(game, 4)) } } }
            (controls::true_claims(scene, game))
            @if let Some(checking) = game.outside.as_ref().filter(|_| game.phase == Phase::Claims) {
                (outside::panel(scene, game, checking, Screen::Remote))
            }
        }
    }

    fn host_controls(scene: Scene, game: &Public, screen: Screen) -> Markup {
        controls::buttons(scene, game, screen)
    }

    fn remote_extras(scene: Scene, game: &Public) -> Markup {
        controls::extras(scene, game)
    }

    fn remote_options(scene: Scene, game: &Public) -> Markup {
        controls::options(scene, game)
    }

    fn advance_label(scene: Scene, game: &Public) -> Option<&'static str> {
        let is_by_hand = game.phase == Phase::Drawing && game.drum == Drum::Virtual && scene.round.wait_ms.is_none();
        (game.phase == Phase::StageWon)
            .then_some("remote-next-stage")
            .or(is_by_hand.then_some(controls::advance_label(game)))
    }

    fn called(scene: Scene, game: &Public) -> Option<Markup> {
        Some(deck::calls(scene, scene.deck()?, game, game.called.len()))
    }

    fn claim() -> Option<Action> {
        Some(Action::Claim)
    }
}
