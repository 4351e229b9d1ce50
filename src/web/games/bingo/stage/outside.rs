//! Checking a card that Kermés did not print, by its numbers.

use games::Participant;
use games::bingo::{Action, Outside, Phase, Public, Verdict};
use games::cards::Ball;
use hall::Command;
use maud::{Markup, html};

use crate::web::live::Screen;
use crate::web::ui::faces;
use crate::web::ui::orders::{key_hint, order};
use crate::words::{Scene, bingo as words};

/// What a press on a number gives: it joins those read from the card, or leaves them.
pub fn toggle(outside: &Outside, ball: Ball) -> Command {
    let is_read = outside.numbers.contains(ball);
    Command::Play(if is_read { Action::Unread(ball.into()) } else { Action::Read(ball.into()) }.into())
}

/// The room sees the numbers and the verdict. Whoever runs the table has the means to give them, too.
pub fn panel(scene: Scene, game: &Public, outside: &Outside, screen: Screen) -> Markup {
    let (lang, count, checks) = (scene.lang, outside.numbers.count(), screen.runs_table());
    let deck = scene.deck();
    let is_bad = matches!(outside.verdict, Some(Verdict::Lacks { .. } | Verdict::Late { .. }));
    let is_good = matches!(outside.verdict, Some(Verdict::Complete { .. }));
    let hint = match screen {
        _ if !game.claimants.is_empty() => "outside-anyone-else",
        Screen::Remote => "outside-how-remote",
        _ => "outside-how",
    };
    let number = |holder: &Participant| if let Participant::Outside(number) = *holder { Some(number) } else { None };
    let added = game.claimants.iter().filter_map(number).max().filter(|_| count == 0);
    let unnamed = added.filter(|&card| scene.table.name(Participant::Outside(card)).is_none());
    let lacks_name = unnamed.is_some();
    let accept = Command::Accept { card: outside.accepted + 1, name: "?name".into() };
    html! {
        section.card-check.active[game.phase == Phase::Claims] data-fresh="check" {
            header {
                h3 { (t!(lang, "outside-title")) }
                @if checks {
                    form.typed.numbers data-order=(order(&Command::Typed("?text".into()))) data-fresh="move" data-each-number[deck.is_none()] {
                        input name="text" data-typed data-words[deck.is_some()] inputmode=[deck.is_none().then_some("numeric")] autocomplete="off" maxlength="100" aria-label=(t!(lang, "outside-number"));
                        button.button.small aria-label=(t!(lang, "people-add")) { "+" }
                    }
                }
            }
            .read.of-faces[deck.is_some()].many[count > 5].most[count > 12] {
                @if count == 0 && checks { p.dim { (t!(lang, hint)) } }
                @for ball in outside.numbers.iter() {
                    @let is_out = game.called.contains(&ball);
                    button.out[is_out] disabled[!checks] data-fresh=(ball) data-order=(order(&toggle(outside, ball)))
                        aria-label=(t!(lang, if is_out { "outside-called" } else { "outside-not-called" }, ball = scene.labels().short(ball))) {
                        @match deck { Some(deck) => (faces::face(lang, deck, ball)), None => (ball) }
                    }
                }
            }
            @if let Some(card) = added.filter(|_| checks).map(Participant::Outside) {
                @let name = scene.participant(card);
                button.button.small.quiet.mistaken data-order=(order(&Command::Play(Action::Void(card).into())))
                    data-confirm=(t!(lang, "outside-remove-question", name = &name)) { (t!(lang, "outside-remove")) }
            }
            p.finding.bad[is_bad] data-say {
                @match words::outside_verdict(scene, game) {
                    Some(verdict) => (verdict),
                    None => @if count > 0 { (t!(lang, "outside-so-far", count = count)) },
                }
            }
            @if checks && game.phase == Phase::Claims {
                form.accept data-fresh={ "accept" (outside.accepted) (lacks_name) } {
                    label.field { input name="name" autocomplete="off" placeholder=(t!(lang, "outside-name")) aria-label=(t!(lang, "outside-name")); }
                    // It comes first, so that Enter names the last winner and does not add another.
                    @if let Some(card) = unnamed {
                        button.button.small.primary data-order=(order(&Command::NameWinner { card, name: "?name".into() })) { (t!(lang, "outside-give-name")) }
                    }
                    button.button.small.primary[is_good].yes[!is_good] disabled[is_bad || game.called.is_empty()] data-order=(order(&accept)) data-key="a" {
                        (t!(lang, if lacks_name { "outside-another" } else { "outside-accept" })) (key_hint(lang, "a"))
                    }
                }
            }
        }
    }
}
