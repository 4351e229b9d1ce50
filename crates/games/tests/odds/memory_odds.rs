use games::memory::{Cell, Hint, Known, Options, PerfectPlay, Setup, Size};
use games::simulate::{Report, Scenario, Simulation};
use games::{Refusal, Seat, Skill};

use crate::assert_near;
use crate::table::Table;

#[test]
fn perfect_play_has_its_known_values() {
    let known = [(1, 1.0, 1.0), (2, 8. / 3., -2. / 3.), (4, 622. / 105., -4. / 35.), (6, 31748. / 3465., 2. / 1155.)];
    for (pairs, turns, lead) in known {
        let values = PerfectPlay::of(pairs).unwrap();
        assert_near(values.solitaire_turns, turns, 1e-12);
        assert_near(values.first_player_lead, lead, 1e-12);
    }
    let limit = (3.0 - 2.0 * 2_f64.ln()) * 50.0 + 7.0 / 8.0 - 2.0 * 2_f64.ln();
    assert_near(PerfectPlay::of(50).unwrap().solitaire_turns, limit, 0.01);
    assert_eq!([0, 51].map(PerfectPlay::of), [const { Err(Refusal::PairCount { max: 50 }) }; 2]);
}

#[test]
fn perfect_recall_alone_takes_the_solitaire_turns() {
    for size in Size::OF_DIGITS {
        let scenario =
            Scenario::Memory { options: Options { size, hints: false, deck: None }, players: vec![Skill::Perfect] };
        let run = Simulation::new(scenario, 2000, "alone").run(&|_| {}, None);
        let Ok(Report::Memory { mean_moves, standard_error, .. }) = run else { panic!("{run:?}") };
        assert_near(mean_moves, PerfectPlay::of(size.pairs()).unwrap().solitaire_turns, 4.0 * standard_error);
    }
}

/// Every classic board that begins with `digits` and has the `seen` ones, found without any shortcut.
fn boards(digits: &mut Vec<u8>, seen: &[Option<u8>], found: &mut dyn FnMut(&[u8])) {
    let Some(wanted) = seen.get(digits.len()) else { return found(digits) };
    for digit in (0..10).filter(|&digit| wanted.is_none_or(|wanted| wanted == digit)) {
        digits.push(digit);
        let uses = digits.iter().chain(seen[digits.len()..].iter().flatten()).fold([0; 10], |mut uses, &digit| {
            uses[usize::from(digit)] += 1;
            uses
        });
        if uses.iter().all(|&uses| uses <= 2) && uses.iter().filter(|&&uses| uses > 0).count() <= 6 {
            boards(digits, seen, found);
        }
        digits.pop();
    }
}

#[test]
fn hindsight_agrees_with_listing_every_board() {
    let (size, mut given_away, mut in_doubt) = (Size::FourByThree, 0, 0);
    for seed in 0..6 {
        let table = Table::new(Options::CLASSIC, 2, seed).finish(Skill::Forgetful);
        let (mut seen, mut hints) = (vec![None; 12], Vec::<Hint>::new());
        for step in table.hindsight().unwrap().moves {
            step.uncovered.iter().for_each(|&(cell, digit)| seen[size.index(cell).unwrap()] = Some(digit));
            hints.extend(&step.hints);
            if seen.iter().flatten().count() < 4 {
                continue;
            }
            let (mut all, mut fitting) = (0, Vec::new());
            boards(&mut Vec::new(), &seen, &mut |digits| {
                let digit = |row, column| u32::from(digits[size.index(Cell { row, column }).unwrap()]);
                let fits = |&Hint { cell, row_sum, column_sum }: &Hint| {
                    row_sum == (1..=3).map(|column| digit(cell.row, column)).sum::<u32>()
                        && column_sum == (1..=4).map(|row| digit(row, cell.column)).sum::<u32>()
                };
                all += 1;
                fitting.extend(hints.iter().all(fits).then(|| digits.to_vec()));
            });
            assert_eq!((step.boards, step.boards_without_hints), (fitting.len() as u64, all));
            for cell in (0..12).filter(|&cell| seen[cell].is_none()) {
                let certain = fitting.iter().all(|digits| digits[cell] == fitting[0][cell]);
                assert_eq!(step.cells[cell], if certain { Known::Certain(fitting[0][cell]) } else { Known::Unknown });
                *(if certain { &mut given_away } else { &mut in_doubt }) += 1;
            }
        }
    }
    assert!(given_away > 0 && in_doubt > 0);
}

#[test]
fn hindsight_tells_the_whole_game() {
    let mut after_one_miss = Vec::new();
    for seed in 0..300 {
        let table = Table::new(Options::CLASSIC, 3, seed).finish(Skill::Perfect);
        let (story, setup) = (table.hindsight().unwrap(), table.setup::<Setup>());
        assert_eq!(story.boards, 1_571_724_000);
        assert_eq!(story.moves[0].seat, Seat(setup.first as u32 + 1));
        assert!(story.moves.windows(2).all(|two| (two[0].seat == two[1].seat) == two[0].matched));
        assert_eq!(story.moves.last().unwrap().cells, Vec::from_iter(setup.digits.into_iter().map(Known::Matched)));
        after_one_miss.extend((!story.moves[0].matched).then_some(story.moves[0].boards));
    }
    after_one_miss.sort_unstable();
    assert_near(after_one_miss[after_one_miss.len() / 2] as f64, 480.0, 150.0);
}

#[test]
fn there_is_no_hindsight_while_it_could_help() {
    let mut table = Table::new(Options::CLASSIC, 2, "secret");
    while !table.is_over() {
        assert_eq!(table.hindsight(), None);
        table.step(Skill::Perfect);
    }
    assert!(table.hindsight().is_some());
}
