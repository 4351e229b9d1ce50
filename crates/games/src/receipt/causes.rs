//! For each game, the input behind each event, and what to call an event that is wrong.

use super::Failure;
use super::audit::Audit;
use crate::Input::{self, Advance, Host};
use crate::Seat;
use crate::bingo::{self, Bingo};
use crate::deal::{self, Deal};
use crate::knockout::{self, Knockout};
use crate::memory::{self, Memory};

impl Audit for Memory {
    const MALFORMED: Failure = Failure::BoardAltered;

    fn causes(event: &memory::Event, _: &memory::Options, _: &[Seat]) -> Vec<Input<memory::Action>> {
        match *event {
            memory::Event::Uncovered { cell, .. } => vec![Host(memory::Action::Uncover(cell))],
            _ => vec![Advance],
        }
    }

    fn subject(event: &memory::Event) -> Option<Failure> {
        use memory::Event::{Covered, Ended, Matched, Missed, Uncovered};
        match event {
            Uncovered { .. } | Missed { .. } => Some(Failure::BoardAltered),
            Matched { .. } | Ended { .. } => Some(Failure::WinnersAltered),
            Covered => None,
        }
    }

    fn difference(dealt: &memory::Setup, recorded: &memory::Setup) -> Option<Failure> {
        let board = (dealt.digits != recorded.digits).then_some(Failure::BoardAltered);
        board.or((dealt != recorded).then_some(Failure::LotAltered))
    }
}

impl Audit for Deal {
    const MALFORMED: Failure = Failure::CasesAltered;

    fn causes(event: &deal::Event, _: &deal::Options, _: &[Seat]) -> Vec<Input<deal::Action>> {
        use deal::{Action, Event};
        let actions: &[Action] = match *event {
            Event::Held { case } => &[Action::Pick(case), Action::Keep, Action::Swap],
            Event::Opened { case, .. } => &[Action::Open(case), Action::PlayOn],
            Event::Offered { .. } => &[Action::Answer],
            Event::RoundBegan { .. } | Event::SwapOffered => &[Action::NoDeal, Action::PlayOn],
            Event::Settled { .. } => &[Action::Deal, Action::NoDeal],
            Event::Rang | Event::Ended => &[],
        };
        actions.iter().copied().map(Host).collect()
    }

    fn subject(event: &deal::Event) -> Option<Failure> {
        match event {
            deal::Event::Opened { .. } => Some(Failure::CasesAltered),
            deal::Event::Offered { .. } => Some(Failure::OfferAltered),
            deal::Event::Settled { .. } => Some(Failure::WinnersAltered),
            _ => None,
        }
    }

    fn difference(dealt: &deal::Setup, recorded: &deal::Setup) -> Option<Failure> {
        (dealt != recorded).then_some(Failure::CasesAltered)
    }
}

impl Audit for Bingo {
    const MALFORMED: Failure = Failure::CardsAltered;

    fn causes(event: &bingo::Event, options: &bingo::Options, entrants: &[Seat]) -> Vec<Input<bingo::Action>> {
        use bingo::{Action, Event};
        let each = usize::from(options.cards_each);
        match *event {
            Event::Called { ball } => vec![Advance, Host(Action::Enter(ball))],
            Event::TakenBack { ball, .. } => vec![Host(Action::TakeBack(ball))],
            // A claim that stops the draw has the same events as a halt and then that claim.
            Event::Halted => vec![Host(Action::Halt), Advance],
            Event::Claimed { card, .. } => {
                Vec::from_iter(entrants.get(card / each).map(|&seat| Input::Seat(seat, Action::Claim)))
            }
            Event::Checked { card, .. } => {
                let paper = card.checked_sub(entrants.len() * each).and_then(|index| options.paper.get(index));
                Vec::from_iter(paper.map(|&(number, _)| Host(Action::Check(number))))
            }
            Event::Resumed | Event::Won(_) => vec![Host(Action::Confirm)],
            Event::StageBegan => vec![Advance],
        }
    }

    fn subject(event: &bingo::Event) -> Option<Failure> {
        use bingo::Event::{Called, Checked, Claimed, Won};
        match event {
            Called { .. } => Some(Failure::BallsAltered),
            Claimed { .. } | Checked { .. } | Won(_) => Some(Failure::WinnersAltered),
            _ => None,
        }
    }

    fn difference(dealt: &bingo::Setup, recorded: &bingo::Setup) -> Option<Failure> {
        let cards = (dealt.cards != recorded.cards).then_some(Failure::CardsAltered);
        cards.or((dealt != recorded).then_some(Failure::BallsAltered))
    }

    fn crowd(options: &bingo::Options, entrants: &[Seat]) -> usize {
        entrants.len() * usize::from(options.cards_each) + options.paper.len()
    }

    fn recounts(event: &bingo::Event) -> bool {
        matches!(event, bingo::Event::TakenBack { .. })
    }
}

impl Audit for Knockout {
    const MALFORMED: Failure = Failure::LotAltered;

    fn causes(event: &knockout::Event, _: &knockout::Options, _: &[Seat]) -> Vec<Input<knockout::Action>> {
        match *event {
            knockout::Event::Guessed { seat, side } => vec![Input::Seat(seat, knockout::Action::Guess(side))],
            _ => vec![Advance],
        }
    }

    fn subject(event: &knockout::Event) -> Option<Failure> {
        (!matches!(event, knockout::Event::Guessed { .. })).then_some(Failure::LotAltered)
    }

    fn difference(dealt: &knockout::Setup, recorded: &knockout::Setup) -> Option<Failure> {
        (dealt != recorded).then_some(Failure::LotAltered)
    }

    fn recounts(event: &knockout::Event) -> bool {
        matches!(event, knockout::Event::Revealed { .. })
    }
}
