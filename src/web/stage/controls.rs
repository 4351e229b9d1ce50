//! What whoever runs a table can do now. The remote shows these; the host's TV keeps them behind their keys.

use games::bingo::{self, Drum};
use games::{Kind, Public, deal, knockout, memory};
use hall::{Command, Pace, TableView};
use maud::{Markup, html};
use serde_json::json;

use super::bingo::parts;
use super::lobby;
use super::screen::Screen;
use crate::captions::Scene;
use crate::captions::bingo::ball_name;
use crate::lang::Lang;
use crate::web::art;
use crate::web::pace::{SECONDS, pace_name};
use crate::web::places::path;
use crate::web::widgets::{self, order, order_button};

/// The remote's public region: what is happening, and the controls.
pub fn remote(lang: Lang, table: &TableView) -> Markup {
    html! {
        section.panel.running {
            @match Scene::of(lang, table) {
                None => {
                    .caption data-say {
                        p.dim { (lobby::coming_label(lang, table)) } " "
                        @if let Some(plan) = &table.next { h2 { (lobby::summary(lang, plan)) } }
                        @if table.bingo_is_next() {
                            " " p.in-play { a href=(path(&table.code, "plan#paper")) { (t!(lang, "plan-paper-set", count = table.paper_in_play())) } }
                        }
                    }
                    (start(lang, table, Screen::Remote))
                    @if table.next.is_some() {
                        a.button.small href=(path(&table.code, &format!("plan/{}", table.played))) { (t!(lang, "remote-change-round")) }
                        (widgets::fingerprint(lang, table.next_fingerprint))
                    } @else {
                        a.button.primary href=(path(&table.code, "report")) { (t!(lang, "remote-see-report")) }
                        a.button.small href=(path(&table.code, "plan")) { (t!(lang, "remote-more-rounds")) }
                    }
                },
                Some(scene) => {
                    @match &scene.round.game {
                        Public::Bingo(game) => {
                            .calling { (parts::last_ball(game)) (parts::call(scene, game)) (parts::goal(scene, game)) }
                            (true_claims(scene, game))
                        },
                        _ => (widgets::caption(&scene.caption())),
                    }
                    .controls data-arrows { (in_round(scene, Screen::Remote)) }
                    @if let Public::Bingo(game) = &scene.round.game { (bingo_extras(scene, game)) }
                    @if !scene.round.status.settled {
                        button.button.small.quiet data-order=(order(&Command::Leave)) data-confirm=(t!(lang, "remote-abandon-question")) {
                            (t!(lang, "remote-abandon"))
                        }
                    }
                },
            }
        }
    }
}

/// Out of sight until the mouse comes near or a digit is typed.
pub fn behind_keys(lang: Lang, table: &TableView) -> Markup {
    html! {
        .keys.controls.shown[table.round.is_none()] {
            @match Scene::of(lang, table) {
                None => (start(lang, table, Screen::HostTv)),
                Some(scene) => (in_round(scene, Screen::HostTv)),
            }
        }
    }
}

/// The people list's tick boxes belong to this form too.
fn start(lang: Lang, table: &TableView, screen: Screen) -> Markup {
    let Some(game) = table.next.as_ref().map(|plan| plan.options.kind()) else { return html! {} };
    let must_choose = match game {
        Kind::Deal => table.seated > 1,
        Kind::Memory => table.seated > memory::MAX_PLAYERS,
        Kind::Bingo | Kind::Knockout => false,
    };
    let button = |class: &str, cast: serde_json::Value, label: &str, keys: &str| {
        let order = json!({ "start": { "cast": cast, "phrase": "?phrase" } });
        html! { button.button.(class) data-order=(order) data-key=[(!keys.is_empty()).then_some(keys)] { (t!(lang, label)) (widgets::key_hint(lang, keys)) } }
    };
    html! {
        form #cast.controls {
            @if must_choose {
                (button("primary", json!("lot"), "remote-start-lot", "Space"))
            } @else {
                (button("primary", json!("everyone"), "remote-start", "Space"))
            }
            @if must_choose && game == Kind::Deal { (button("", json!("knockout"), "remote-start-knockout", "k")) }
            @if screen == Screen::Remote {
                @if game != Kind::Bingo && table.seated > 1 { (button("", json!({ "chosen": "?seats" }), "remote-start-chosen", "")) }
                (widgets::phrase_field(lang))
            }
        }
    }
}

fn in_round(scene: Scene, screen: Screen) -> Markup {
    let (lang, table) = (scene.lang, scene.table);
    let button = |class, command: Command, id: &str, keys| order_button(lang, class, &command, &t!(lang, id), keys);
    let on_remote = screen == Screen::Remote;
    html! {
        @match &scene.round.game {
            Public::Knockout(game) => @match game.phase {
                knockout::Phase::Revealed { winner: Some(_), .. } => {
                    (button("primary", Command::Start { cast: hall::Cast::Everyone, phrase: String::new() }, "remote-start", "Space"))
                },
                knockout::Phase::PlayOff { .. } => @if on_remote {
                    (button("", Command::Play(knockout::Action::Guess(knockout::Side::Left).into()), "remote-case-a", "a"))
                    (button("", Command::Play(knockout::Action::Guess(knockout::Side::Right).into()), "remote-case-b", "b"))
                },
                knockout::Phase::Guessing => (button("primary", Command::Advance, "remote-open-cases", "Space")),
                knockout::Phase::Revealed { .. } => (button("primary", Command::Advance, "continue", "Space")),
            },
            Public::Bingo(game) => (bingo_controls(scene, game, screen)),
            // On the TV, these two boards have their own.
            Public::Memory(game) => @if on_remote { (super::memory::controls(scene, game, screen)) },
            Public::Deal(game) => @if on_remote { (super::deal::controls(scene, game, screen)) },
        }
        @if scene.round.status.settled {
            @let what_if = matches!(&scene.round.game, Public::Deal(game) if game.phase != deal::Phase::Ended);
            @let leads = scene.kind() != Kind::Knockout && !what_if;
            @let label = match scene.kind() {
                Kind::Knockout => "remote-other-contestant",
                _ if table.next.is_none() => "remote-finish",
                _ => "remote-next-round",
            };
            (button(if leads { "primary" } else { "" }, Command::Leave, label, if leads { "Space Enter" } else { "Enter" }))
        } @else if !table.paused && (scene.kind() != Kind::Bingo || scene.round.wait_ms.is_some()) {
            (button("", Command::Pause, "pause", "p"))
        }
    }
}

fn bingo_controls(scene: Scene, game: &bingo::Public, screen: Screen) -> Markup {
    use bingo::{Action, Phase};
    let lang = scene.lang;
    let button = |class, command: Command, id: &str, keys| order_button(lang, class, &command, &t!(lang, id), keys);
    let play = |action: Action| Command::Play(action.into());
    let (real, paper) = (game.drum == Drum::Real, game.on_paper > 0);
    html! {
        @match game.phase {
            Phase::Drawing if real && game.called.len() < game.format.balls().into() => {
                (widgets::typed_move(&t!(lang, "remote-ball"), &t!(lang, "remote-enter-ball"), None))
            },
            Phase::Drawing => (button("primary", Command::Advance, "bingo-next-ball", "Space")),
            Phase::Claims if paper => {
                form.typed.serial data-order=(order(&Command::Check("?text".into()))) data-fresh="serial" {
                    label { span { (t!(lang, "remote-serial")) } input name="text" data-typed data-focus inputmode="numeric" autocomplete="off" maxlength="40" placeholder="1-000123-45"; }
                    button.button.small { (t!(lang, "remote-check")) }
                }
                @if game.claimants.is_empty() {
                    (button("", play(Action::Confirm), "remote-go-on", "c"))
                } @else {
                    (button("primary", play(Action::Confirm), "remote-confirm", "c"))
                }
            },
            Phase::Claims => (button("primary", play(Action::Confirm), "remote-confirm", "c")),
            Phase::StageWon => (button("primary", Command::Advance, "remote-next-stage", "Space")),
            Phase::Over => {},
        }
        @if paper && game.phase == Phase::Drawing { (button("no", play(Action::Halt), "bingo-claimed", "b")) }
        @if game.phase == Phase::Drawing && !game.called.is_empty() { (button("", Command::Repeat, "remote-repeat", "r")) }
        @if let Some(&ball) = game.called.last().filter(|_| real && screen == Screen::HostTv) {
            button.button data-order=(order(&play(Action::TakeBack(ball)))) data-key="Delete" data-confirm=(take_back_question(lang, game, ball)) {
                (t!(lang, "remote-take-back")) (widgets::key_hint(lang, "Delete"))
            }
        }
    }
}

/// The caption names them only until a printed card is checked, and the host is about to confirm them.
fn true_claims(scene: Scene, game: &bingo::Public) -> Markup {
    let names: Vec<String> = game.claimants.iter().map(|&holder| scene.holder(holder)).collect();
    html! {
        p.claims { @if game.check.is_some() && !names.is_empty() { (t!(scene.lang, "remote-claims", names = scene.lang.list(&names))) } }
    }
}

/// The pace or the real drum's keypad, and the rule that the dealt cards obey.
fn bingo_extras(scene: Scene, game: &bingo::Public) -> Markup {
    let lang = scene.lang;
    html! {
        @if game.drum == Drum::Real {
            .keypad data-arrows {
                @for ball in game.format.drum() {
                    @let out = game.called.contains(&ball);
                    @let action = if out { bingo::Action::TakeBack(ball) } else { bingo::Action::Enter(ball) };
                    button.(art::hue(game.format, ball)).out[out] aria-pressed=(out) data-order=(order(&Command::Play(action.into())))
                        data-confirm=[out.then(|| take_back_question(lang, game, ball))] { (ball) }
                }
            }
            small { (t!(lang, "remote-keypad-detail")) }
        } @else if game.phase != bingo::Phase::Over {
            .paces role="group" aria-label=(t!(lang, "bingo-pace")) {
                @for pace in [Pace::Manual].into_iter().chain(SECONDS.map(Pace::Seconds)) {
                    button.toggle aria-pressed=(pace == scene.table.pace) data-order=(order(&Command::Pace(pace))) {
                        (pace_name(lang, pace))
                    }
                }
            }
        }
        small {
            (t!(lang, "remote-cards", dealt = game.dealt, paper = game.on_paper))
            @if let Some(rule) = game.rule.filter(|_| game.dealt > 1) { " " (crate::captions::bingo::column_rule(lang, rule)) }
        }
    }
}

fn take_back_question(lang: Lang, game: &bingo::Public, ball: bingo::Ball) -> String {
    t!(lang, "remote-take-back-question", ball = ball_name(game.format, ball))
}
