//! Juego de Memoria.

use std::collections::{BTreeSet, HashSet};

use games::memory::{Action, Cell, Event, Hint, Memory, News, Options, Setup, Size, Tile};
use games::{Awaiting, Award, Merit, Refusal, Rules, Seat, Timer, Views};

use crate::{Inputs, chance, seats, win};

#[rustfmt::skip]
const DIGITS: [u8; 12] = [
    0, 3, 5,
    7, 8, 9,
    3, 0, 7,
    9, 5, 8,
];

/// Seat 1 starts.
pub fn game(players: u32, hints: bool) -> Memory {
    Memory::open(
        Options { hints, ..Options::CLASSIC },
        seats(players),
        Setup { digits: DIGITS.to_vec(), first: 0, clue_cells: Vec::new() },
    )
}

fn cell(row: u8, column: u8) -> Cell {
    Cell { row, column }
}

pub fn uncover(game: &mut Memory, row: u8, column: u8) -> Result<Vec<Event>, Refusal> {
    game.by_host(Action::Uncover(cell(row, column)))
}

pub fn find_pairs(game: &mut Memory, digits: &[u8]) {
    for &digit in digits {
        for (cell, _) in Size::FourByThree.cells().zip(DIGITS).filter(|&(_, held)| held == digit) {
            game.by_host(Action::Uncover(cell)).expect("the pair is still covered");
        }
    }
}

/// Uncovers an 8 and a 9, and leaves them showing.
pub fn miss(game: &mut Memory) {
    uncover(game, 2, 2).and_then(|_| uncover(game, 4, 1)).expect("both are still covered");
}

fn pass_turn(game: &mut Memory) {
    miss(game);
    game.advance().expect("the cells are showing");
}

fn setups(options: Options, players: u32) -> impl Iterator<Item = Setup> {
    (0..300).map(move |seed| Memory::deal(&options, &seats(players), &chance(seed)).expect("the options are valid"))
}

#[test]
fn m5_four_rows_by_three_columns_hold_six_random_digits_twice() {
    assert_eq!((Options::CLASSIC.size.rows(), Options::CLASSIC.size.columns()), (4, 3));
    assert_eq!(game(2, true).public().tiles, [Tile::Covered; 12]);
    let (mut placements, mut partners) = (HashSet::new(), BTreeSet::new());
    for Setup { digits, .. } in setups(Options::CLASSIC, 2) {
        assert_eq!(digits.len(), 12);
        assert!(digits.iter().all(|digit| digits.iter().filter(|&other| other == digit).count() == 2), "{digits:?}");
        partners.extend(digits.iter().rposition(|&digit| digit == digits[0]));
        placements.extend(digits.into_iter().enumerate());
    }
    assert_eq!(placements, (0..12).flat_map(|place| (0..=9).map(move |digit| (place, digit))).collect());
    assert_eq!(partners, (1..12).collect(), "the first cell's twin may be anywhere");
}

#[test]
fn m6_who_starts_is_drawn_by_lot() {
    let starters = setups(Options::CLASSIC, 2).map(|setup| Memory::open(Options::CLASSIC, seats(2), setup).status());
    let first_seat = starters.filter(|status| status.awaiting == Awaiting::Seat(Seat(1))).count();
    assert!((120..=180).contains(&first_seat), "{first_seat} of 300");
}

#[test]
fn m6_a_bad_cell_is_refused_and_does_not_cost_the_turn() {
    let mut game = game(2, true);
    find_pairs(&mut game, &[0]);
    assert_eq!(uncover(&mut game, 4, 3), Ok(vec![Event::Uncovered { cell: cell(4, 3), digit: 8 }]));
    for (row, column) in [(0, 1), (1, 0), (5, 1), (1, 4), (255, 255)] {
        assert_eq!(uncover(&mut game, row, column), Err(Refusal::CellOffBoard { rows: 4, columns: 3 }));
    }
    assert_eq!(uncover(&mut game, 1, 1), Err(Refusal::CellMatched));
    assert_eq!(uncover(&mut game, 4, 3), Err(Refusal::CellChosenTwice));
    assert_eq!(game.by_seat(2, Action::Uncover(cell(2, 2))), Err(Refusal::NotYourTurn));
    assert_eq!(game.advance(), Err(Refusal::NotNow));
    game.by_seat(1, Action::Uncover(cell(2, 2))).unwrap();
    assert_eq!(game.public().news, News::Matched { seat: Seat(1), digit: 8 });
}

#[test]
fn m7_a_pair_scores_two_and_moves_again() {
    let mut game = game(2, true);
    find_pairs(&mut game, &[3]);
    assert_eq!(game.public().news, News::Matched { seat: Seat(1), digit: 3 });
    assert_eq!(game.awards(), [Award { seat: Seat(1), merit: Merit::Points(2) }]);
    assert_eq!(game.status().awaiting, Awaiting::Seat(Seat(1)));
    pass_turn(&mut game);
    let view = game.public();
    assert_eq!([view.tile(cell(1, 2)), view.tile(cell(3, 1))], [Tile::Matched(3); 2]);
    assert_eq!(view.scores.iter().map(|score| (score.pairs, score.points)).collect::<Vec<_>>(), [(1, 2), (0, 0)]);
}

#[test]
fn m8_a_miss_shows_for_a_moment_and_passes_the_turn() {
    let mut game = game(2, true);
    miss(&mut game);
    assert_eq!([cell(2, 2), cell(4, 1)].map(|cell| game.public().tile(cell)), [Tile::Shown(8), Tile::Shown(9)]);
    assert_eq!(game.status().awaiting, Awaiting::Timer(Timer::Cover));
    assert_eq!(uncover(&mut game, 1, 1), Err(Refusal::CellsStillShowing));
    game.advance().unwrap();
    assert_eq!(game.public().tiles, [Tile::Covered; 12]);
    assert_eq!(game.status().awaiting, Awaiting::Seat(Seat(2)));
    assert_eq!(game.awards(), []);
}

#[test]
fn m8_hints_sum_whole_rows_and_columns_and_stay_until_the_next_cell() {
    let hints = [
        Hint { cell: cell(2, 2), row_sum: 7 + 8 + 9, column_sum: 3 + 8 + 5 },
        Hint { cell: cell(4, 1), row_sum: 9 + 5 + 8, column_sum: 7 + 3 + 9 },
    ];
    let mut game = game(2, true);
    find_pairs(&mut game, &[7]);
    miss(&mut game);
    assert_eq!(game.public().hints, hints);
    game.advance().unwrap();
    uncover(&mut game, 9, 9).unwrap_err();
    assert_eq!(game.public().hints, hints);
    uncover(&mut game, 1, 1).unwrap();
    assert_eq!(game.public().hints, []);
}

#[test]
fn m9_more_pairs_wins_whoever_finds_the_last() {
    for (first, second, winner) in [(&[0, 3, 5, 7][..], &[8, 9][..], 1), (&[0, 3], &[5, 7, 8, 9], 2)] {
        let mut game = game(2, true);
        find_pairs(&mut game, first);
        pass_turn(&mut game);
        assert!(!game.status().settled);
        find_pairs(&mut game, second);
        assert_eq!(game.public().news, News::Ended { winner: Some(Seat(winner)) });
        assert_eq!(game.awards()[6..], [win(winner)]);
        assert_eq!(uncover(&mut game, 1, 1), Err(Refusal::RoundOver));
    }
}

#[test]
fn m9_three_to_three_is_nobodys_win() {
    let mut game = game(2, true);
    find_pairs(&mut game, &[0, 3, 5]);
    pass_turn(&mut game);
    find_pairs(&mut game, &[7, 8, 9]);
    assert_eq!(game.public().news, News::Ended { winner: None });
    assert!(game.status().settled);
    assert_eq!(game.awards().iter().map(|award| award.merit).collect::<Vec<_>>(), [Merit::Points(2); 6]);
}

#[test]
fn the_two_cells_of_a_move_share_a_step() {
    let mut game = game(2, true);
    let step = game.status().step;
    uncover(&mut game, 1, 1).unwrap();
    assert_eq!(game.status().step, step);
    uncover(&mut game, 3, 2).unwrap();
    assert!(game.status().step > step);
}

#[test]
fn one_to_six_play_in_turn() {
    let refusal = |players| Memory::deal(&Options::CLASSIC, &seats(players), &chance(0)).err();
    assert_eq!(refusal(0), Some(Refusal::TooFewPlayers { min: 1 }));
    assert_eq!(refusal(7), Some(Refusal::TooManyPlayers { max: 6 }));
    assert_eq!(setups(Options::CLASSIC, 6).map(|setup| setup.first).collect::<BTreeSet<_>>(), (0..6).collect());
    let mut game = game(6, true);
    for next in [2, 3, 4, 5, 6, 1] {
        pass_turn(&mut game);
        assert_eq!(game.public().turn, Seat(next));
    }
}

#[test]
fn larger_boards_hold_eight_or_ten_pairs() {
    for (size, shape, pairs) in [(Size::FourByFour, (4, 4), 8), (Size::FiveByFour, (5, 4), 10)] {
        assert_eq!((size.rows(), size.columns()), shape);
        for Setup { digits, .. } in setups(Options { size, hints: true, deck: None }, 1).take(20) {
            assert_eq!((digits.len(), digits.iter().collect::<HashSet<_>>().len()), (2 * pairs, pairs));
        }
    }
}

#[test]
fn hints_can_be_off() {
    let mut game = game(2, false);
    miss(&mut game);
    assert_eq!((game.public().news, game.public().hints), (News::Missed, vec![]));
}
