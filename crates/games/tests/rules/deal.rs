//! Trato o no trato.

use std::collections::HashSet;

use games::deal::{Action, Case, Deal, Options, Phase, Setup, rounds};
use games::{Awaiting, Merit, Money, Refusal, Rules, Timer, Views};

use crate::{Inputs, chance, seats};

/// The classic board, with case 1 holding the least and case 26 the most.
fn holding(case: u8) -> Deal {
    let mut game = Deal::open(Options::classic(), seats(1), Setup { ranks: (0..26).collect() });
    game.by_seat(1, Action::Pick(Case(case))).expect("the case exists");
    game
}

/// Opens the lowest-numbered cases until the banker calls, and says how many.
fn play_round(game: &mut Deal) -> usize {
    (1..=26).filter(|&case| game.by_seat(1, Action::Open(Case(case))).is_ok()).count()
}

fn hear_offer(game: &mut Deal) -> Money {
    game.advance().expect("the banker is calling");
    let Phase::Offer { amount } = game.public().phase else { panic!("the banker made no offer") };
    amount
}

/// Case 1, with 0.50, against case 26, with 200,000.
fn at_the_swap() -> Deal {
    let mut game = holding(1);
    for _ in 0..7 {
        play_round(&mut game);
        hear_offer(&mut game);
        game.by_seat(1, Action::NoDeal).expect("an offer is on the table");
    }
    game
}

fn merits(game: &Deal) -> Vec<Merit> {
    game.awards().into_iter().map(|award| award.merit).collect()
}

fn held(game: &Deal, case: u8) -> Option<Money> {
    game.public().prize(Case(case)).map(|prize| prize.amount)
}

#[test]
fn d2_twenty_six_cases_hide_the_amounts_at_random() {
    let amounts = "0.50 1 2 5 10 25 50 75 100 150 250 500 750 1,000 1,500 2,000 3,000 5,000 7,500 10,000 15,000 \
        25,000 50,000 75,000 100,000 200,000";
    let amounts: Vec<Money> = amounts.split(' ').map(|amount| amount.parse().unwrap()).collect();
    assert_eq!(Options::classic().amounts, amounts);
    let mut placements = HashSet::new();
    for seed in 0..400 {
        let mut ranks = Deal::deal(&Options::classic(), &seats(1), &chance(seed)).unwrap().ranks;
        placements.extend(ranks.iter().copied().enumerate());
        ranks.sort_unstable();
        assert!(ranks.into_iter().eq(0..26));
    }
    assert_eq!(placements.len(), 26 * 26, "any case may hold any amount");
}

#[test]
fn d3_rounds_open_six_five_four_three_two_two_two() {
    let mut game = holding(13);
    for (round, size) in (1..).zip([6, 5, 4, 3, 2, 2, 2]) {
        assert_eq!((game.public().round(), game.public().phase), (round, Phase::Opening { left: size }));
        assert_eq!(play_round(&mut game), size);
        let offer = hear_offer(&mut game);
        assert_eq!(game.public().offers[round - 1].amount, offer);
        game.by_seat(1, Action::NoDeal).unwrap();
    }
    assert_eq!(held(&game, 13), None);
    assert_eq!((0..26).filter(|&rank| game.public().in_play(rank)).collect::<Vec<_>>(), [12, 25]);
}

#[test]
fn d3_only_another_closed_case_can_be_opened() {
    let mut game = holding(13);
    game.by_seat(1, Action::Open(Case(2))).unwrap();
    assert_eq!(held(&game, 2), Some(Money::units(1)));
    assert_eq!(game.by_seat(1, Action::Open(Case(2))), Err(Refusal::CaseOpened));
    assert_eq!(game.by_seat(1, Action::Open(Case(13))), Err(Refusal::CaseIsYours));
    for case in [0, 27] {
        assert_eq!(game.by_seat(1, Action::Open(Case(case))), Err(Refusal::NoSuchCase { cases: 26 }));
    }
    assert_eq!(game.by_seat(1, Action::Pick(Case(3))), Err(Refusal::NotNow));
    assert_eq!(game.by_seat(2, Action::Open(Case(3))), Err(Refusal::NotYourTurn));
    assert_eq!(game.public().phase, Phase::Opening { left: 5 });
}

#[test]
fn d3_the_recursive_rounds_fit_any_board() {
    assert_eq!(rounds(24, 6), [6, 5, 4, 3, 2, 2, 2]);
    assert_eq!(rounds(8, 3), [3, 2, 2, 1]);
    for cases in Options::MIN_CASES..=Options::MAX_CASES {
        assert_eq!(Options::with_usual_rounds(vec![Money(1); cases]).check(), Ok(()), "{cases} cases");
    }
}

#[test]
fn d4_the_banker_calls_after_a_round_and_the_wait_can_be_skipped() {
    let (mut waits, mut skips) = (holding(1), holding(1));
    assert_eq!(waits.advance(), Err(Refusal::NotNow));
    play_round(&mut waits);
    assert_eq!((waits.status().awaiting, waits.public().offers), (Awaiting::Timer(Timer::Banker), vec![]));
    assert_eq!(waits.by_seat(1, Action::Deal), Err(Refusal::NotNow));
    play_round(&mut skips);
    skips.by_seat(1, Action::Answer).unwrap();
    assert_eq!(skips.public().phase, Phase::Offer { amount: hear_offer(&mut waits) });
}

#[test]
fn d6_a_deal_wins_the_offer_and_opens_the_case() {
    for (case, amount, beat_case) in [(1, Money(50), true), (26, Money::units(200_000), false)] {
        let mut game = holding(case);
        play_round(&mut game);
        let offer = hear_offer(&mut game);
        assert!(!game.status().settled && game.awards().is_empty());
        game.by_seat(1, Action::Deal).unwrap();
        assert!(game.status().settled);
        assert_eq!(held(&game, case), Some(amount));
        assert_eq!(merits(&game), [Merit::Winnings(offer), Merit::Deal { beat_case }]);
    }
}

#[test]
fn d6_playing_on_shows_the_offers_missed_and_changes_no_result() {
    let (mut game, refused) = (holding(1), at_the_swap().public().offers);
    play_round(&mut game);
    hear_offer(&mut game);
    assert_eq!(game.by_seat(1, Action::PlayOn), Err(Refusal::NotNow));
    game.by_seat(1, Action::Deal).unwrap();
    let result = (game.awards(), game.public().outcome);
    for missed in &refused[1..] {
        game.by_seat(1, Action::PlayOn).unwrap();
        play_round(&mut game);
        assert_eq!(hear_offer(&mut game), missed.amount);
        assert_eq!(game.by_seat(1, Action::Deal), Err(Refusal::NotNow));
    }
    game.by_seat(1, Action::PlayOn).unwrap();
    assert_eq!(game.public().phase, Phase::Ended);
    assert_eq!((game.awards(), game.public().outcome), result);
    assert!(game.public().offers.iter().map(|offer| offer.what_if).eq((0..7).map(|index| index > 0)));
}

#[test]
fn d7_keep_or_swap_then_a_last_offer_and_both_cases_open() {
    let (least, most) = (Money(50), Money::units(200_000));
    for (choice, chosen) in [(Action::Keep, least), (Action::Swap, most)] {
        for answer in [Action::Deal, Action::NoDeal] {
            let mut game = at_the_swap();
            assert_eq!(game.public().phase, Phase::Swapping);
            game.by_seat(1, choice).unwrap();
            let offer = hear_offer(&mut game);
            assert!(game.public().is_last_offer());
            assert_eq!([held(&game, 1), held(&game, 26)], [None, None]);
            game.by_seat(1, answer).unwrap();
            assert_eq!([held(&game, 1), held(&game, 26)], [Some(least), Some(most)]);
            assert_eq!(game.public().outcome.map(|outcome| outcome.offer), Some(offer));
            assert_eq!(game.status().awaiting, Awaiting::Nobody);
            match answer {
                Action::Deal => {
                    assert_eq!(merits(&game), [Merit::Winnings(offer), Merit::Deal { beat_case: chosen == least }]);
                }
                _ => assert_eq!(merits(&game), [Merit::Winnings(chosen)]),
            }
        }
    }
}

#[test]
fn the_boards_have_their_known_means_and_rounds() {
    for (board, cases, mean, rounds) in [
        (Options::classic(), 26, 1_911_225, &[6, 5, 4, 3, 2, 2, 2][..]),
        (Options::us(), 26, 13_147_754, &[6, 5, 4, 3, 2, 1, 1, 1, 1]),
        (Options::uk(), 22, 2_571_212, &[5, 3, 3, 3, 3, 3]),
    ] {
        assert_eq!((board.amounts.len(), Money::mean(&board.amounts), &board.rounds[..]), (cases, Money(mean), rounds));
        assert_eq!(board.check(), Ok(()));
    }
}

#[test]
fn rounds_that_do_not_fit_are_refused_with_the_arithmetic() {
    let refusal = |rounds: &[usize]| {
        Deal::deal(&Options { rounds: rounds.to_vec(), ..Options::classic() }, &seats(1), &chance(0)).err()
    };
    let expected = Refusal::RoundsDoNotFit { cases: 26, sum: "6 + 5 + 4".into(), opened: 15, needed: 24 };
    assert_eq!(refusal(&[6, 5, 4]), Some(expected));
    for rounds in [&[][..], &[25], &[24, 0], &[usize::MAX, 25]] {
        assert!(matches!(refusal(rounds), Some(Refusal::RoundsDoNotFit { .. })), "{rounds:?}");
    }
    assert_eq!(refusal(&[24]), None);
}

#[test]
fn a_hosts_board_has_limits() {
    let check = |amount, cases| Options::with_usual_rounds(vec![amount; cases]).check();
    for cases in [0, 2, 31] {
        assert_eq!(check(Money(1), cases), Err(Refusal::CaseCount { min: 3, max: 30 }));
    }
    assert_eq!(check(Money::MAX, 30), Ok(()));
    assert_eq!(check(Money(Money::MAX.0 + 1), 3), Err(Refusal::AmountTooLarge { max: 1_000_000_000 }));
}
