//! Bingo's controls, for the remote and the host's TV.

use games::Participant;
use games::bingo::{Action, Drum, Phase, Public, Verdict};
use games::cards::{Ball, Balls};
use hall::{Command, Pace};
use maud::{Markup, html};
use serde_json::json;

use crate::web::live::Screen;
use crate::web::ui::orders::{self, DRAW_KEYS, Typing, order, order_button};
use crate::web::ui::pace::{SECONDS, pace_name};
use crate::web::ui::{art, faces};
use crate::words::Scene;
use crate::words::balls::column_rule;
use crate::words::bingo::shout;

pub fn buttons(scene: Scene, game: &Public, screen: Screen) -> Markup {
    let lang = scene.lang;
    let button = |class, command: Command, id: &str, keys| {
        order_button(lang, class, &command, &t!(lang, id), orders::unless_paused(scene, keys))
    };
    let play = |action: Action| Command::Play(action.into());
    let (real, paper, is_remote) = (game.drum == Drum::Real, game.on_paper > 0, screen == Screen::Remote);
    let is_drawing = game.phase == Phase::Drawing;
    let is_good_card = game.outside.as_ref().is_some_and(|it| matches!(it.verdict, Some(Verdict::Complete { .. })));
    let has_halt_button = if paper { real || !is_remote } else { game.outside.is_some() && !game.called.is_empty() };
    html! {
        // With a real drum, digits are its balls.
        @if paper && (game.phase == Phase::Claims || (is_drawing && is_remote && !real)) { (card_number(scene, is_drawing)) }
        @match game.phase {
            Phase::Drawing if real && !game.drum_is_empty() => {
                (orders::typed_move(&t!(lang, "remote-ball"), &t!(lang, "remote-enter-ball"), if scene.deck().is_some() { Typing::Words } else { Typing::Number }))
            },
            Phase::Drawing => (button("primary next", Command::Advance, advance_label(game), DRAW_KEYS)),
            Phase::Claims if is_good_card => {
                button.button data-order=(order(&play(Action::Confirm))) data-key="c" data-confirm=(t!(lang, "outside-drop-question")) {
                    (t!(lang, if game.claimants.is_empty() { "remote-go-on" } else { "remote-confirm" })) (orders::key_hint(lang, "c"))
                }
            },
            Phase::Claims if game.claimants.is_empty() && (paper || game.outside.is_some()) => {
                (button(if paper { "" } else { "primary" }, play(Action::Confirm), "remote-go-on", "c"))
            },
            Phase::Claims => (button("primary", play(Action::Confirm), "remote-confirm", "c")),
            Phase::StageWon => (button("primary next", Command::Advance, "remote-next-stage", DRAW_KEYS)),
            Phase::Over => {},
        }
        // On the TV, a printed card takes the place of the panel in which the others are read.
        @if screen == Screen::HostTv && game.phase == Phase::Claims && game.outside.is_some() && game.check.is_some() {
            (button("", play(Action::Read(Balls::default())), "outside-instead", "a"))
        }
        @if game.is_hiding() && game.needs_claims { (button("yes", play(Action::Reveal), "deck-reveal", "v ArrowDown")) }
        @if game.stage_winners().is_none() {
            @if !game.called.is_empty() {
                (button("", Command::Repeat, "remote-repeat", "r"))
            } @else if real {
                // It keeps the place, so that the first ball does not move the keypad.
                button.button disabled { (t!(lang, "remote-repeat")) (orders::key_hint(lang, "r")) }
            }
        }
        @if is_drawing && has_halt_button {
            (order_button(lang, "no", &play(Action::Halt), &shout(scene, "bingo-shout-it"), "b"))
        }
        @if is_drawing && is_remote && !real {
            @match scene.table.pace {
                Pace::Manual => (button("", Command::Pace(Pace::USUAL), "pace-to-automatic", "")),
                Pace::Seconds(_) => (button("", Command::Pace(Pace::Manual), "pace-to-manual", "")),
            }
        }
        @if let Some(&ball) = game.called.last().filter(|_| real && screen == Screen::HostTv) {
            button.button data-order=(order(&play(Action::TakeBack(ball)))) data-key="Delete" data-confirm=(take_back_question(scene, game, ball)) {
                (t!(lang, "remote-take-back")) (orders::key_hint(lang, "Delete"))
            }
            (corrections(scene))
        }
    }
}

/// When cards mark themselves, the button that draws shows a clue's answer first.
pub fn advance_label(game: &Public) -> &'static str {
    if game.is_hiding() && !game.needs_claims { "deck-reveal" } else { "bingo-next-ball" }
}

/// While the draw goes on its button is "¡Bingo!", which with no number only stops the draw.
fn card_number(scene: Scene, is_drawing: bool) -> Markup {
    let lang = scene.lang;
    let (check, halt) = (order(&Command::Check("?text".into())), order(&Command::Play(Action::Halt.into())));
    html! {
        form.typed.serial data-order=(check) data-fresh="serial" {
            label {
                span.unseen[is_drawing] { (t!(lang, "remote-serial")) }
                input name="text" data-typed data-focus[!is_drawing] inputmode="numeric" autocomplete="off" maxlength="40"
                    placeholder=(if is_drawing { t!(lang, "remote-card-number") } else { "123".to_owned() });
            }
            @if is_drawing {
                button.button.no data-order=(check) data-order-if-empty=(halt) data-key="b" { (shout(scene, "bingo-shout-it")) }
            } @else {
                button.button.small { (t!(lang, "remote-check")) }
            }
        }
    }
}

/// Whom the host is about to confirm. The caption stops naming them once a printed card is being checked.
pub fn true_claims(scene: Scene, game: &Public) -> Markup {
    let names: Vec<String> = game.claimants.iter().map(|&holder| scene.participant(holder)).collect();
    html! {
        p.claims { @if game.check.is_some() && !names.is_empty() { (t!(scene.lang, "remote-claims", names = scene.lang.list(&names))) } }
    }
}

/// A real drum's keypad.
pub fn extras(scene: Scene, game: &Public) -> Markup {
    let lang = scene.lang;
    html! {
        (voiding(scene, game))
        @if game.drum == Drum::Real {
            .keypad.of-faces[scene.deck().is_some()] data-arrows {
                @for ball in game.format.drum() {
                    @let out = game.called.contains(&ball);
                    @let action = if out { Action::TakeBack(ball) } else { Action::Enter(ball) };
                    // To take an earlier ball back and enter another would change the order, and perhaps the winner.
                    @let is_earlier = out && game.called.last() != Some(&ball);
                    button.(art::hue(game.format, ball)).out[out] disabled[game.is_left_out(ball)] aria-pressed=(out) data-corrects=[is_earlier.then_some(ball)]
                        data-order=[(!is_earlier).then(|| order(&Command::Play(action.into())))]
                        data-confirm=[(out && !is_earlier).then(|| take_back_question(scene, game, ball))] {
                        @match scene.deck() { Some(deck) => (faces::face(lang, deck, ball)), None => (ball) }
                    }
                }
            }
            small { (t!(lang, "remote-keypad-detail")) }
            (corrections(scene))
        }
    }
}

/// The pace, and the rule that the dealt cards obey.
pub fn options(scene: Scene, game: &Public) -> Markup {
    let lang = scene.lang;
    html! {
        @if game.drum == Drum::Virtual {
            .paces role="group" aria-label=(t!(lang, "bingo-pace")) {
                @for pace in [Pace::Manual].into_iter().chain(SECONDS.map(Pace::Seconds)) {
                    button.toggle aria-pressed=(pace == scene.table.pace) data-order=(order(&Command::Pace(pace))) {
                        (pace_name(lang, pace))
                    }
                }
            }
        }
        @if game.dealt + game.on_paper > 0 {
            small {
                (t!(lang, "remote-cards", dealt = game.dealt, paper = game.on_paper))
                @if let Some(rule) = game.rule.filter(|_| game.dealt > 1) { " " (column_rule(lang, rule)) }
            }
        }
    }
}

/// The buttons that void a win. Their box stays while there are none, so that what is typed below it stays.
pub fn voiding(scene: Scene, game: &Public) -> Markup {
    html! {
        .voiding.spoiler {
            @for &winner in game.stage_winners().iter().flat_map(|winners| &winners.holders) {
                @let name = scene.participant(winner);
                @let question = if matches!(winner, Participant::Seat(_)) { "remote-void-question" } else { "remote-void-card-question" };
                button.button.small.quiet data-order=(order(&Command::Play(Action::Void(winner).into())))
                    data-confirm=(t!(scene.lang, question, name = &name)) { (t!(scene.lang, "remote-void", name = &name)) }
            }
        }
    }
}

/// For a real drum's ball that is not the last.
fn corrections(scene: Scene) -> Markup {
    let lang = scene.lang;
    let choices = [
        ("primary", "remote-replace", json!({ "replace": { "ball": "?entered", "with": "?real" } })),
        ("", "remote-insert", json!({ "insert": { "ball": "?real", "before": "?entered" } })),
        ("", "remote-never-came", json!({ "take_back": "?entered" })),
    ];
    html! {
        details #corrections.person data-fresh="corrections" data-closes {
            summary data-key="e" { (t!(lang, "remote-correct")) }
            form {
                @for name in ["entered", "real"] {
                    label.field { span { (t!(lang, format!("remote-correct-{name}"))) } @match scene.deck() {
                            Some(deck) => select name=(name) {
                                @for ball in (1..=u8::MAX).map(Ball).take(deck.faces.len()) { option value=(ball) { (scene.labels().short(ball)) } }
                            },
                            None => input type="number" name=(name) data-most=(u8::MAX);,
                        } }
                }
                @for (class, label, action) in choices {
                    button.button.small.(class) data-order=(json!({ "play": { "bingo": action } })) { (t!(lang, label)) }
                }
            }
        }
    }
}

fn take_back_question(scene: Scene, game: &Public, ball: Ball) -> String {
    t!(scene.lang, "remote-take-back-question", ball = scene.labels().name(game.format, ball))
}
