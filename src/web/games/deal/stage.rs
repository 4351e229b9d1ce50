//! The cases between their two lists of amounts, and the banker's offer.

use std::ops::Range;

use games::deal::{Action, Case, Deal, Phase, Public};
use hall::{Command, QUICK_DEAL, Votes};
use maud::{Markup, html};

use super::{MENU, offers};
use crate::web::live::{OnStage, Screen, Sound, ballot, watch_the_tv};
use crate::web::ui::{art, orders, widgets};
use crate::words;
use crate::words::{Lang, Scene};

impl OnStage for Deal {
    const QUESTION: &str = "audience-deal";
    const ANSWERS: [&str; 2] = ["deal-yes", "deal-no"];

    fn picture() -> Markup {
        art::three_cases()
    }

    fn sound(game: &Public) -> Sound {
        let name = match (game.phase, game.opened.last()) {
            (Phase::Ringing, _) => "ring",
            (Phase::Offer { .. }, _) => "offer",
            (Phase::Sold, _) => "win",
            (Phase::Ended, _) if game.offers.iter().all(|offer| !offer.what_if) => "win",
            (Phase::Opening { left }, Some((_, prize))) if game.board.rounds.get(game.offers.len()) != Some(&left) => {
                if is_high(game, prize.rank) {
                    "bad"
                } else {
                    "good"
                }
            }
            _ => "flip",
        };
        Sound { name, beat: game.opened.len() }
    }

    fn is_result(game: &Public) -> bool {
        is_finished(game)
    }

    fn board(scene: Scene, game: &Public, screen: Screen) -> Markup {
        let (lang, count) = (scene.lang, game.board.amounts.len());
        html! {
            .deal.choosing[is_choosing(game)].finished[is_finished(game)] {
                h1.unseen { (t!(lang, "game-deal")) }
                .cases.many[count > 27].few[count <= 12] data-arrows { @for case in game.board.cases() { (case_button(scene, game, case, screen)) } }
                .event.(phase_class(game.phase)) {
                    (event(scene, game))
                    .controls data-arrows { @if screen.plays() { (controls(scene, game, screen)) } }
                }
                (ladder(scene, game, 0..count / 2, "low"))
                (ladder(scene, game, count / 2..count, "high"))
                @if is_finished(game) { (recap(scene, game)) }
                (contestant(scene, game, screen))
            }
        }
    }

    fn for_crowd(scene: Scene, game: &Public) -> Markup {
        if !matches!(game.phase, Phase::Offer { .. }) {
            return watch_the_tv(scene);
        }
        html! { .event.offer { (event(scene, game)) p.dim { (t!(scene.lang, "audience-vote")) } (ballot::<Self>(scene)) } }
    }

    /// On the TV, the board has its own.
    fn host_controls(scene: Scene, game: &Public, screen: Screen) -> Markup {
        html! { @if screen == Screen::Remote { (controls(scene, game, screen)) } }
    }

    fn has_more_to_show(game: &Public) -> bool {
        game.phase != Phase::Ended
    }
}

/// The one thing to look at: the offer, the telephone, or what to do next.
fn event(scene: Scene, game: &Public) -> Markup {
    let caption = scene.caption();
    html! {
        @match game.phase {
            Phase::Offer { amount } => .caption data-say data-fresh={ "offer" (game.offers.len()) } {
                h2 { small { (words::deal::offer_label(scene, game)) } " " b { (scene.money(amount)) } }
                @for detail in &caption.details { " " p { (detail) } }
            },
            Phase::Ringing => .call { (telephone()) (widgets::caption(&caption)) span.fuse {} },
            _ => (widgets::caption(&caption)),
        }
    }
}

fn controls(scene: Scene, game: &Public, screen: Screen) -> Markup {
    let (lang, choosing, finished) = (scene.lang, is_choosing(game), is_finished(game));
    let is_person = !scene.table.is_computer(game.contestant);
    html! {
        @for (action, label) in words::deal::choices(scene, game).into_iter().filter(|_| is_person) {
            @let initial: String = label.chars().take(1).flat_map(char::to_lowercase).collect();
            @let (class, keys) = match action {
                Action::Deal | Action::Keep => ("yes", initial.as_str()),
                Action::NoDeal | Action::Swap => ("no", initial.as_str()),
                _ => ("", orders::unless_paused(scene, "Space")),
            };
            (orders::order_button(lang, class, &Command::Play(action.into()), &label, keys))
        }
        @if choosing && is_person && screen.runs_table() { (orders::typed_move(&t!(lang, "deal-type-case"), &t!(lang, "deal-choose"), orders::Typing::Number)) }
        @if screen == Screen::Shared && (finished || (game.outcome.is_some() && game.phase != Phase::Ringing)) {
            @if finished { (orders::again_button(scene, "primary", "o")) }
            a.button href=(if scene.table.code == QUICK_DEAL { "/deal" } else { MENU }) data-key=[finished.then_some("Enter")] data-fresh="menu" { (t!(lang, "go-to-menu")) }
        }
        @if finished && matches!(screen, Screen::Shared | Screen::Player) { (widgets::review_link(scene)) }
    }
}

/// The contestant's case and the offers so far, with the adviser and the audience's vote.
fn contestant(scene: Scene, game: &Public, screen: Screen) -> Markup {
    let lang = scene.lang;
    html! {
        .contestant {
            @if let Some(own) = game.own {
                @let held = game.prize(own).map(|prize| scene.money(prize.amount));
                span.case.own.open[held.is_some()] data-fresh=(own) { (art::case_sides(&own.to_string(), held.unwrap_or_default())) }
                .offers {
                    strong { (t!(lang, "deal-case-of", name = scene.name(game.contestant))) }
                    ol aria-label=(t!(lang, "deal-offers-so-far")) {
                        li.label aria-hidden="true" { @if game.offers.is_empty() { (t!(lang, "deal-no-offers")) } @else { (t!(lang, "deal-offers-so-far")) ":" } }
                        @for offer in &game.offers { li.what-if[offer.what_if] { (scene.money(offer.amount)) } }
                    }
                }
            }
            @if screen.plays() && game.own.is_some() && game.outcome.is_none() {
                // The query changes with the position, which tells the script to ask again.
                @let advice = format!("/table/{}/advice?at={}.{}", scene.table.code, scene.round.status.step, game.opened.len());
                button.button.small data-adviser=(advice) data-key="a" { (t!(lang, "deal-adviser")) (orders::key_hint(lang, "a")) }
            }
            @if let Some(votes) = scene.round.votes { (vote_bar(lang, votes)) }
        }
    }
}

/// The cases that were kept to the end, opened large, beside the chart of the offers.
fn recap(scene: Scene, game: &Public) -> Markup {
    let other = game.opened.last().filter(|_| game.phase == Phase::Ended).map(|&(case, _)| case);
    html! {
        .recap {
            // The caption says the same in words.
            .unveiled.both[other.is_some()] aria-hidden="true" {
                @for case in game.own.into_iter().chain(other) {
                    @let held = game.prize(case).map(|prize| scene.money(prize.amount));
                    span.case.open.own[game.own == Some(case)] { (art::case_sides(&case.to_string(), held.unwrap_or_default())) }
                }
            }
            (offers::chart(scene.lang, scene.round.presentation.currency(), game))
        }
    }
}

/// The button says only its number, so that it is the same button when picking turns to opening.
fn case_button(scene: Scene, game: &Public, case: Case, screen: Screen) -> Markup {
    let (lang, own, prize) = (scene.lang, game.own == Some(case), game.prize(case));
    let label = match prize {
        Some(prize) => t!(lang, "deal-case-held", case = case.0, amount = words::deal::prize(scene, prize)),
        None if own && scene.table.is_computer(game.contestant) => {
            t!(lang, "deal-case-of", name = scene.name(game.contestant))
        }
        None if own => t!(lang, "deal-own-case", case = case.0),
        None => t!(lang, "deal-case", case = case.0),
    };
    let latest = game.opened.last().is_some_and(|&(last, _)| last == case);
    // Without its sign, a small amount would pass for a case's number.
    let inside = html! { @if let Some(prize) = prize { i { (scene.round.presentation.currency()) } (lang.figure(prize.amount)) } };
    html! {
        button.case.own[own].open[prize.is_some()].latest[latest].high[prize.is_some_and(|prize| is_high(game, prize.rank))]
            disabled[!screen.plays()] aria-label=(label) data-order=(orders::order(&Command::Typed(case.to_string()))) {
            (art::case_sides(&case.to_string(), inside))
        }
    }
}

fn ladder(scene: Scene, game: &Public, ranks: Range<usize>, class: &str) -> Markup {
    html! {
        ol.ladder.(class).six[ranks.len() == 6] aria-label=(t!(scene.lang, "deal-amounts")) {
            @for rank in ranks {
                @let name = scene.round.presentation.prize(rank);
                li.gone[!game.in_play(rank)].named[name.is_some()] {
                    @if let Some(name) = name { small.long[name.chars().count() > 18].longest[name.chars().count() > 48] { (name) } " " }
                    span { (scene.money(game.board.amounts[rank])) }
                    @if !game.in_play(rank) { span.unseen { ", " (t!(scene.lang, "deal-amount-gone")) } }
                }
            }
        }
    }
}

fn vote_bar(lang: Lang, Votes { deal, no_deal }: Votes) -> Markup {
    let total = deal + no_deal;
    let share = (deal * 100 + total / 2).checked_div(total);
    html! {
        .votes.silent[share.is_none()] {
            @match share {
                Some(share) => {
                    span { (t!(lang, "deal-yes")) " " (t!(lang, "percent", figure = share)) }
                    span { (t!(lang, "deal-no")) " " (t!(lang, "percent", figure = 100 - share)) }
                },
                None => span { (t!(lang, "deal-vote-now")) },
            }
            svg aria-hidden="true" { rect.no width="100%" height="100%" {} rect.yes width={ (share.unwrap_or(0)) "%" } height="100%" {} }
        }
    }
}

fn is_choosing(game: &Public) -> bool {
    matches!(game.phase, Phase::Picking | Phase::Opening { .. })
}

fn is_finished(game: &Public) -> bool {
    matches!(game.phase, Phase::Sold | Phase::Ended)
}

fn is_high(game: &Public, rank: usize) -> bool {
    rank >= game.board.amounts.len() / 2
}

fn phase_class(phase: Phase) -> &'static str {
    match phase {
        Phase::Picking | Phase::Opening { .. } => "prompt",
        Phase::Ringing => "ringing",
        Phase::Offer { .. } => "offer",
        Phase::Swapping => "swapping",
        Phase::Sold | Phase::Ended => "result",
    }
}

fn telephone() -> Markup {
    html! {
        svg.telephone viewBox="0 0 100 80" aria-hidden="true" {
            path.body d="M36 32h28l18 34q3 10-7 10H25q-10 0-7-10z" {}
            circle.dial cx="50" cy="55" r="11" {}
            path.handset d="M8 30Q8 8 50 8t42 22q0 5-5 5H73q-4 0-4-5v-5q-19-5-38 0v5q0 5-4 5H13q-5 0-5-5z" {}
        }
    }
}
