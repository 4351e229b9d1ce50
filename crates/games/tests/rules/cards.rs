//! Sets of cards, at the edges of every rule.

use std::collections::{BTreeSet, HashMap, HashSet};

use games::Rules;
use games::bingo::{Bingo, Options};
use games::cards::{Card, ColumnRule, Format, card_set};

use crate::{chance, seats};

fn set(format: Format, count: usize, taken: &[Card]) -> Vec<Card> {
    let cards = card_set(format, count, taken, &mut chance(0).stream("cards"));
    assert_eq!((cards.len(), distinct(&cards)), (count, count));
    cards
}

/// From the top, without free or blank cells.
fn column(card: &Card, column: usize) -> Vec<u8> {
    card.rows().map(|row| row[column]).filter(|&number| number != 0).collect()
}

/// One column of every card, each as a set of bits.
fn column_sets(cards: &[Card], index: usize) -> Vec<u128> {
    cards.iter().map(|card| column(card, index).iter().fold(0, |set, number| set | 1 << number)).collect()
}

fn distinct(cards: &[Card]) -> usize {
    cards.iter().map(Card::numbers).collect::<HashSet<_>>().len()
}

pub fn assert_75_ball_card(card: &Card) {
    assert_eq!((card.cells().len(), card.cells()[12], card.numbers().count()), (25, 0, 24), "{card:?}");
    for (index, range) in [1..=15, 16..=30, 31..=45, 46..=60, 61..=75].into_iter().enumerate() {
        assert!(column(card, index).iter().all(|number| range.contains(number)), "{card:?}");
    }
}

/// For each column, the most numbers that any two cards share.
pub fn most_shared(cards: &[Card]) -> [u32; 5] {
    std::array::from_fn(|index| {
        let sets = column_sets(cards, index);
        let pairs = sets.iter().enumerate().flat_map(|(place, a)| sets[..place].iter().map(move |b| a & b));
        pairs.map(u128::count_ones).max().unwrap_or(0)
    })
}

/// For each column, the most cards that hold the same numbers in it.
fn most_repeats(cards: &[Card]) -> [usize; 5] {
    std::array::from_fn(|index| {
        let mut counts = HashMap::new();
        column_sets(cards, index).into_iter().for_each(|set| *counts.entry(set).or_insert(0) += 1);
        counts.into_values().max().unwrap_or(0)
    })
}

#[test]
fn a_set_is_told_the_strictest_rule_that_fits() {
    use ColumnRule::{FourNumbers, OneColumn, ThreeNumbers, TwoNumbers};
    let rules = [TwoNumbers, TwoNumbers, ThreeNumbers, ThreeNumbers, FourNumbers, FourNumbers, OneColumn];
    assert_eq!([1, 42, 43, 201, 202, 3003, 3004].map(ColumnRule::for_cards), rules);
}

#[test]
fn b3_a_card_has_its_five_ranges_and_a_free_centre() {
    for count in [0, 1, 42, 43, 201, 202, 3004] {
        set(Format::Balls75, count, &[]).iter().for_each(assert_75_ball_card);
    }
}

#[test]
fn b3_any_number_is_as_likely_in_any_cell_of_its_column() {
    let (mut stream, mut counts) = (chance(0).stream("cards"), HashMap::new());
    for card in (0..1500).flat_map(|_| card_set(Format::Balls75, 1, &[], &mut stream)) {
        let numbers = card.cells().iter().copied().enumerate().filter(|&(_, number)| number != 0);
        numbers.for_each(|placement| *counts.entry(placement).or_insert(0) += 1);
    }
    // Each is expected 100 times, with a standard deviation under 10.
    assert_eq!(counts.len(), 24 * 15);
    assert!(counts.values().all(|count| (60..=140).contains(count)), "{counts:?}");
}

#[test]
fn b3_up_to_42_cards_share_two_numbers_a_column() {
    assert_eq!(most_shared(&set(Format::Balls75, 42, &[])), [2; 5]);
}

#[test]
fn up_to_201_cards_share_three_numbers_a_column() {
    for count in [43, 201] {
        assert_eq!(most_shared(&set(Format::Balls75, count, &[])), [3; 5]);
    }
}

#[test]
fn up_to_3003_cards_repeat_no_column_but_n_past_1365() {
    for (count, in_column_n) in [(202, 1), (1365, 1), (1366, 2), (3003, 3)] {
        assert_eq!(most_repeats(&set(Format::Balls75, count, &[])), [1, 1, in_column_n, 1, 1], "{count} cards");
    }
}

#[test]
fn larger_sets_share_at_most_one_whole_column() {
    for count in [3004, 9000] {
        let cards = set(Format::Balls75, count, &[]);
        let columns: Vec<Vec<u128>> = (0..5).map(|index| column_sets(&cards, index)).collect();
        for (one, other) in (0..5).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let pairs: HashSet<u128> = columns[one].iter().zip(&columns[other]).map(|(a, b)| a | b).collect();
            assert_eq!(pairs.len(), count, "columns {one} and {other}");
        }
    }
}

#[test]
fn a_90_ball_ticket_has_five_numbers_a_row_in_ascending_columns() {
    let ranges = [1..=9, 10..=19, 20..=29, 30..=39, 40..=49, 50..=59, 60..=69, 70..=79, 80..=90];
    for ticket in set(Format::Balls90, 601, &[]) {
        let rows = ticket.rows().map(|row| (row.len(), row.iter().filter(|&&number| number != 0).count()));
        assert!(rows.eq([(9, 5); 3]), "{ticket:?}");
        for (index, range) in ranges.iter().enumerate() {
            let numbers = column(&ticket, index);
            assert!(!numbers.is_empty() && numbers.is_sorted(), "{ticket:?}");
            assert!(numbers.iter().all(|number| range.contains(number)), "{ticket:?}");
        }
    }
}

#[test]
fn a_strip_of_six_holds_every_number_once() {
    for strip in set(Format::Balls90, 300, &[]).chunks(6) {
        let mut numbers: Vec<u8> = strip.iter().flat_map(Card::cells).copied().filter(|&number| number != 0).collect();
        numbers.sort_unstable();
        assert!(numbers.into_iter().eq(1..=90));
    }
}

/// Among 6,000 random cards, about ten pairs would hold the same numbers.
#[test]
fn thirty_ball_cards_fill_three_columns_and_never_repeat() {
    let cards = set(Format::Balls30, 6000, &[]);
    assert!(cards.iter().all(|card| card.cells().len() == 9 && card.numbers().count() == 9));
    for (index, range) in [1..=10, 11..=20, 21..=30].into_iter().enumerate() {
        assert_eq!(cards.iter().flat_map(|card| column(card, index)).collect::<BTreeSet<_>>(), range.collect());
    }
}

/// Both sets come from the same stream, so without `taken` they would be the same cards.
#[test]
fn added_cards_repeat_none_that_are_taken_and_form_a_set_of_their_own() {
    for format in Format::ALL {
        let printed = set(format, 42, &[]);
        let added = set(format, 42, &printed);
        assert_eq!(distinct(&[&printed[..], &added].concat()), 84);
        if format == Format::Balls75 {
            assert_eq!(most_shared(&added), [2; 5]);
        }
    }
}

#[test]
fn a_phone_never_gets_a_printed_card() {
    for format in Format::ALL {
        let deal = |paper| {
            let options = Options { format, cards_each: 3, paper, ..Options::default() };
            Bingo::deal(&options, &seats(4), &chance(0)).unwrap().cards
        };
        let printed = deal(Vec::new());
        assert_eq!(distinct(&[deal((1..).zip(printed.clone()).collect()), printed].concat()), 24);
    }
}

#[test]
fn a_malformed_card_is_not_read() {
    assert!(serde_json::from_str::<Card>("[[1,11,21],[2,12,22],[3,13,23]]").is_ok());
    for rows in ["[]", "[[1,11,21],[2,12,22]]", "[[1,11,21],[1,12,22],[3,13,23]]"] {
        assert!(serde_json::from_str::<Card>(rows).is_err(), "{rows}");
    }
    // Only its format says which numbers a card may have.
    let paper = vec![(1, serde_json::from_str("[[1,11,31],[2,12,22],[3,13,23]]").unwrap())];
    for (format, is_good) in [
        (Format::Balls30, false),
        (crate::deck(30, "3x3"), false),
        (crate::deck(31, "3x3-free"), false),
        (crate::deck(31, "3x3"), true),
    ] {
        assert_eq!(
            games::bingo::Options { format, paper: paper.clone(), ..Default::default() }.check().is_ok(),
            is_good
        );
    }
}
