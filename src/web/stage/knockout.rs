//! The knock-out's two sealed cases.

use games::knockout::{Action, Phase, Public, Side};
use hall::Command;
use maud::{Markup, html};

use super::screen::{Cue, Screen};
use crate::captions::Scene;
use crate::web::{art, widgets};

pub fn cue(game: &Public) -> Cue {
    let sound = match game.phase {
        Phase::Revealed { winner: Some(_), .. } => "win",
        Phase::Revealed { .. } => "offer",
        Phase::Guessing | Phase::PlayOff { .. } => "flip",
    };
    Cue { sound, beat: 0 }
}

pub fn board(scene: Scene, game: &Public, screen: Screen) -> Markup {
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
    let chooses = screen == Screen::Crowd || (screen == Screen::HostTv && matches!(game.phase, Phase::PlayOff { .. }));
    html! {
        .knockout {
            (widgets::caption(&caption))
            .duel {
                @for (index, (side, letter, key)) in [(Side::Left, "A", "a"), (Side::Right, "B", "b")].into_iter().enumerate() {
                    @match amounts {
                        Some(amounts) => span.case.open.own[amounts[index] > amounts[1 - index]] {
                            (art::case_faces(letter, scene.money(amounts[index])))
                        },
                        None => button.case disabled[!chooses] data-key=(key) data-order=(widgets::order(&Command::Play(Action::Guess(side).into()))) {
                            (art::case_faces(letter, ""))
                        },
                    }
                }
            }
            @if over { (widgets::fingerprint(scene.lang, scene.table.next_fingerprint)) }
        }
    }
}
