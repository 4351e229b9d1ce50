use games::bingo::{self, Marking, Pattern};
use games::memory::{self, Size};
use games::simulate::{Report, Scenario, Simulation};
use games::{Awaiting, Input, Options, Public, Seat, Skill, deal, knockout};

use crate::table::Table;

#[test]
fn each_skill_beats_the_one_below() {
    for players in [[Skill::Master, Skill::Perfect], [Skill::Perfect, Skill::Forgetful]] {
        let scenario = Scenario::Memory { options: memory::Options::CLASSIC, players: players.to_vec() };
        let run = Simulation::new(scenario, 10_000, "duel").run(&|_| {}, None);
        let Ok(Report::Memory { win_shares, .. }) = &run else { panic!("{run:?}") };
        println!("{players:?}: {run:?}");
        // Ten standard errors.
        assert!(win_shares[0] > win_shares[1] + 0.1, "{players:?}: {run:?}");
    }
}

#[test]
fn nobody_stalls_on_any_board() {
    for (size, skill) in Size::OF_DIGITS.into_iter().flat_map(|size| Skill::ALL.map(|skill| (size, skill))) {
        for (seats, hints) in (1..=6).flat_map(|seats| [(seats, true), (seats, false)]) {
            let table = Table::new(memory::Options { size, hints, deck: None }, seats, seats).finish(skill);
            let misses = table.events.iter().filter(|event| event.contains("missed")).count();
            assert!(skill == Skill::Forgetful || misses < size.pairs() * 2, "every miss shows a new cell");
        }
    }
}

#[test]
fn a_move_depends_only_on_what_was_seen() {
    let games: [(Options, u32); 2] = [(memory::Options::CLASSIC.into(), 2), (deal::Options::classic().into(), 1)];
    for ((options, seats), skill) in games.iter().flat_map(|game| Skill::ALL.map(|skill| (game, skill))) {
        let mut table = Table::new(options.clone(), *seats, "seen");
        let mut other: serde_json::Value = table.setup();
        other
            .as_object_mut()
            .unwrap()
            .values_mut()
            .filter_map(|list| list.as_array_mut())
            .for_each(|list| list.reverse());
        let other = serde_json::value::to_raw_value(&other).unwrap();
        while !table.is_over() {
            for seat in [Seat(1), Seat(2), Seat(9)] {
                let action = table.round.computer_move(seat, skill);
                assert_eq!(action.is_some(), table.round.status().awaiting == Awaiting::Seat(seat));
                assert_eq!(action, table.reopened(&other).computer_move(seat, skill));
            }
            table.step(skill);
        }
    }
}

#[test]
fn computers_shout_on_the_ball_that_completes_a_card() {
    for seed in 0..20 {
        let stages = vec![Pattern::Line, Pattern::Full];
        let options = bingo::Options { stages, cards_each: 2, marking: Marking::ByHand, ..Default::default() };
        let mut table = Table::new(options, 5, seed);
        let setup: bingo::Setup = table.setup();
        while !table.is_over() {
            table.step(Skill::Forgetful);
            let Public::Bingo(public) = table.round.public() else { panic!("another game") };
            if let Some(winners) = public.stage_winners() {
                let ways = public.pattern().ways(public.format).unwrap();
                let complete = |card: &games::cards::Card, balls| ways.iter().any(|way| way & !card.marks(balls) == 0);
                let (_, before) = public.called.split_last().unwrap();
                let seats = setup.cards.chunks(2).filter(|cards| cards.iter().any(|c| complete(c, &public.called)));
                assert_eq!(winners.count, seats.count());
                assert!(winners.count > 0 && !setup.cards.iter().any(|card| complete(card, before)));
            }
        }
    }
}

#[test]
fn a_computer_does_not_insist_on_a_late_claim() {
    let stages = vec![Pattern::Drawn(1)];
    let options = bingo::Options { stages, marking: Marking::ByHand, late_claims: false, ..Default::default() };
    let mut table = Table::new(options, 1, "late");
    while table.round.computer_move(Seat(1), Skill::Perfect).is_none() {
        table.play(Input::Advance);
    }
    assert!(table.events.len() < 74, "nobody is late once the drum is empty");
    table.play(Input::Advance);
    assert_eq!(table.round.computer_move(Seat(1), Skill::Perfect), None);
}

#[test]
fn computers_play_a_knock_out_to_its_end() {
    for seats in 2..30 {
        let table = Table::new(knockout::Options {}, seats, seats).finish(Skill::Perfect);
        let Public::Knockout(public) = table.round.public() else { panic!("another game") };
        assert_eq!(public.standing, 1);
    }
}
