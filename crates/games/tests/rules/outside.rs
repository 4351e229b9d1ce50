//! Calling for cards that Kermés did not print, and a drum with columns left out.

use games::Participant::Outside;
use games::bingo::Action::{Accept, Confirm, Enter, Halt, Read, Replace, Unread, Void};
use games::bingo::{Bingo, Drum, Options, Pattern, Phase, Verdict};
use games::cards::{Ball, Balls, Format};
use games::{Awaiting, Game, Hosting, Participant, Refusal, Rules, Views};

use crate::{Inputs, chance, seats};

const CALLED: [u8; 7] = [7, 22, 3, 41, 53, 68, 12];

fn balls(numbers: &[u8]) -> Balls {
    numbers.iter().copied().map(Ball).collect()
}

fn calling(options: Options) -> Bingo {
    let mut game =
        Bingo::start(Options { outside: true, drum: Drum::Real, ..options }, Vec::new(), &chance(0)).unwrap();
    CALLED.into_iter().for_each(|ball| drop(game.by_host(Enter(Ball(ball))).unwrap()));
    game
}

fn verdict_on(game: &mut Bingo, numbers: &[u8]) -> Option<Verdict> {
    game.by_host(Read(balls(numbers))).unwrap();
    game.public().outside.unwrap().verdict
}

fn winners(game: &Bingo) -> Vec<Participant> {
    game.public().stage_winners().map(|winners| winners.holders.clone()).unwrap_or_default()
}

#[test]
fn a_card_is_judged_by_its_numbers_and_names_the_latest_that_it_needed() {
    let mut game = calling(Options::default());
    assert_eq!(verdict_on(&mut game, &[7, 22, 41]), None, "three are too few for a line");
    assert_eq!(game.status().awaiting, Awaiting::Host, "the draw waits, with no clock");
    assert_eq!(verdict_on(&mut game, &[53, 69]), Some(Verdict::Lacks { balls: vec![Ball(69)] }));
    assert_eq!(game.by_host(Accept(1)), Err(Refusal::FalseClaim { missing: 1 }));
    game.by_host(Unread(balls(&[69]))).unwrap();
    assert_eq!(verdict_on(&mut game, &[68]), Some(Verdict::Complete { on_ball: 6 }));
    game.by_host(Accept(1)).unwrap();
    assert_eq!(game.by_host(Accept(1)), Err(Refusal::NotNow), "a second screen cannot take the same card");
    game.by_host(Confirm).unwrap();
    assert_eq!((winners(&game), game.public().winners[0].on_ball), (vec![Outside(1)], 6));
}

#[test]
fn going_on_forgets_the_numbers() {
    let mut game = calling(Options::default());
    verdict_on(&mut game, &[1, 2]);
    game.by_host(Confirm).unwrap();
    let public = game.public();
    assert_eq!((public.phase, public.outside.unwrap().numbers), (Phase::Drawing, Balls::default()));
}

#[test]
fn a_card_that_was_not_read_in_full_counts_as_won_with_the_last_ball() {
    let mut game = calling(Options::default());
    verdict_on(&mut game, &[7]);
    game.by_host(Accept(1)).unwrap();
    game.by_host(Accept(2)).unwrap();
    game.by_host(Confirm).unwrap();
    assert_eq!((winners(&game), game.public().winners[0].on_ball), (vec![Outside(1), Outside(2)], 7));
}

#[test]
fn the_earlier_card_wins_and_the_other_does_if_that_is_voided() {
    let mut game = calling(Options::default());
    for (card, numbers) in [(1, [3, 22, 41, 12]), (2, [7, 22, 41, 53])] {
        verdict_on(&mut game, &numbers);
        game.by_host(Accept(card)).unwrap();
    }
    game.by_host(Confirm).unwrap();
    assert_eq!(winners(&game), [Outside(2)]);
    game.by_host(Void(Outside(2))).unwrap();
    game.by_host(Confirm).unwrap();
    assert_eq!(winners(&game), [Outside(1)]);
}

#[test]
fn a_card_added_by_mistake_is_removed_before_it_wins() {
    let mut game = calling(Options::default());
    game.by_host(Accept(1)).unwrap();
    game.by_host(Accept(2)).unwrap();
    game.by_host(Void(Outside(2))).unwrap();
    assert_eq!((game.public().phase, game.public().claimants), (Phase::Claims, vec![Outside(1)]));
    assert_eq!(game.by_host(Void(Outside(2))), Err(Refusal::NotAWinner));
    game.by_host(Void(Outside(1))).unwrap();
    assert_eq!((game.public().phase, game.public().claimants), (Phase::Drawing, vec![]));
    game.by_host(Accept(3)).unwrap();
    game.by_host(Confirm).unwrap();
    assert_eq!((winners(&game), game.public().amendment), (vec![Outside(3)], None));
    assert_eq!(game.results(&[]).unwrap().stages[0].voided, []);
}

#[test]
fn a_late_card_is_refused_where_late_claims_are() {
    let mut game = calling(Options { late_claims: false, ..Options::default() });
    assert_eq!(verdict_on(&mut game, &[7, 22, 41, 53]), Some(Verdict::Late { on_ball: 5 }));
    assert_eq!(game.by_host(Accept(1)), Err(Refusal::LateClaim));
}

#[test]
fn a_win_stands_through_a_correction_unless_it_needed_that_ball() {
    let mut game = calling(Options::default());
    verdict_on(&mut game, &[7, 22, 41, 53]);
    game.by_host(Accept(1)).unwrap();
    game.by_host(Confirm).unwrap();
    game.by_host(Replace { ball: Ball(3), with: Ball(4) }).unwrap();
    assert_eq!(winners(&game), [Outside(1)]);
    game.by_host(Replace { ball: Ball(22), with: Ball(23) }).unwrap();
    assert_eq!((winners(&game), game.public().phase), (vec![], Phase::Drawing));
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let mut game = calling(Options::default());
    assert_eq!(game.read_move("B9"), Ok(Enter(Ball(9))), "while a real drum turns, digits are its balls");
    game.by_host(Halt).unwrap();
    assert_eq!(game.read_move("7 22, G53;o-68 "), Ok(Read(balls(&[7, 22, 53, 68]))));
    for text in ["", " ,", "siete"] {
        assert_eq!(game.read_move(text), Err(Refusal::NumberUnreadable));
    }
    for text in ["0", "76", "722"] {
        assert_eq!(game.by_host(game.read_move(text).unwrap()), Err(Refusal::NoSuchBall { balls: 75 }));
    }
    assert_eq!(game.by_host(Read((1..=25).map(Ball).collect())), Err(Refusal::TooManyNumbers { max: 24 }));
}

#[test]
fn no_pattern_is_only_for_a_round_with_no_cards_of_its_own() {
    let none = |outside| Options { outside, stages: vec![Pattern::Any], ..Options::default() };
    assert!(Bingo::start(none(true), Vec::new(), &chance(0)).is_ok());
    for outside in [true, false] {
        assert_eq!(Bingo::start(none(outside), seats(1), &chance(0)).err(), Some(Refusal::PatternNeeded));
    }
}

#[test]
fn the_drum_leaves_out_the_columns_that_no_stage_can_use() {
    use Pattern::{Corners, Full, Line, Ring, X};
    let cases: [(&[Pattern], &[usize]); 5] =
        [(&[Corners], &[1, 2, 3]), (&[X], &[2]), (&[Ring], &[0, 4]), (&[Corners, X], &[2]), (&[Line, Full], &[])];
    for (stages, left_out) in cases {
        let options = Options { outside: true, narrowed: true, stages: stages.to_vec(), ..Options::default() };
        let mut game = Bingo::start(options, Vec::new(), &chance(0)).unwrap();
        while game.public().phase == Phase::Drawing {
            game.advance().unwrap();
        }
        let kept = Format::Balls75.drum().filter(|ball| !left_out.contains(&usize::from((ball.0 - 1) / 15)));
        assert_eq!(Balls::from(game.public().called), kept.collect(), "{stages:?}");
    }
    let real = Options { narrowed: true, stages: vec![X], drum: Drum::Real, ..Options::default() };
    let refusal = Bingo::start(real, seats(1), &chance(0)).unwrap().by_host(Enter(Ball(31)));
    assert_eq!(refusal, Err(Refusal::BallLeftOut { ball: 31 }));
}
