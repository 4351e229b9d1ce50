//! Trato o no trato in words.

pub mod documentation;
pub mod odds;

use std::cmp::Ordering;

use games::Participant;
use games::deal::{Action, Case, Deal, Outcome, Phase, Prize, Public};
use hall::{Credits, DealRecord, Presentation, Rank, Records};

use super::{Caption, Figure, InWords, Lang, Scene, TextTable};

impl InWords for Deal {
    fn caption(scene: Scene, game: &Public) -> Caption {
        let lang = scene.lang;
        let playing_on = game.outcome.is_some();
        let last_opened = game.opened.last().map(|&(case, prize)| held(scene, case, prize));
        let addressed = |to_person, about_computer| {
            t!(lang, scene.addressed(game.contestant, to_person, about_computer), name = scene.name(game.contestant))
        };
        match (game.phase, game.outcome) {
            (Phase::Picking, _) => {
                Caption::new(addressed("deal-pick", "deal-computer-picks"), [t!(lang, "deal-pick-detail")])
            }
            (Phase::Opening { left }, _) => {
                let untouched = game.board.rounds.get(game.offers.len()) == Some(&left);
                let round = t!(lang, "deal-round", round = game.round(), rounds = game.board.rounds.len());
                Caption::new(
                    t!(lang, "deal-left-to-open", left = left),
                    last_opened.filter(|_| !untouched).or(Some(round)),
                )
            }
            (Phase::Ringing, _) => {
                let after_swap = game.offers.len() >= game.board.rounds.len();
                Caption::new(t!(lang, "deal-ringing"), last_opened.filter(|_| !after_swap))
            }
            (Phase::Offer { amount }, _) => Caption::new(
                format!("{} {}", offer_label(scene, game), scene.money(amount)),
                [if playing_on {
                    addressed("deal-what-if", "deal-computer-what-if")
                } else {
                    t!(lang, "deal-question")
                }],
            ),
            (Phase::Swapping, _) => {
                Caption::new(addressed("deal-swap-question", "deal-computer-swaps"), [t!(lang, "deal-swap-detail")])
            }
            (Phase::Sold | Phase::Ended, Some(outcome)) => result(scene, game, outcome),
            (Phase::Sold | Phase::Ended, None) => Caption::default(),
        }
    }

    fn outcome(
        lang: Lang,
        game: &Public,
        presentation: &Presentation,
        name: &dyn Fn(Participant) -> String,
    ) -> Vec<Figure> {
        let money = |amount| lang.money(amount, presentation.currency());
        let mut figures = vec![Figure::new(t!(lang, "review-contestant"), name(Participant::Seat(game.contestant)))];
        if let Some((outcome, own)) = game.outcome.zip(game.own) {
            let answer = t!(lang, if outcome.dealt { "deal-yes" } else { "deal-no" });
            figures.push(Figure::new(t!(lang, "review-winnings"), money(outcome.winnings())).note(answer));
            figures.push(Figure::new(t!(lang, "review-own-case", case = own.0), money(outcome.held.amount)));
        }
        figures.extend(Figure::listing(
            t!(lang, "deal-offers-so-far"),
            game.offers.iter().map(|offer| money(offer.amount)),
        ));
        figures
    }

    fn records(lang: Lang, records: &Records) -> TextTable {
        let money = |amount| lang.money(amount, "$");
        let row = |record: &DealRecord| {
            let deals = t!(lang, "records-out-of", part = record.good_deals, whole = record.deals);
            vec![record.name.clone(), lang.number(record.games), money(record.best), money(record.total), deals]
        };
        let headings = ["records-player", "records-games", "records-best", "records-total", "records-good-deals"];
        TextTable::of_records(lang, &headings, records.deal.iter().map(row).collect())
    }
}

/// What stands above the offer's amount.
pub fn offer_label(scene: Scene, game: &Public) -> String {
    match game {
        _ if game.outcome.is_some() => t!(scene.lang, "deal-would-offer"),
        _ if game.is_last_offer() => t!(scene.lang, "deal-last-offer"),
        _ => t!(scene.lang, "deal-offers"),
    }
}

/// The choices that are not a case, with their wording. The first letter of each is its own in both languages.
pub fn choices(scene: Scene, game: &Public) -> Vec<(Action, String)> {
    let (lang, number) = (scene.lang, |case: Option<Case>| case.map_or(0, |case| case.0));
    match game.phase {
        Phase::Ringing => vec![(Action::Answer, t!(lang, "deal-answer"))],
        Phase::Offer { .. } if game.outcome.is_some() => vec![(Action::PlayOn, t!(lang, "deal-go-on"))],
        Phase::Offer { .. } => vec![(Action::Deal, t!(lang, "deal-yes")), (Action::NoDeal, t!(lang, "deal-no"))],
        Phase::Swapping => vec![
            (Action::Keep, t!(lang, "deal-keep", case = number(game.own))),
            (Action::Swap, t!(lang, "deal-swap", case = number(game.others().next()))),
        ],
        Phase::Sold => vec![(Action::PlayOn, t!(lang, "deal-play-on"))],
        Phase::Picking | Phase::Opening { .. } | Phase::Ended => Vec::new(),
    }
}

/// An amount, behind the name of its prize if the host gave it one.
pub fn prize(scene: Scene, prize: Prize) -> String {
    match scene.round.presentation.prize(prize.rank) {
        Some(name) => format!("{name} ({})", scene.money(prize.amount)),
        None => scene.money(prize.amount),
    }
}

fn held(scene: Scene, case: Case, held: Prize) -> String {
    t!(scene.lang, "deal-case-held", case = case.0, amount = prize(scene, held))
}

fn result(scene: Scene, game: &Public, outcome: Outcome) -> Caption {
    let (lang, name, offer) = (scene.lang, scene.name(game.contestant), scene.money(outcome.offer));
    let compared = |id: &str, case: Case, held: Prize| {
        let comparison = match held.amount.cmp(&outcome.offer) {
            Ordering::Less => "less",
            Ordering::Equal => "same",
            Ordering::Greater => "more",
        };
        let comparison = t!(lang, format!("deal-{comparison}"), offer = offer.as_str());
        t!(lang, id, case = case.0, amount = prize(scene, held), comparison = comparison)
    };
    let own = game.own.map(|case| compared("deal-own-held", case, outcome.held));
    let other = game.opened.last().filter(|_| game.phase == Phase::Ended);
    let headline = match outcome.dealt {
        true => t!(lang, "deal-sold", name = name, amount = offer.as_str()),
        false => t!(lang, "deal-won", name = name, amount = prize(scene, outcome.held)),
    };
    let other = other.map(|&(case, held)| compared("deal-other-held", case, held));
    let points = scene.table.evening.as_ref().map(|_| match outcome.beat_banker() {
        true => t!(lang, "deal-beat-banker", points = Rank::FOR_WINNING),
        false => t!(lang, "deal-banker-won"),
    });
    Caption::new(headline, [own, other, points, scene.best_in_line()].into_iter().flatten())
}

/// The splash screen's four credits as label and text. Where the host has written none, the text is the project's own,
/// if it has one.
pub fn credits(lang: Lang, credits: &Credits) -> [(String, Option<String>); 4] {
    credits.lines().map(|(id, text)| {
        let text = if text.is_empty() { lang.optional(&format!("credits-usual-{id}")) } else { Some(text.to_owned()) };
        (t!(lang, format!("credits-{id}")), text)
    })
}
