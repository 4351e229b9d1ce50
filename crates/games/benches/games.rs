//! The speeds that `docs/odds.md` reports: `cargo bench -p games`.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use games::bingo::{self, Bingo, Pattern, odds};
use games::cards::Format;
use games::deal::{self, Advice};
use games::memory::{self, Memory, Size};
use games::simulate::{Scenario, Simulation};
use games::{Awaiting, Chance, Computer, Game, Input, Rules, Seat, Secret, Skill};

const HALL: usize = 100_000;

fn main() {
    divan::main();
}

fn chance(seed: usize) -> Chance {
    Chance::new(&Secret::from_seed(&seed.to_string()), "", "")
}

fn format(balls: u8) -> Format {
    balls.try_into().expect("a format's number of balls")
}

#[divan::bench(args = [1, 100, HALL], sample_count = 10)]
fn bingo_exact_odds(cards: usize) -> f64 {
    odds::length(Format::Balls75, Pattern::Line, cards).expect("a playable round").mean
}

#[divan::bench(consts = [75, 90, 30], args = [4, 1000, HALL], sample_count = 3)]
fn bingo_simulated_odds<const BALLS: u8>(cards: usize) -> f64 {
    odds::tie(format(BALLS), Pattern::Line, cards).expect("a playable round").chance
}

#[divan::bench(sample_count = 10)]
fn bingo_four_card_games(bencher: Bencher) {
    let scenario = Scenario::Bingo { format: Format::Balls75, pattern: Pattern::Line, cards: 4 };
    let simulation = Simulation::new(scenario, 50_000, "bench");
    bencher.counter(ItemsCount::new(simulation.games)).bench(|| simulation.run(&|_| {}, None));
}

/// Each sample is one ball, up to and including the one that wins.
#[divan::bench(args = [Pattern::Line, Pattern::Full], sample_count = 200, sample_size = 1)]
fn bingo_ball_among_100_000_cards(bencher: Bencher, pattern: Pattern) {
    let options = bingo::Options { stages: vec![pattern], cards_each: 5, ..bingo::Options::default() };
    let chance = chance(0);
    let start = || Bingo::start(options.clone(), (1..).map(Seat).take(HALL / 5).collect(), &chance).expect("a hall");
    let game = std::cell::RefCell::new(start());
    let renew = || {
        if game.borrow().status().settled {
            game.replace(start());
        }
    };
    bencher.with_inputs(renew).bench_local_values(|()| game.borrow_mut().play(Input::Advance, &chance));
}

#[divan::bench(args = [75, 90, 30], sample_count = 5)]
fn bingo_making_100_000_cards(balls: u8) -> Vec<games::cards::Card> {
    games::cards::card_set(format(balls), HALL, &[], &mut chance(0).stream("cards"))
}

/// The board without its six highest amounts, its six lowest, or six from the middle.
#[divan::bench(args = [20, 0, 10], sample_count = 10)]
fn deal_advice_at_the_first_offer(bencher: Bencher, opened_from: usize) {
    let mut closed = deal::Options::classic().amounts;
    closed.drain(opened_from..opened_from + 6);
    bencher.bench(|| Advice::for_amounts(black_box(&closed)));
}

/// A host's own rounds can have three times as many offers to weigh.
#[divan::bench(sample_count = 3)]
fn deal_advice_with_a_call_after_every_case(bencher: Bencher) {
    let board = deal::Options { rounds: vec![1; 24], ..deal::Options::classic() };
    bencher.bench(|| Advice::for_board(black_box(&board.amounts[..20]), &board));
}

/// Each sample is one cell that the master chooses, through many whole games. The slowest is what counts.
#[divan::bench(args = Size::OF_DIGITS, sample_count = 5000, sample_size = 1)]
fn memory_move(bencher: Bencher, size: Size) {
    let (options, seats) = (memory::Options { size, hints: true, deck: None }, vec![Seat(1), Seat(2)]);
    let mut positions = (0..).flat_map(|seed| {
        let chance = chance(seed);
        let setup = Memory::deal(&options, &seats, &chance).expect("two players");
        let (mut events, mut positions) = (Vec::new(), Vec::new());
        loop {
            let game = Memory::replay(options, seats.clone(), setup.clone(), &events);
            let (input, seat) = match game.status().awaiting {
                Awaiting::Nobody => return positions,
                Awaiting::Seat(seat) => (
                    Input::Seat(seat, game.computer_move(&events, seat, Skill::Master, &chance).expect("a move")),
                    Some(seat),
                ),
                _ => (Input::Advance, None),
            };
            let next = game.decide(input, &chance).expect("a legal move");
            positions.extend(seat.map(|seat| (game, events.clone(), seat, chance.clone())));
            events.extend(next);
        }
    });
    bencher
        .with_inputs(|| positions.next().expect("games never run out"))
        .bench_local_refs(|(game, events, seat, chance)| game.computer_move(events, *seat, Skill::Master, chance));
}
