//! The knock-out in the browser: two sealed cases. It has no pages and no options.

use games::Private;
use games::knockout::{Action, Knockout, Options, Phase, Public, Side};
use hall::{Cast, Command, Plan, SeatView};
use maud::{Markup, html};

use super::{InForm, InReview};
use crate::web::live::{OnStage, Screen, SeatPart, Sound};
use crate::web::ui::{FormFields, art, orders, widgets};
use crate::words::{Lang, Scene};

impl OnStage for Knockout {
    const COMES_AGAIN: bool = false;
    const LEAVE_LABEL: Option<&str> = Some("remote-other-contestant");

    fn picture() -> Markup {
        art::three_cases()
    }

    fn sound(game: &Public) -> Sound {
        let name = match game.phase {
            Phase::Revealed { winner: Some(_), .. } => "win",
            Phase::Revealed { .. } => "offer",
            Phase::Guessing | Phase::PlayOff { .. } => "flip",
        };
        Sound { name, beat: 0 }
    }

    fn is_result(game: &Public) -> bool {
        matches!(game.phase, Phase::Revealed { winner: Some(_), .. })
    }

    fn board(scene: Scene, game: &Public, screen: Screen) -> Markup {
        let mut caption = scene.caption();
        if screen == Screen::Crowd && game.phase == Phase::Guessing {
            // Otherwise every guess would send a frame to every phone.
            caption.details.clear();
        }
        let (amounts, over) = match game.phase {
            Phase::Revealed { amounts, winner, .. } => (Some(amounts), winner.is_some()),
            _ => (None, false),
        };
        // The host's screen can choose only in the play-off, for whoever's turn it is.
        let chooses =
            screen == Screen::Crowd || (screen == Screen::HostTv && matches!(game.phase, Phase::PlayOff { .. }));
        html! {
            .knockout {
                (widgets::caption(&caption))
                .duel {
                    @for (index, (side, letter, key)) in [(Side::Left, "A", "a"), (Side::Right, "B", "b")].into_iter().enumerate() {
                        @match amounts {
                            Some(amounts) => span.case.open.own[amounts[index] > amounts[1 - index]] {
                                (art::case_sides(letter, scene.money(amounts[index])))
                            },
                            None => button.case disabled[!chooses] data-key=(key) data-order=(orders::order(&Command::Play(Action::Guess(side).into()))) {
                                (art::case_sides(letter, ""))
                            },
                        }
                    }
                }
                @if over { (widgets::fingerprint(scene.lang, scene.table.next_fingerprint)) }
            }
        }
    }

    fn for_crowd(scene: Scene, game: &Public) -> Markup {
        Self::board(scene, game, Screen::Crowd)
    }

    fn for_seat(scene: Scene, _: &Public, own: &SeatView) -> SeatPart {
        let chosen = match &own.game {
            Some(Private::Knockout(own)) if !own.standing => Some("out"),
            Some(Private::Knockout(own)) => own.guess.map(|side| if side == Side::Left { "a" } else { "b" }),
            _ => None,
        };
        let status = chosen.map(|chosen| t!(scene.lang, format!("phone-chose-{chosen}")));
        SeatPart { chosen, status, content: html! {} }
    }

    fn host_controls(scene: Scene, game: &Public, screen: Screen) -> Markup {
        let lang = scene.lang;
        let button = |class, command: Command, id: &str, keys| {
            orders::order_button(lang, class, &command, &t!(lang, id), orders::unless_paused(scene, keys))
        };
        html! {
            @match game.phase {
                Phase::Revealed { winner: Some(_), .. } => {
                    (button("primary", Command::start(Cast::Everyone), "remote-start", "Space"))
                },
                Phase::PlayOff { .. } => @if screen == Screen::Remote {
                    (button("", Command::Play(Action::Guess(Side::Left).into()), "remote-case-a", "a"))
                    (button("", Command::Play(Action::Guess(Side::Right).into()), "remote-case-b", "b"))
                },
                Phase::Guessing => (button("primary", Command::Advance, "remote-open-cases", "Space")),
                Phase::Revealed { .. } => (button("primary", Command::Advance, "continue", "Space")),
            }
        }
    }

    /// The winner's own game comes next.
    fn has_more_to_show(_: &Public) -> bool {
        true
    }
}

impl InForm for Knockout {
    fn fields(_: Lang, _: &Options, _: &Plan) -> FormFields {
        FormFields::default()
    }

    fn form(_: Lang, _: &FormFields) -> Markup {
        html! {}
    }

    fn read(_: &FormFields) -> hall::Result<Plan> {
        Ok(Plan::new(Options {}))
    }
}

impl InReview for Knockout {}
