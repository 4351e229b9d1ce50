//! A finished round's draw, ball by ball. `replay.js` shows whatever has a `data-place` once the draw has got that far.

use games::Participant;
use games::bingo::{Bingo, Public};
use hall::PastRound;
use maud::{Markup, html};

use crate::web::games::InReview;
use crate::web::ui::{art, faces};
use crate::words::Lang;
use crate::words::bingo::pattern_name;

impl InReview for Bingo {
    fn review(lang: Lang, round: &PastRound, game: &Public, name: &dyn Fn(Participant) -> String) -> Markup {
        let deck = round.presentation.deck.as_deref();
        let lang = lang.for_deck(deck.is_some());
        let (format, count) = (game.format, game.called.len());
        let place = |ball| game.called.iter().position(|&called| called == ball).map(|index| index + 1);
        html! {
            @if count > 0 {
                section.panel.replay {
                    h2 { (t!(lang, "replay-title")) }
                    .controls {
                        .last-ball aria-hidden="true" hidden[deck.is_some()] {
                            @for (place, &ball) in (1..).zip(&game.called) { span.out.latest[place == count] data-place=(place) { (art::ball(format, ball)) } }
                        }
                        button.button.primary type="button" aria-pressed="false" { (t!(lang, "replay-play")) }
                        label {
                            output data-words=(t!(lang, "replay-progress", called = "%1", balls = count)) { (t!(lang, "replay-progress", called = count, balls = count)) }
                            input type="range" min="1" max=(count) value=(count) aria-label=(t!(lang, "bingo-called"));
                        }
                    }
                    @if let Some(deck) = deck {
                        ol.gallery.small {
                            @for (place, &ball) in (1..).zip(&game.called) { li.out.latest[place == count] data-place=(place) { (faces::card(lang, deck, ball, true)) } }
                        }
                    } @else {
                        .ball-board data-balls=(format.balls()) role="img" aria-label=(t!(lang, "bingo-board")) {
                            @for ball in format.drum() {
                                @if let Some(letter) = format.letter(ball).filter(|_| ball.0 % 15 == 1) { b class=(art::hue(format, ball)) { (letter) } }
                                span.(art::hue(format, ball)).out[place(ball).is_some()].latest[place(ball) == Some(count)] data-place=[place(ball)] { (ball) }
                            }
                        }
                    }
                    ol.milestones {
                        @for (&pattern, winners) in game.stages.iter().zip(&game.winners).filter(|(_, winners)| winners.count > 0) {
                            @let names = lang.list_of(winners.holders.iter().copied().map(name), winners.count);
                            li.out data-place=(winners.on_ball) {
                                strong { (pattern_name(lang, pattern)) } " " (t!(lang, "review-stage", count = winners.count, names = names, ball = winners.on_ball))
                            }
                        }
                    }
                }
            }
        }
    }
}
