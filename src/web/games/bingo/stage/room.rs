//! Bingo for a room: the TV, and the strip above each phone's cards.

use games::Seat;
use games::bingo::{Action, Check, Marking, Phase, Private, Public, Winners, WinningCard};
use games::cards::{Card, Format};
use hall::{Command, ScreenSeat, SeatView};
use maud::{Markup, html};

use super::outside;
use crate::web::games::bingo::deck;
use crate::web::games::bingo::parts::{self, Marks};
use crate::web::live::Screen;
use crate::web::paths::path;
use crate::web::ui::{art, orders, widgets};
use crate::words::bingo::{WINNERS_IN_HEADLINE, leads, loss, pattern_name, shout};
use crate::words::{Caption, Scene};

const CARDS_ON_TV: usize = 20;

pub fn on_tv(scene: Scene, game: &Public, screen: Screen) -> Markup {
    let hands = hands_without_phones(scene);
    let checking = game.outside.as_ref().filter(|_| game.phase == Phase::Claims && game.check.is_none());
    let class = match (checking, &hands[..]) {
        (Some(_), _) => "reading",
        (None, [_, ..]) if game.phase == Phase::Drawing => "with-cards",
        _ if shows_winning_card(game) && game.format != Format::Balls90 => "with-winning-card",
        _ => "",
    };
    frame(
        scene,
        game,
        class,
        html! {
            @match checking {
                Some(checking) => (outside::panel(scene, game, checking, screen)),
                None => (parts::goal(scene, game)),
            }
            @match (&game.check, game.stage_winners(), &game.winning_card) {
                (Some(check), ..) => (checked(scene, game, check)),
                (_, Some(winners), Some(card)) if shows_winning_card(game) => (winning_card(scene, game, winners, card)),
                (_, Some(winners), _) if winners.drew > 0 => (tie_break(scene, game, winners)),
                (_, Some(winners), _) if winners.count > WINNERS_IN_HEADLINE => (all_winners(scene, winners)),
                _ => {
                    @if class == "with-cards" {
                        .cards data-count=(hands.len()) data-crowd=(match hands.len() { ..5 => "few", ..8 => "some", ..15 => "many", _ => "most" }) {
                            @for (seat, card) in &hands { (parts::named_card(scene, game, *seat, card)) }
                        }
                    }
                    (parts::tappable_board(scene, game, |ball| Some(outside::toggle(checking.filter(|_| screen.runs_table())?, ball))))
                }
            }
        },
    )
}

/// The ball and what is said of it, and then the `rest`.
pub fn frame(scene: Scene, game: &Public, class: &str, rest: Markup) -> Markup {
    let (lang, stopped) = (scene.lang, game.phase != Phase::Drawing);
    html! {
        .bingo-tv.(class).with-deck[scene.deck().is_some()].stopped[stopped].wordy[stopped && is_wordy(&scene.caption())].still[scene.table.paused]
            .checking[game.check.is_some()].upheld[game.check.as_ref().is_some_and(|check| leads(game, check))] {
            h1.unseen { (t!(lang, "game-bingo")) }
            @if scene.deck().is_some() { (deck::last_card(scene, game, false)) }
            @else if game.called.is_empty() { (art::drum()) } @else { (parts::last_ball(scene, game)) }
            .news {
                (parts::call(scene, game))
                @if game.phase == Phase::Drawing {
                    (parts::recent(game, 5))
                    p.near data-fresh=(game.one_away) { @if game.one_away > 0 { (t!(lang, "bingo-one-away", count = game.one_away)) } }
                }
            }
            (rest)
        }
    }
}

/// The first few cards of an evening's players who have no phone to hold them.
fn hands_without_phones(scene: Scene) -> Vec<(Seat, Card)> {
    let on_screen = scene.table.evening.iter().flat_map(|evening| &evening.on_screen);
    let cards = |it: &ScreenSeat| match &it.game {
        Some(games::Private::Bingo(private)) => private.cards.iter().map(|&card| (it.seat, card)).collect(),
        _ => Vec::new(),
    };
    on_screen.flat_map(cards).take(CARDS_ON_TV).collect()
}

/// A tie-break, or a crowd of winners, takes its place.
fn shows_winning_card(game: &Public) -> bool {
    let is_plain_win =
        game.stage_winners().is_some_and(|winners| winners.drew == 0 && winners.count <= WINNERS_IN_HEADLINE);
    is_plain_win && game.winning_card.is_some() && game.check.is_none()
}

fn winning_card(
    scene: Scene,
    game: &Public,
    winners: &Winners,
    &WinningCard { ref card, marks, winning }: &WinningCard,
) -> Markup {
    let label =
        t!(scene.lang, "bingo-card-of", name = winners.holders.first().map(|&holder| scene.participant(holder)));
    html! {
        .checked.winning-card.wide[game.format == Format::Balls90] {
            .spoiler {
                @if winners.count > 1 { h3 { (label) } }
                (parts::card(scene, game.format, card, &label, Marks::in_round(game, marks, winning)))
            }
            (parts::ball_board(scene, game))
        }
    }
}

fn tie_break(scene: Scene, game: &Public, Winners { tie_break, drew, .. }: &Winners) -> Markup {
    html! {
        ol.tie-break.spoiler.many[tie_break.len() >= 6] {
            @for &(holder, ball) in tie_break { li { (art::small_ball(game.format, ball)) span { (scene.participant(holder)) } } }
            @if *drew > tie_break.len() { li.more { (t!(scene.lang, "and-more", count = drew - tie_break.len())) } }
        }
    }
}

fn all_winners(scene: Scene, Winners { holders, count, .. }: &Winners) -> Markup {
    let names: Vec<String> = holders.iter().map(|&holder| scene.participant(holder)).collect();
    let letters: usize = names.iter().map(|name| name.chars().count() + 4).sum();
    html! {
        ul.winners.many[letters > 200].most[letters > 560] data-say {
            @for name in &names { li { (name) } " " }
            @if *count > names.len() { li.more { (t!(scene.lang, "and-more", count = count - names.len())) } }
        }
    }
}

/// Whether long names, or many, need smaller letters. A headline's are twice the size of the rest.
fn is_wordy(caption: &Caption) -> bool {
    caption.lines().chain([caption.headline.as_str()]).map(|line| line.chars().count()).sum::<usize>() > 150
}

/// The printed card that the host has typed in, beside the board, for the whole room to check.
fn checked(scene: Scene, game: &Public, check: &Check) -> Markup {
    let label = t!(scene.lang, "paper-number", number = check.number.to_string());
    html! {
        .checked.good[leads(game, check)].wide[game.format == Format::Balls90] data-fresh=(check.number) {
            div { (parts::card(scene, game.format, &check.card, &label, Marks::in_round(game, check.marks, check.winning))) }
            (parts::ball_board(scene, game))
        }
    }
}

/// Every byte here goes to every phone with every ball. The script marks the cards from `data-called`.
pub fn on_phone(scene: Scene, game: &Public) -> Markup {
    let called: Vec<String> = game.called.iter().map(ToString::to_string).collect();
    let (stopped, decided) = (game.phase != Phase::Drawing, game.stage_winners().is_some());
    let review = html! { @if scene.round.is_over() { (widgets::review_link(scene)) } };
    let pattern = html! { small { (pattern_name(scene.lang, game.pattern())) } };
    if scene.deck().is_some() {
        let (shown, count) = (deck::shown_as_bits(game), game.called.len());
        return html! {
            .strip.with-deck.stopped[stopped].decided[decided] data-shown=(shown) data-count=(count) data-stage=(game.stage) {
                (deck::strip(scene, game)) (pattern) (review)
            }
        };
    }
    html! {
        .strip.stopped[stopped].decided[decided]
            data-called=(called.join(",")) data-stage=(game.stage) {
            (parts::last_ball(scene, game))
            (parts::call(scene, game))
            (pattern)
            @if game.phase == Phase::Drawing {
                p.recent { @for &ball in game.called.iter().rev().skip(1).take(4) { b class=(art::hue(game.format, ball)) { (ball) } " " } }
            }
            (review)
        }
    }
}

/// A seat's cards, unmarked. Marks that have yet to reach the hall wait on the phone under `data-marks`.
pub fn hand(scene: Scene, game: &Public, private: &Private, own: &SeatView) -> Markup {
    let (lang, count, seat) = (scene.lang, private.cards.len(), own.seat);
    let numbers = own.cards_in_play.iter().copied().chain(1..);
    let marks = Marks { by_hand: game.marking == Marking::ByHand, ..Marks::default() };
    let ways: Vec<_> = game.stages.iter().map(|pattern| pattern.ways(game.format).unwrap_or_default()).collect();
    let ways = serde_json::json!(ways);
    html! {
        .card-area {
            .hand.won[private.won].many[count > 2] data-count=(count) data-balls=(parts::kind(game.format)) data-marks={ (scene.table.code) "." (seat) }
                data-fresh=(scene.round.fingerprint) data-round=(scene.round.number) data-marked=(t!(lang, "bingo-marked")) data-ways=(ways) data-arrows {
                @for (number, card) in numbers.zip(&private.cards) { (parts::card(scene, game.format, card, &t!(lang, "paper-number", number = number.to_string()), marks)) }
            }
            (all_balls(scene, game.format))
        }
        .under-thumb {
            button.button.see-balls type="button" aria-controls="all-balls" { (t!(lang, "phone-balls")) }
            @if private.won {
                p.shout.won data-buzz="won" data-say { (t!(lang, "phone-you-won")) }
            } @else if let Some(lost) = private.lost {
                p.shout.lost data-say { (loss(lang, game, lost)) }
            } @else if private.claimed {
                p.shout data-say { (t!(lang, "phone-claim-taken")) }
            } @else if game.needs_claims {
                button.button.primary.shout data-key="b" data-order=(orders::order(&Command::Play(Action::Claim.into()))) { (shout(scene, "phone-bingo")) }
            } @else {
                p.shout.one-away { (t!(lang, "bingo-one-to-go")) }
            }
        }
    }
}

/// Whoever came too late for cards can still follow the draw.
pub fn no_hand(scene: Scene, game: &Public) -> Markup {
    html! { .card-area { (all_balls(scene, game.format)) } }
}

/// Empty, since a whole room fetches it at once. `called.js` fills it in from the strip, or asks for a deck's faces.
fn all_balls(scene: Scene, format: Format) -> Markup {
    html! {
        @if scene.deck().is_some() {
            #all-balls.all-faces hidden tabindex="0" role="group" aria-label=(t!(scene.lang, "phone-balls-called")) data-from=(path(&scene.table.code, "called")) {}
        } @else {
            ol #all-balls.all-balls hidden data-balls=(format.balls()) aria-label=(t!(scene.lang, "phone-balls-called")) {}
        }
    }
}
