//! Bingo and Memoria with a deck.

use std::collections::HashSet;

use games::bingo::{self, Action, Bingo, Event, Marking, Pattern, odds};
use games::cards::{Ball, Card, Format, Grid, card_set};
use games::memory::{self, Memory, Size};
use games::receipt::{Receipt, verify};
use games::{Awaiting, Chance, Computer, Game, Input, Refusal, Rules, Secret, Skill, Terms, Views};
use serde_json::value::to_raw_value;

use crate::{Inputs, chance, deck, faces, seats};

fn set(format: Format, count: usize, seed: u32) -> Vec<Card> {
    card_set(format, count, &[], &mut chance(seed).stream("cards"))
}

fn hands(cards: &[Card]) -> usize {
    cards.iter().map(Card::numbers).collect::<HashSet<_>>().len()
}

#[test]
fn k4_a_grid_needs_enough_faces_and_only_an_odd_one_has_a_centre() {
    for grid in Grid::ALL {
        let needed = grid.faces();
        assert!(
            set(Format::of_deck(faces(needed as u8), grid).unwrap(), 3, 0)
                .iter()
                .all(|card| card.numbers().count() == needed)
        );
        assert_eq!(
            Format::of_deck(faces(needed as u8 - 1), grid),
            Err(Refusal::DeckTooSmall { faces: needed - 1, needed })
        );
        assert_eq!(grid.with_free_centre(true).is_ok(), grid.side() != 4);
    }
    assert!(serde_json::from_str::<Format>(r#"{"digest":"0000000000000000","faces":8,"grid":"3x3"}"#).is_err());
}

#[test]
fn k4_each_grid_has_the_patterns_that_fit_it() {
    let named = |grid| Pattern::named(deck(30, grid)).map(Pattern::family).collect::<Vec<_>>().join(" ");
    assert_eq!(named("3x3"), "line full x o u l t plus corners diamond h z stamp");
    assert_eq!(named("4x4"), "line full x o u l corners z stamp well");
    assert!(Pattern::named(deck(30, "5x5")).eq(Pattern::named(Format::Balls75)));
    assert_eq!(Pattern::Drawn(1 << 4).ways(deck(30, "3x3-free")), Err(Refusal::PatternNotInGrid { side: 3 }));
}

/// The verifier has its own copy of every pattern.
#[test]
fn k4_every_pattern_on_every_grid_has_a_receipt_that_verifies() {
    for format in Grid::ALL.map(|grid| Format::of_deck(faces(30), grid).unwrap()) {
        for (pattern, seed) in
            Pattern::named(format).chain([Pattern::Drawn(0b1011)]).flat_map(|it| (0..30).map(move |seed| (it, seed)))
        {
            let options = bingo::Options { format, stages: vec![pattern], ..Default::default() };
            let (terms, secret) = (Terms { options: options.into(), entrants: seats(2) }, Secret([seed; 32]));
            let text = serde_json::to_string(&terms).unwrap();
            let chance = Chance::new(&secret, "", &text);
            let setup = terms.deal(&chance).unwrap();
            let (mut round, mut events) = (terms.open(&setup, chance).unwrap(), Vec::new());
            while !round.status().settled {
                events.extend(round.play(Input::Advance).unwrap());
            }
            assert_eq!(round.receipt_version(), 2);
            let receipt = Receipt::new(2, secret, "", &text, setup, to_raw_value(&events).unwrap(), false);
            assert!(verify(&receipt, None).is_ok(), "{pattern} on {format:?}");
        }
    }
}

#[test]
fn k5_no_two_cards_hold_the_same_faces_while_the_deck_allows_it() {
    // Twelve faces give 220 hands of nine.
    let cards = set(deck(12, "3x3"), 300, 0);
    assert_eq!((hands(&cards[..220]), hands(&cards[220..])), (220, 80));
    let (first, format) = (set(deck(12, "3x3"), 100, 1), deck(12, "3x3"));
    let later = card_set(format, 120, &first, &mut chance(2).stream("cards"));
    assert_eq!(hands(&[first, later].concat()), 220);
    // With one hand, the cards still differ in where each face stands.
    assert_eq!(set(deck(8, "3x3-free"), 2000, 0).into_iter().collect::<HashSet<_>>().len(), 2000);
}

#[test]
fn k5_the_faces_are_spread_evenly_over_a_set() {
    for (format, count, gap) in
        [(deck(54, "4x4"), 200, 1), (deck(24, "3x3"), 30, 1), (deck(200, "5x5"), 7, 1), (deck(12, "3x3"), 30, 5)]
    {
        for cards in (0..10).map(|seed| set(format, count, seed)) {
            let uses: Vec<usize> =
                format.drum().map(|face| cards.iter().filter(|card| card.numbers().contains(face)).count()).collect();
            assert!(uses.iter().max().unwrap() - uses.iter().min().unwrap() <= gap, "{uses:?}");
        }
    }
}

#[test]
fn k5_each_card_alone_is_uniformly_random() {
    const SETS: u32 = 6000;
    // The second card is the first to span two shuffles, and the last comes after hands have had to be dealt again.
    let mut seen = [[[0.0_f64; 12]; 9]; 2];
    for cards in (0..SETS).map(|seed| set(deck(12, "3x3"), 40, seed)) {
        for (tally, card) in seen.iter_mut().zip([cards[1], cards[39]]) {
            tally.iter_mut().zip(card.cells()).for_each(|(cell, &face)| cell[usize::from(face) - 1] += 1.0);
        }
    }
    let expected = f64::from(SETS) / 12.0;
    for cell in seen.as_flattened() {
        let chi_squared: f64 = cell.iter().map(|count| (count - expected).powi(2) / expected).sum();
        assert!(chi_squared < 37.4, "{chi_squared} is past the 99.99th percentile for 11 degrees of freedom");
    }
}

/// Counts, for each number of a card's own cells, the sets of them that win, and weighs those by the chance of having
/// drawn just that many. The product sums over unions of ways instead.
#[test]
fn k5_the_odds_for_one_card_are_exact() {
    let choose =
        |n: usize, k: usize| if k > n { 0.0 } else { (0..k).map(|i| (n - i) as f64 / (i + 1) as f64).product() };
    for (format, patterns) in
        [(deck(24, "3x3"), 99), (deck(8, "3x3-free"), 99), (deck(54, "4x4"), 99), (deck(200, "5x5-free"), 1)]
    {
        let (all, own, free) = (usize::from(format.balls()), format.numbers(), format.free_cell());
        for pattern in Pattern::named(format).take(patterns) {
            let (ways, mut winning) = (pattern.ways(format).unwrap(), vec![0.0; own + 1]);
            for marks in (0..1_u32 << (format.rows() * format.columns())).filter(|marks| marks & free == 0) {
                winning[marks.count_ones() as usize] += f64::from(ways.iter().any(|way| way & !(marks | free) == 0));
            }
            let length = odds::length(format, pattern, 1).unwrap();
            assert_eq!((length.method, length.cdf.len()), (odds::Method::Exact, all + 1));
            for (drawn, chance) in length.cdf.iter().enumerate() {
                let draws: f64 = (0..=own.min(drawn)).map(|hits| winning[hits] * choose(all - own, drawn - hits)).sum();
                assert!((chance - draws / choose(all, drawn)).abs() < 1e-9, "{pattern} on {format:?} in {drawn}");
            }
        }
    }
    let full = odds::length(deck(54, "4x4"), Pattern::Full, 1).unwrap();
    assert!((full.mean - 55.0 * 16.0 / 17.0).abs() < 1e-9);
}

fn with_clues(marking: Marking) -> Bingo {
    let options = bingo::Options { format: deck(9, "3x3"), clues: true, shown: true, marking, ..Default::default() };
    Bingo::start(options, seats(1), &chance(0)).unwrap()
}

#[test]
fn k6_a_card_that_marks_itself_does_so_and_wins_only_once_the_answer_is_revealed() {
    let mut game = with_clues(Marking::Automatic);
    while !game.status().settled {
        let before = game.public().cards[0].marks;
        assert!(matches!(game.advance().unwrap()[..], [Event::Called { .. }]));
        assert!(game.public().is_hiding() && game.public().cards[0].marks == before && game.public().one_away == 0);
        game.leave(1);
        assert_eq!(game.come_back(1).len(), 1, "nor does coming back give it away");
        assert_eq!(game.advance().unwrap()[0], Event::Revealed);
        assert_ne!(game.public().cards[0].marks, before);
    }
    assert_eq!(game.public().winners[0].on_ball, game.public().called.len());
}

#[test]
fn k6_where_players_claim_the_host_may_go_on_without_revealing() {
    let mut game = with_clues(Marking::ByHand);
    assert_eq!(game.by_host(Action::Reveal), Err(Refusal::NotNow));
    game.advance().unwrap();
    assert_eq!(game.by_seat(1, Action::Reveal), Err(Refusal::HostOnly));
    game.by_host(Action::Reveal).unwrap();
    (0..8).for_each(|_| _ = game.advance().unwrap());
    game.by_seat(1, Action::Claim).unwrap();
    assert_eq!((game.public().called.len(), game.public().shown().len()), (9, 1));
    game.by_host(Action::Confirm).unwrap();
    assert_eq!(game.public().shown().iter().copied().max(), Some(Ball(9)));
    assert!(!game.public().is_hiding());
}

#[test]
fn k7_memoria_needs_a_face_for_each_pair_and_a_deck_for_its_large_boards() {
    let check = |size, hints, deck| memory::Options { size, hints, deck }.check();
    assert_eq!(check(Size::SixByFive, false, Some(faces(14))), Err(Refusal::DeckTooSmall { faces: 14, needed: 15 }));
    assert_eq!(check(Size::SixByFour, false, None), Err(Refusal::BoardNeedsDeck));
    assert_eq!(check(Size::FourByThree, true, Some(faces(14))), Err(Refusal::HintsNeedDigits));
}

#[test]
fn k7_each_pair_has_one_clue_and_a_computer_that_remembers_sees_no_cell_more_than_twice() {
    for size in Size::ALL {
        let options = memory::Options::of_deck(faces(200), size);
        let setup = Memory::deal(&options, &seats(1), &chance(1)).unwrap();
        let clued: HashSet<u8> = setup.clue_cells.iter().map(|&cell| setup.digits[size.index(cell).unwrap()]).collect();
        assert_eq!((clued.len(), setup.clue_cells.len()), (size.pairs(), size.pairs()));
        let (mut game, mut events) = (Memory::open(options, seats(1), setup), Vec::new());
        while !game.status().settled {
            let input = match game.status().awaiting {
                Awaiting::Seat(seat) => {
                    Input::Seat(seat, game.computer_move(&events, seat, Skill::Perfect, &chance(1)).unwrap())
                }
                _ => Input::Advance,
            };
            events.extend(game.play(input, &chance(1)).unwrap());
        }
        let turned = |cell| {
            events.iter().filter(|it| matches!(it, memory::Event::Uncovered { cell: at, .. } if *at == cell)).count()
        };
        assert!(size.cells().all(|cell| turned(cell) <= 2));
    }
}
