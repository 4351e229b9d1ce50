use games::deal::banker::{self, Mood};
use games::deal::{Advice, Options, Phase};
use games::{Money, Public, Refusal, Skill};

use crate::assert_near;
use crate::table::Table;

/// The expected utility of playing on, by the plain recursion over every case and every mood.
fn playing_on(closed: &[Money], cases: usize, calls: &[usize], power: f64) -> f64 {
    let utility = |amount: Money| (amount.0 as f64).powf(power);
    match calls {
        [] => closed.iter().map(|&amount| utility(amount)).sum::<f64>() / closed.len() as f64,
        [next, later @ ..] if *next == closed.len() => {
            let refusing = playing_on(closed, cases, later, power);
            let best = |mood| utility(banker::offer(closed, cases, Mood(mood))).max(refusing);
            Mood::RANGE.map(best).sum::<f64>() / Mood::RANGE.count() as f64
        }
        _ => {
            let without = |case: usize| [&closed[..case], &closed[case + 1..]].concat();
            let each = (0..closed.len()).map(|case| playing_on(&without(case), cases, calls, power));
            each.sum::<f64>() / closed.len() as f64
        }
    }
}

#[track_caller]
fn assert_values(advice: Advice, closed: &[Money], cases: usize, calls: &[usize]) {
    let found = advice.play_on.expect("few cases");
    for (value, power) in [(found.cautious, 0.5), (found.neutral, 1.0), (found.bold, 1.5)] {
        assert_near(value.0 as f64, playing_on(closed, cases, calls, power).powf(power.recip()), 0.501);
    }
}

#[test]
fn the_boards_have_their_known_means() {
    for (board, cents) in [(Options::classic(), 1_911_225), (Options::us(), 13_147_754), (Options::uk(), 2_571_212)] {
        let advice = Advice::for_board(&board.amounts, &board).unwrap();
        assert_eq!((advice.mean, advice.play_on), (Money(cents), None));
    }
}

#[test]
fn amounts_alone_follow_the_classic_rounds() {
    let amounts = [1, 50, 750, 750, 10_000, 75_000, 200_000].map(Money::units);
    let later: [&[usize]; 7] = [&[], &[2], &[2, 2], &[2, 2], &[4, 2, 2], &[4, 2, 2], &[6, 4, 2, 2]];
    for (closed, calls) in (1..=7).map(|count| &amounts[7 - count..]).zip(later) {
        assert_values(Advice::for_amounts(closed).unwrap(), closed, 26, calls);
    }
}

#[test]
fn a_game_is_advised_on_the_calls_still_to_come() {
    let board = Options { amounts: [1, 10, 100, 500, 2000, 9000].map(Money::units).to_vec(), rounds: vec![2, 1, 1] };
    let mut last_offers = 0;
    for seed in 0..12 {
        let mut table = Table::new(board.clone(), 1, seed);
        while !table.round.status().settled {
            let Public::Deal(public) = table.round.public() else { panic!("another game") };
            let closed: Vec<Money> = (0..6).filter(|&rank| public.in_play(rank)).map(|r| board.amounts[r]).collect();
            let advice = Advice::for_game(&public);
            assert_values(advice, &closed, 6, &[4, 3, 2, 2][public.offers.len()..]);
            if let Phase::Offer { amount } = public.phase {
                let better = closed.iter().filter(|&&held| held > amount).count();
                assert_eq!((advice.offer, advice.case_beats_offer), (amount, better as f64 / closed.len() as f64));
                last_offers += usize::from(public.is_last_offer());
            }
            table.step(Skill::Perfect);
        }
    }
    assert!(last_offers > 0);
}

#[test]
fn before_the_banker_calls_the_likely_offer_is_his_first() {
    let board = Options::classic();
    let Public::Deal(public) = Table::new(board.clone(), 1, "start").round.public() else { panic!("another game") };
    // 13.8 % of the mean.
    assert_eq!(Advice::for_game(&public).likely_offer, Money(263_749));
    assert_eq!(Advice::for_amounts(&board.amounts).unwrap().likely_offer, Money(263_749));
    assert_eq!(Advice::for_amounts(&[100, 900].map(Money::units)).unwrap().likely_offer, Money::units(500));
}

#[test]
fn the_first_classic_offer_is_too_low_for_anyone() {
    let advice = Advice::for_amounts(&Options::classic().amounts[6..]).unwrap();
    let play_on = advice.play_on.unwrap();
    // A banker in a good mood pays more than the mean for the last two cases.
    assert!([advice.offer, play_on.cautious, advice.mean, play_on.neutral, play_on.bold].is_sorted_by(|a, b| a < b));
}

#[test]
fn impossible_amounts_are_refused() {
    assert_eq!(Advice::for_amounts(&[]), Err(Refusal::CaseCount { min: 1, max: 30 }));
    assert_eq!(Advice::for_amounts(&[Money(1); 31]), Err(Refusal::CaseCount { min: 1, max: 30 }));
    assert!(matches!(Advice::for_amounts(&[Money(u64::MAX); 2]), Err(Refusal::AmountTooLarge { .. })));
}
