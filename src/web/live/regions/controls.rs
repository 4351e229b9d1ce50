//! What whoever runs a table can do now. The remote shows these, the host's TV keeps them behind their keys, and a
//! player's phone that is also a remote has only the next step.

use games::{Awaiting, Kind, with_game};
use hall::{CALLER, Cast, Command, Plan, RoundView, TableView};
use maud::{Markup, html};
use serde_json::json;

use crate::web::live::{OnStage, Screen};
use crate::web::paths::path;
use crate::web::ui::art;
use crate::web::ui::orders::{self, order, order_button};
use crate::words::{Lang, Scene};

/// Out of sight until the mouse comes near or a digit is typed.
pub fn behind_keys(lang: Lang, table: &TableView) -> Markup {
    let awaits_host = |round: &RoundView| round.status.settled || round.status.awaiting == Awaiting::Host;
    // A teacher or a family has no remote, and has not learnt the keys.
    let is_by_hand = |round: &RoundView| {
        round.presentation.deck.is_some() && round.wait_ms.is_none() && round.game.kind().is_paced()
    };
    let is_waiting =
        table.round.as_ref().is_none_or(|round| is_by_hand(round) || (table.evening.is_some() && awaits_host(round)));
    html! {
        .keys.controls.shown[is_waiting] {
            @match Scene::of(lang, table) {
                None => (between_rounds(lang, table, Screen::HostTv)),
                Some(scene) => (in_round(scene, Screen::HostTv)),
            }
        }
    }
}

/// For the host on the sofa, above their own game.
pub fn beside_seat(lang: Lang, table: &TableView) -> Markup {
    html! {
        nav.sofa aria-label=(t!(lang, "remote-title")) {
            a.chip href=(path(&table.code, "remote")) aria-label=(t!(lang, "remote-title")) { (art::icon(art::SLIDERS)) }
            @if let Some((command, label)) = next_step(lang, table) { (order_button(lang, "small primary", &command, &t!(lang, label), "")) }
        }
    }
}

fn next_step(lang: Lang, table: &TableView) -> Option<(Command, &'static str)> {
    let Some(scene) = Scene::of(lang, table) else {
        let start = Command::Start { cast: usual_cast(table), phrase: String::new(), part: Some(table.coming?.part) };
        return Some((start, "remote-start"));
    };
    match with_game!(&scene.round.game, |G, Public(game)| G::advance_label(scene, game)) {
        _ if scene.round.game.kind() == Kind::QUALIFIER && scene.round.status.settled => {
            Some((Command::start(Cast::Everyone), "remote-start"))
        }
        _ if scene.round.status.settled => Some((Command::Leave, "continue")),
        _ if table.paused => Some((Command::Resume, "resume")),
        Some(label) => Some((Command::Advance, label)),
        None => scene.kind().is_paced().then_some((Command::Pause, "pause")),
    }
}

/// Whether the next round has no room for everyone.
pub fn must_choose(table: &TableView) -> bool {
    table.next.as_ref().and_then(|plan| plan.options.most_players()).is_some_and(|most| table.sides > most)
}

fn usual_cast(table: &TableView) -> Cast {
    match (must_choose(table), &table.evening) {
        (false, _) => Cast::Everyone,
        (true, Some(_)) => Cast::Trailing,
        (true, None) => Cast::Lot,
    }
}

/// The tick boxes in the list of people name this form as theirs, so that `?seats` is those who are ticked.
pub fn between_rounds(lang: Lang, table: &TableView, screen: Screen) -> Markup {
    let Some(Plan { options, .. }) = &table.next else { return after_the_last(lang, table, screen) };
    let button = |class: &str, cast: serde_json::Value, label: &str, keys: &str| {
        let order =
            json!({ "start": { "cast": cast, "phrase": "?phrase", "part": table.coming.map(|coming| coming.part) } });
        html! { button.button.(class) data-order=(order) data-key=[(!keys.is_empty()).then_some(keys)] { (t!(lang, label)) (orders::key_hint(lang, keys)) } }
    };
    let cast = usual_cast(table);
    html! {
        form #cast.controls {
            (button("primary", json!(cast), if cast == Cast::Lot { "remote-start-lot" } else { "remote-start" }, "Space"))
            @if cast == Cast::Lot && options.qualifier().is_some() && table.phones > 0 {
                (button("", json!("knockout"), "remote-start-knockout", "k"))
            }
            @if screen == Screen::Remote && options.kind().takes_turns() && table.sides > 1 {
                (button("", json!({ "chosen": "?seats" }), "remote-start-chosen", ""))
            }
        }
    }
}

fn after_the_last(lang: Lang, table: &TableView, screen: Screen) -> Markup {
    let link = |class: &str, page: &str, label: &str| html! { a.button.(class) href=(path(&table.code, page)) { (t!(lang, label)) } };
    html! {
        @if table.evening.is_some() {
            .controls {
                button.button.primary data-order=(order(&Command::Again)) data-key="o" data-confirm=(t!(lang, "evening-again-question")) {
                    (t!(lang, "play-again")) (orders::key_hint(lang, "o"))
                }
                (link("", "plan", "remote-more-rounds"))
                (link("", "report", "report-title"))
            }
        } @else if screen == Screen::Remote {
            .controls { (link("primary", "report", "remote-see-report")) (link("", "plan", "remote-more-rounds")) }
        }
    }
}

pub fn in_round(scene: Scene, screen: Screen) -> Markup {
    let (lang, table, game) = (scene.lang, scene.table, &scene.round.game);
    let button = |class, command: Command, id: &str, keys| order_button(lang, class, &command, &t!(lang, id), keys);
    // Balls that come by hand, or from a real drum, leave nothing to pause.
    let can_pause = scene.kind().takes_turns() || scene.kind() == Kind::QUALIFIER || scene.round.wait_ms.is_some();
    html! {
        (with_game!(game, |G, Public(game)| G::host_controls(scene, game, screen)))
        @if scene.round.status.settled && table.code == CALLER {
            (orders::again_button(scene, "primary", "Space o"))
        } @else if scene.round.status.settled {
            @let (has_more, label) = with_game!(game, |G, Public(game)| (G::has_more_to_show(game), G::LEAVE_LABEL));
            @let label = label.unwrap_or(match (&table.next, &table.evening) {
                (Some(_), _) => "continue",
                (None, Some(_)) => "evening-to-podium",
                (None, None) => "remote-finish",
            });
            @if has_more { (button("", Command::Leave, label, "Enter")) } @else { (button("primary", Command::Leave, label, "Space Enter")) }
            @if with_game!(scene.kind(), |G| G::COMES_AGAIN) { (orders::again_button(scene, "", "o")) }
        } @else if !table.paused && can_pause {
            (button("", Command::Pause, "pause", "p"))
        }
    }
}
