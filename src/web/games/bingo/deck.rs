//! Bingo's screens where the balls are a deck's faces. Nothing here draws a face whose clue is still unanswered.

use games::bingo::{Phase, Public};
use games::cards::Ball;
use hall::{Command, Deck};
use maud::{Markup, html};

use crate::web::ui::{faces, orders, widgets};
use crate::words::Scene;
use crate::words::bingo::progress;

/// The most faces that a board has a place each for, and the most calls that it lists otherwise.
const PLACES: usize = 60;
const LISTED: usize = 40;
const LISTED_WITH_CLUES: usize = 20;

/// The clue that stands for the ball at this place in the order of calling, while its answer is hidden.
fn open_clue<'a>(scene: Scene<'a>, game: &Public, place: usize) -> Option<&'a str> {
    scene.labels().clue(*game.called.get(place).filter(|_| place >= game.revealed)?).map(|clue| &**clue)
}

/// The card in the caller's hand. Before the first, and while its clue is unanswered, it is face down.
pub fn last_card(scene: Scene, game: &Public, small: bool) -> Markup {
    let place = game.called.len().wrapping_sub(1);
    let face = game.called.last().filter(|_| open_clue(scene, game, place).is_none()).zip(scene.deck());
    html! {
        .last-card aria-hidden="true" data-fresh={ (game.called.len()) (face.map_or("?", |_| "")) } {
            @match face {
                Some((&ball, deck)) => (faces::card(scene.lang, deck, ball, small)),
                None => span.deck-card.down { @if !game.called.is_empty() { "?" } },
            }
        }
    }
}

/// The verse or the clue, or else the face's name. Only screen readers are told what the card beside it shows.
pub fn call(scene: Scene, game: &Public, ball: Ball) -> Markup {
    let (Some(deck), labels) = (scene.deck(), scene.labels()) else { return html! {} };
    let verse = deck.face(ball).map(|face| &face.verse[..]).unwrap_or_default();
    html! {
        .caption.sung data-say {
            @match labels.clue(ball) {
                Some(clue) => h2 lang=(deck.clue_language.unwrap_or(deck.language)) {
                    (faces::fitted(clue))
                    @if !game.is_hiding() { span.unseen lang=(deck.language) { " = " (labels.short(ball)) } }
                },
                None if verse.is_empty() => h2 lang=(deck.language) { (faces::fitted(&labels.short(ball))) },
                None => h2.verse lang=(deck.language) {
                    span.fit { span { @for line in verse { span.line { (faces::text(line)) " " } } } }
                    span.unseen { (labels.short(ball)) }
                },
            }
            " " p.progress.amended[game.amendment.is_some()] { (progress(scene, game)) }
        }
    }
}

/// The same in few bytes, for a phone: the picture, and the name or the clue.
pub fn strip(scene: Scene, game: &Public) -> Markup {
    let (Some(deck), labels, Some(&ball)) = (scene.deck(), scene.labels(), game.called.last()) else {
        return html! { (last_card(scene, game, true)) (widgets::caption(&scene.caption())) };
    };
    let clue = open_clue(scene, game, game.called.len() - 1);
    let picture = deck.face(ball).and_then(|face| face.picture.as_ref()).filter(|_| clue.is_none());
    html! {
        @if let Some(picture) = picture { img.last-card.(faces::ground(deck, ball)) src=(faces::address(picture, true)) alt="" data-fresh=(ball); }
        @if game.phase == Phase::Drawing {
            .caption.sung data-say {
                h2 { (faces::fitted(&clue.map_or_else(|| labels.with_clue(game.format, ball, false), str::to_owned))) }
                " " p { (progress(scene, game)) }
            }
        } @else { (widgets::caption(&scene.caption())) }
    }
}

/// The faces that a phone may mark, as a bit each in hexadecimal. Two hundred numbers would not fit its frame.
pub fn shown_as_bits(game: &Public) -> String {
    let mut bytes = vec![0_u8; usize::from(game.format.balls()) / 8 + 1];
    game.shown().iter().for_each(|ball| bytes[usize::from(ball.0 / 8)] |= 1 << (ball.0 % 8));
    hex::encode(bytes)
}

/// Lotería's has a place for each face. Any other lists the latest calls, and shows every face only to check a card by.
pub fn board(scene: Scene, deck: &Deck, game: &Public, on_tap: impl Fn(Ball) -> Option<Command>) -> Markup {
    let has_places = deck.is_numbered() && !deck.has_clues() && deck.faces.len() <= PLACES;
    let is_checking = on_tap(Ball(1)).is_some() && game.phase == Phase::Claims;
    if !has_places && !is_checking {
        return calls(
            scene,
            deck,
            game,
            if deck.has_clues() { LISTED_WITH_CLUES } else { LISTED }.min(deck.faces.len()),
        );
    }
    let is_read = |ball| game.outside.as_ref().is_some_and(|outside| outside.numbers.contains(ball));
    let role = if on_tap(Ball(1)).is_some() { "group" } else { "img" };
    html! {
        .face-board.places[has_places].all[is_checking] data-size=(size(deck.faces.len())) role=(role) aria-label=(t!(scene.lang, "bingo-board")) {
            @for ball in game.format.drum() {
                @let is_out = game.shown().contains(&ball);
                @let inside = if is_out || is_checking { faces::face(scene.lang, deck, ball) } else { html! { (ball) } };
                span.(faces::ground(deck, ball)).out[is_out].latest[game.shown().last() == Some(&ball)].is-read[is_read(ball)] {
                    @match on_tap(ball) {
                        Some(command) => button tabindex="-1" aria-pressed=(is_read(ball)) aria-label=(scene.labels().short(ball))
                            data-order=(orders::order(&command)) { (inside) },
                        None => (inside),
                    }
                }
            }
        }
    }
}

/// The last `room` calls in order, each with its clue, and then empty places for those to come.
pub fn calls(scene: Scene, deck: &Deck, game: &Public, room: usize) -> Markup {
    let first = game.called.len().saturating_sub(room);
    html! {
        ol.face-board.with-clues[deck.has_clues()] data-size=(size(room)) aria-label=(t!(scene.lang, "bingo-called")) {
            @for (place, &ball) in game.called.iter().enumerate().skip(first) {
                @let is_answered = open_clue(scene, game, place).is_none();
                li.out.(if is_answered { faces::ground(deck, ball) } else { String::new() }).latest[place + 1 == game.called.len()] data-fresh=(place) {
                    @if let Some(clue) = scene.labels().clue(ball) { (faces::clue(deck, clue)) }
                    @if is_answered { (faces::face(scene.lang, deck, ball)) }
                }
            }
            @for _ in game.called.len()..room { li aria-hidden="true" {} }
        }
    }
}

/// The least of the style sheet's grids that has this many places.
fn size(count: usize) -> usize {
    [12, 20, 28, 40, 54, PLACES].into_iter().find(|&places| places >= count).unwrap_or(200)
}
