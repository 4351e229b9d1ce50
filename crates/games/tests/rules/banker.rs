//! The banker's offer.

use std::collections::BTreeSet;

use games::deal::banker::{Mood, offer, share};
use games::deal::{Action, Case, Deal, Options, Setup};
use games::{Game, Input, Money, Rules, Views};

use crate::{Inputs, chance, seats};

fn units(amounts: &[u64]) -> Vec<Money> {
    amounts.iter().copied().map(Money::units).collect()
}

/// The offer after cases 1 to 6 are opened, holding case 26.
fn first_offer(ranks: Vec<usize>, seed: u32) -> Money {
    let mut game = Deal::open(Options::classic(), seats(1), Setup { ranks });
    game.by_host(Action::Pick(Case(26))).expect("the case exists");
    (1..=6).for_each(|case| _ = game.by_host(Action::Open(Case(case))).expect("the case is closed"));
    game.play(Input::Advance, &chance(seed)).expect("the banker is calling");
    game.public().offers[0].amount
}

#[test]
fn d5_the_shares_are_those_of_the_table() {
    let shares = [20, 15, 11, 8, 6, 5, 4, 3, 2].map(|closed| share(closed, 26));
    assert_eq!(shares, [138, 275, 384, 530, 648, 769, 891, 927, 992]);
}

#[test]
fn d5_other_boards_interpolate_by_how_far_the_game_has_gone() {
    assert_eq!(share(23, 26), 138 / 2);
    assert_eq!(share(7, 26), (530 + 648) / 2);
    assert_eq!([11, 5].map(|closed| share(closed, 14)), [138, 530], "a quarter and three quarters of the way");
    for cases in Options::MIN_CASES..=Options::MAX_CASES {
        let shares: Vec<u64> = (2..=cases).rev().map(|closed| share(closed, cases)).collect();
        assert!(shares.is_sorted_by(|a, b| a < b), "{shares:?}");
        assert_eq!((shares[0], shares[cases - 2]), (0, 992));
    }
}

#[test]
fn d5_the_offer_is_mean_times_share_times_mood_to_two_figures() {
    // The mean is 19,000 and the share .891, which makes 16,929.
    let closed = units(&[100, 900, 25_000, 50_000]);
    let offers = [Mood(900), Mood::EVEN, Mood(1100)].map(|mood| offer(&closed, 26, mood));
    assert_eq!(offers[..], units(&[15_000, 17_000, 19_000]));
    assert_eq!(offer(&[Money(50), Money(100)], 26, Mood::EVEN), Money(74));
    assert_eq!(offer(&units(&[2, 5]), 26, Mood::EVEN), Money(350));
}

#[test]
fn d5_the_mood_ranges_over_ten_per_cent_either_way() {
    let mut stream = chance(0).stream("moods");
    assert_eq!((0..3000).map(|_| Mood::draw(&mut stream).0).collect::<BTreeSet<_>>(), (900..=1100).collect());
    // With the six least amounts gone, an even mood makes 24,843.75 × .138 = 3,428.44.
    let offers: BTreeSet<Money> = (0..100).map(|seed| first_offer((0..26).collect(), seed)).collect();
    assert_eq!(offers, (31..=38).map(|hundreds| Money::units(hundreds * 100)).collect());
}

#[test]
fn d5_an_offer_is_sayable_and_within_the_closed_amounts() {
    let mut dice = chance(0).stream("boards");
    for board in [Options::classic(), Options::us(), Options::uk()] {
        let mut amounts = board.amounts;
        let cases = amounts.len();
        for _ in 0..500 {
            let left = 2 + dice.below(cases - 2);
            let closed = dice.draw(&mut amounts, left);
            let offer = offer(closed, cases, Mood::draw(&mut dice));
            assert!(closed.iter().any(|&amount| amount <= offer) && closed.iter().any(|&amount| amount >= offer));
            assert!(offer.0.to_string().trim_end_matches('0').len() <= 2, "{offer:?}");
        }
    }
}

#[test]
fn d5_the_bounds_come_before_the_rounding() {
    let close = units(&[1_234, 1_236]);
    assert_eq!([Mood(900), Mood(1100)].map(|mood| offer(&close, 26, mood))[..], close);
    assert_eq!(offer(&[Money::MAX; 29], 30, Mood(1100)), Money::MAX);
    assert_eq!(offer(&[Money(0); 2], 3, Mood::EVEN), Money(0));
}

#[test]
fn d5_the_banker_does_not_know_where_the_amounts_are() {
    let holding_the_least = (0..6).chain((6..26).rev()).collect();
    assert_eq!(first_offer(holding_the_least, 0), first_offer((0..26).collect(), 0));
}
