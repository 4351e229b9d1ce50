//! The raffle.

use games::raffle::{Action, Among, Event, Options, Phase, Raffle};
use games::{Game, Hosting, Input, Participant, Refusal, Rules, Views};

use crate::{Inputs, chance};

fn tickets(first: u32, last: u32) -> Options {
    Options { among: Among::Tickets { first, last }, ..Options::default() }
}

fn start(options: Options) -> Result<Raffle, Refusal> {
    Raffle::start(options, Vec::new(), &chance(0))
}

#[test]
fn every_ticket_has_the_same_chance_and_a_barred_one_has_none() {
    let mut wins = [0; 6];
    for seed in 0..5000 {
        let mut game = start(Options { barred: vec![2], ..tickets(0, 5) }).unwrap();
        let events = game.play(Input::Advance, &chance(seed)).unwrap();
        let [Event::Drawn { ticket: Participant::Ticket(number) }] = events[..] else { panic!("{events:?}") };
        wins[number as usize] += 1;
    }
    // Four standard deviations of 28.
    assert!(
        (0..6).all(|ticket| if ticket == 2 { wins[2] == 0 } else { (887..1113).contains(&wins[ticket]) }),
        "{wins:?}"
    );
}

#[test]
fn a_winner_stays_in_only_if_the_host_says_so() {
    for (repeats, winners) in [(false, 1), (true, 3)] {
        let mut game = start(Options { prizes: 3, repeats, ..tickets(7, 7) }).unwrap();
        while game.advance().is_ok() {}
        assert_eq!(game.public().prizes.iter().filter_map(|prize| prize.winner).count(), winners);
    }
}

#[test]
fn someone_absent_takes_all_their_cards_out_and_the_prize_is_drawn_again() {
    let mut game = start(Options { paper: vec![1, 2, 3, 4], ..Options::default() }).unwrap();
    game.apply(&game.group_paper(vec![(2, 1), (4, 3)]).unwrap());
    assert_eq!(game.by_host(Action::Absent), Err(Refusal::NotNow));
    game.advance().unwrap();
    game.by_host(Action::Absent).unwrap();
    assert_eq!((game.public().left, game.public().prize()), (2, 0));
    assert_eq!(game.by_host(Action::Absent), Ok(vec![Event::Absent, Event::Emptied]));
    assert_eq!((game.public().phase, game.public().prizes[0].absent.len()), (Phase::Over, 2));
}

#[test]
fn it_needs_tickets_and_prizes_within_the_limits() {
    for (options, refusal) in [
        (Options::default(), Refusal::NoTickets),
        (tickets(9, 8), Refusal::TicketRange { max: 100_000 }),
        (tickets(0, u32::MAX), Refusal::TicketRange { max: 100_000 }),
        (Options { prizes: 21, ..tickets(1, 9) }, Refusal::PrizeCount { max: 20 }),
    ] {
        assert_eq!(start(options).err(), Some(refusal));
    }
}
