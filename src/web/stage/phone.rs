//! A guest's phone: what the whole crowd is sent, and the region that is one seat's own.

use games::bingo::{self, Marking};
use games::deal::Phase;
use games::knockout::Side;
use games::{Private, Public};
use hall::{Command, SeatView, Standing, TableView};
use maud::{Markup, html};

use super::bingo::parts::{self, Marks};
use super::bingo::room;
use super::screen::Screen;
use super::{deal, knockout};
use crate::captions::Scene;
use crate::lang::Lang;
use crate::web::places::{path, title};
use crate::web::widgets;

/// The few who take turns get the whole board. Everyone else shares the crowd's small frames.
pub fn screen_for(own: &SeatView) -> Screen {
    if own.playing.is_some() && own.game.is_none() { Screen::Player } else { Screen::Crowd }
}

pub fn crowd(scene: Scene) -> Markup {
    let lang = scene.lang;
    let vote = |class, deal, id: &str| {
        html! { button.button.large.(class) data-order=(widgets::order(&Command::Vote { deal })) { (t!(lang, id)) } }
    };
    html! {
        @match &scene.round.game {
            Public::Bingo(game) => (room::on_phone(scene, game)),
            Public::Knockout(game) => (knockout::board(scene, game, Screen::Crowd)),
            Public::Deal(game) if matches!(game.phase, Phase::Offer { .. }) => .event.offer {
                (deal::event(scene, game))
                @if scene.round.votes.is_some() { .ballot data-arrows { (vote("yes", true, "deal-yes")) (vote("no", false, "deal-no")) } }
            },
            Public::Deal(_) | Public::Memory(_) => .waiting { (widgets::caption(&scene.caption())) p.dim { (t!(lang, "phone-watch-tv")) } },
        }
    }
}

/// It holds nothing that changes with a ball: `marks.js` marks the cards from the public region.
pub fn own_region(lang: Lang, table: &TableView, own: &SeatView) -> Markup {
    let game = table.round.as_ref().map(|round| (round, &round.game));
    let chosen = match (&own.game, own.vote) {
        (Some(Private::Knockout(private)), _) if !private.standing => Some("out"),
        (Some(Private::Knockout(private)), _) => private.guess.map(|side| if side == Side::Left { "a" } else { "b" }),
        (_, vote) => vote.map(|deal| if deal { "yes" } else { "no" }),
    };
    let status = match (own.standing, game, chosen) {
        (Standing::Waiting, ..) => Some(t!(lang, "phone-awaiting-approval")),
        (_, None, _) => table.next.is_some().then(|| t!(lang, "phone-seated")),
        (_, _, Some(chosen)) => Some(t!(lang, format!("phone-chose-{chosen}"))),
        (_, Some((_, Public::Bingo(_) | Public::Knockout(_))), _) if own.playing.is_none() => {
            Some(t!(lang, "phone-latecomer"))
        }
        _ => None,
    };
    html! {
        #seat data-chose=[chosen] {
            @if !own.standing.is_present() { span data-reload {} }
            p.me { strong { (own.name) } " " span { (title(lang, &table.code)) } }
            @if let Some(status) = status { p.status data-say { (status) } }
            @if let (Some(Private::Bingo(private)), Some((round, Public::Bingo(game)))) = (&own.game, game) {
                (hand(lang, game, private, &format!("{}.{}", table.code, own.seat), &round.fingerprint.to_string()))
            }
            @if game.is_none() && table.decision.round > 0 {
                a.review href=(path(&table.code, "rounds")) { (t!(lang, "review-rounds")) }
            }
        }
    }
}

/// Marks made by hand are kept on the phone under `key`, for as long as the round is `round`.
fn hand(lang: Lang, game: &bingo::Public, private: &bingo::Private, key: &str, round: &str) -> Markup {
    let marks = Marks { by_hand: game.marking == Marking::ByHand, ..Marks::default() };
    html! {
        .hand.won[private.won] data-count=(private.cards.len()) data-balls=(game.format.balls()) data-marks=(key) data-fresh=(round)
            data-marked=(t!(lang, "bingo-marked")) data-arrows {
            @for (number, card) in (1..).zip(&private.cards) { (parts::card(lang, card, &t!(lang, "paper-number", number = number), marks)) }
        }
        @if private.won {
            p.shout.won data-say { (t!(lang, "phone-you-won")) }
        } @else if private.claimed {
            p.shout data-say { (t!(lang, "phone-claim-taken")) }
        } @else if game.needs_claims {
            button.button.primary.shout data-key="b" data-order=(widgets::order(&Command::Play(bingo::Action::Claim.into()))) { (t!(lang, "phone-bingo")) }
        }
    }
}
