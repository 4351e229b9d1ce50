//! A raffle on the live screens: the prize, the drum, and then the ticket.

use games::Participant;
use games::raffle::{Action, Options, Phase, Public, Raffle};
use hall::{Command, Presentation};
use maud::{Markup, html};

use crate::web::live::{OnStage, Screen, Sound};
use crate::web::ui::orders::{DRAW_KEYS, order_button};
use crate::web::ui::pictures::prize_photo;
use crate::web::ui::{art, widgets};
use crate::words::raffle::prize_name;
use crate::words::{Lang, Scene, prize_with_sponsor};

/// As many prizes as the lobby has room for.
const PREVIEWED: usize = 3;

impl OnStage for Raffle {
    fn picture() -> Markup {
        art::drum()
    }

    fn preview(lang: Lang, options: &Options, presentation: &Presentation) -> Option<Markup> {
        let prizes: Vec<String> =
            (0..options.prizes).filter_map(|index| prize_with_sponsor(lang, presentation, index)).collect();
        (!prizes.is_empty()).then(
            || html! { p.raffle-preview { (lang.list_of(prizes.iter().take(PREVIEWED).cloned(), prizes.len())) } },
        )
    }

    fn sound(game: &Public) -> Sound {
        Sound { name: if Self::is_result(game) { "win" } else { "" }, beat: 0 }
    }

    fn is_result(game: &Public) -> bool {
        matches!(game.phase, Phase::Drawn(_))
    }

    fn board(scene: Scene, game: &Public, _: Screen) -> Markup {
        let (lang, presentation, index) = (scene.lang, &scene.round.presentation, game.prize());
        let sponsor = presentation.backing.get(index).filter(|backing| !backing.sponsor.is_empty());
        html! {
            .raffle.over[game.phase == Phase::Over] {
                h1 { (t!(lang, "game-raffle")) @if game.prize_count > 1 && game.phase != Phase::Over { " " small { (t!(lang, "raffle-prize-of", number = index + 1, count = game.prize_count)) } } }
                @if game.phase == Phase::Over { (winners(scene, game)) } @else {
                    section.at-stake {
                        (prize_photo(presentation, index))
                        h2 { (prize_name(scene, game, index)) }
                        @if let Some(backing) = sponsor { p.dim { (t!(lang, "prize-courtesy", sponsor = &*backing.sponsor)) } }
                    }
                    .drawn { @if let Phase::Drawn(winner) = game.phase { (ticket(scene, winner)) } @else { (art::drum()) } }
                }
                (widgets::caption(&scene.caption()))
            }
        }
    }

    fn for_crowd(scene: Scene, _: &Public) -> Markup {
        html! { .waiting { (widgets::caption(&scene.caption())) } }
    }

    fn host_controls(scene: Scene, game: &Public, _: Screen) -> Markup {
        let button =
            |class, command, id: &str, keys| order_button(scene.lang, class, &command, &t!(scene.lang, id), keys);
        html! {
            @match game.phase {
                Phase::Ready => (button("primary next", Command::Advance, "raffle-draw", DRAW_KEYS)),
                Phase::Drawn(_) => {
                    (button("primary", Command::Advance, "raffle-give", "Space Enter"))
                    (button("no", Command::Play(Action::Absent.into()), "raffle-absent", "n"))
                },
                Phase::Over => {},
            }
        }
    }

    fn advance_label(_: Scene, game: &Public) -> Option<&'static str> {
        Some(if game.phase == Phase::Ready { "raffle-draw" } else { "raffle-give" })
    }
}

/// Its number comes before the name, as a ball comes before its winner. Someone who has none gets a star.
fn ticket(scene: Scene, winner: Participant) -> Markup {
    let number = match winner {
        Participant::Paper(number) => Some(number),
        Participant::Ticket(number) if scene.round.presentation.names.is_empty() => Some(number),
        _ => None,
    };
    html! { p.ticket data-fresh=(scene.round.status.step) aria-hidden="true" { @if let Some(number) = number { (number) } @else { (art::crown()) } } }
}

fn winners(scene: Scene, game: &Public) -> Markup {
    html! {
        ol.raffle-winners.many[game.prizes.len() > 6] {
            @for (index, prize) in game.prizes.iter().enumerate() {
                @if let Some(winner) = prize.winner { li { span { (prize_name(scene, game, index)) } " " strong { (scene.participant(winner)) } } }
            }
        }
    }
}
