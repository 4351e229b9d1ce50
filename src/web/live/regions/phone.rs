//! A guest's phone: what the whole crowd is sent, and the region that is one seat's own.

use games::{Participant, with_game};
use hall::{Details, SeatView, Standing, TableView};
use maud::{Markup, html};

use super::reveal::Reveal;
use super::{controls, evening, lobby};
use crate::web::live::{OnStage, Screen, SeatPart};
use crate::web::paths::{named, path};
use crate::words::{Lang, Scene, numbered, occasion};

/// The few who take turns get the whole board. Everyone else shares the crowd's small frames.
pub fn screen_for(own: &SeatView) -> Screen {
    if own.takes_turns { Screen::Player } else { Screen::Crowd }
}

/// The region `#seat`. It holds nothing that changes with a ball: `marks.js` marks the cards from the public region.
pub fn own_region(lang: Lang, table: &TableView, own: &SeatView) -> Markup {
    let scene = Scene::of(lang, table);
    let part = scene.map(|scene| with_game!(&scene.round.game, |G, Public(game)| G::for_seat(scene, game, own)));
    let SeatPart { chosen, status, content } = part.unwrap_or_default();
    // A board or a hand of cards leaves no room for it.
    let standing =
        own.rank.as_ref().filter(|_| own.playing.is_none()).and_then(|rank| evening::own_standing(lang, table, rank));
    let status = match (own.standing, scene, status.or(standing)) {
        (Standing::Waiting, ..) => Some(t!(lang, "phone-awaiting-approval")),
        (_, _, Some(status)) => Some(status),
        (_, Some(scene), _)
            if own.playing.is_none()
                && scene.round.presentation.series.is_some()
                && scene.kind().is_numbered()
                && (table.sold_only || !own.cards.is_empty()) =>
        {
            Some(t!(lang, if own.cards.is_empty() { "key-none" } else { "key-not-in-play" }))
        }
        (_, None, _) if table.sold_only && table.takes_keys && own.cards.is_empty() => Some(t!(lang, "key-none")),
        (_, None, _) => table.next.is_some().then(|| t!(lang, "phone-seated")),
        // Everyone plays a game that has no turns, so whoever is not in it came late.
        (_, Some(scene), _) => {
            let id = if table.next.is_some() { "phone-latecomer" } else { "phone-too-late" };
            (own.playing.is_none() && !scene.kind().takes_turns() && scene.kind().is_numbered()).then(|| t!(lang, id))
        }
    };
    let (reveal, is_resting) = (Reveal::of(lang, table), scene.is_none() && own.standing == Standing::Seated);
    let has_turn = own.has_turn && scene.is_some_and(|scene| !scene.round.status.settled);
    html! {
        #seat data-chose=[chosen] data-result=[reveal.id] data-beats=[reveal.beats] {
            p.me.turn[has_turn] data-buzz=[has_turn.then_some("turn")] {
                strong { (own.name) @if let Some(team) = &own.team { " · " (team) } } " "
                @if has_turn {
                    b { (t!(lang, "phone-your-turn")) }
                } @else if table.takes_keys && own.playing.is_some() {
                    a href=(path(&table.code, "key")) { (whereabouts(lang, table, own)) " " b aria-hidden="true" { "+" } span.unseen { (t!(lang, "key-add")) } }
                } @else {
                    span { (whereabouts(lang, table, own)) }
                }
            }
            @if own.runs_table { (controls::beside_seat(lang, table)) }
            @if let Some(status) = status { p.status data-say { (status) } }
            (content)
            @if own.playing.is_none() && table.takes_keys { a.button.small.add-card href=(path(&table.code, "key")) { (t!(lang, "key-add")) } }
            @if is_resting && table.details != Details::default() { .backers { (lobby::letterhead(table)) small { (occasion::thanks(lang, &table.details)) } } }
            @if is_resting && table.evening.is_some() && table.next.is_some() { (evening::team_choice(lang, own)) }
            @if is_resting && table.decision.round > 0 {
                a.review href=(path(&table.code, "rounds")) { (t!(lang, "review-rounds")) }
            }
        }
    }
}

/// Its printed cards, or else its seat and its table.
fn whereabouts(lang: Lang, table: &TableView, own: &SeatView) -> String {
    let cards = if own.cards_in_play.is_empty() { &own.cards } else { &own.cards_in_play };
    let numbers: Vec<String> = cards.iter().map(u32::to_string).collect();
    // Beside an evening's standings, a seat's number would read as a place in them.
    let seat = if table.evening.is_none() { numbered(lang, Participant::Seat(own.seat)) } else { String::new() };
    match numbers.len() {
        0 => occasion::joined([&seat, &named(lang, &table.name, &table.code)]),
        count => t!(lang, "key-cards", count = count, numbers = numbers.join(", ")),
    }
}
