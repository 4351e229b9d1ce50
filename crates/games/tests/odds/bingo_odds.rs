use games::Refusal;
use games::bingo::Pattern;
use games::bingo::odds::{self, MAX_CARDS, Method};
use games::cards::Format;
use games::cards::Format::{Balls30, Balls75, Balls90};
use games::simulate::{Report, Scenario, Simulation};

use crate::assert_near;

#[test]
fn one_card_matches_the_published_tables() {
    let cdf = odds::length(Balls75, Pattern::Line, 1).unwrap().cdf;
    assert_near(cdf[20], 0.022_874_45, 5e-9);
    assert_near(cdf[25], 0.063_961_06, 5e-9);
    assert_near(cdf[10] - cdf[9], 0.000_334_78, 5e-9);
}

#[test]
fn many_cards_share_one_draw() {
    let means = [
        (Pattern::Line, [41.3686, 30.9851, 16.1519]),
        (Pattern::X, [67.5556, 59.8402, 42.3602]),
        (Pattern::Full, [72.96, 70.3632, 63.4262]),
    ];
    for (pattern, means) in means {
        for (cards, mean) in [1, 4, 100].into_iter().zip(means) {
            let length = odds::length(Balls75, pattern, cards).unwrap();
            assert_eq!(length.method, Method::Exact);
            assert_near(length.mean, mean, 5e-5);
        }
    }
}

#[test]
fn a_drawn_pattern_depends_only_on_how_many_numbers_it_has() {
    for (cells, numbers) in [(1, 1.0), (1 << 12 | 0b101, 2.0), (0x155_5555, 12.0)] {
        let mean = odds::length(Balls75, Pattern::Drawn(cells), 1).unwrap().mean;
        assert_near(mean, 76.0 * numbers / (numbers + 1.0), 1e-9);
    }
}

#[test]
fn one_card_of_the_other_formats_is_exact() {
    let means = [(Balls90, Pattern::Line, 64.6307), (Balls90, Pattern::Full, 85.3125), (Balls30, Pattern::Full, 27.9)];
    for (format, pattern, mean) in means {
        let length = odds::length(format, pattern, 1).unwrap();
        assert_eq!(length.method, Method::Exact);
        assert_near(length.mean, mean, 5e-5);
    }
}

#[test]
fn a_distribution_rises_from_nothing_to_certainty() {
    for (format, cards) in [(Balls75, 100_000), (Balls75, usize::MAX), (Balls90, 1), (Balls30, 1), (Balls90, 7)] {
        let length = odds::length(format, Pattern::Line, cards).unwrap();
        assert_eq!(length.cdf.len(), usize::from(format.balls()) + 1);
        assert!(length.cdf.is_sorted());
        assert_eq!((length.cdf[2], length.cdf.last()), (0.0, Some(&1.0)));
    }
}

#[test]
fn a_quantile_is_the_first_ball_to_reach_its_share() {
    // One number is as likely on any ball.
    let length = odds::length(Balls75, Pattern::Drawn(1), 1).unwrap();
    assert_eq!([0.0, 0.1, 0.5, 0.9, 1.0].map(|share| length.quantile(share)), [1, 8, 38, 68, 75]);
}

#[test]
fn the_odds_agree_with_games_played_through_the_rules() {
    let rounds = Format::ALL.into_iter().flat_map(|format| Pattern::named(format).map(move |named| (format, named, 1)));
    let crowds = [(Balls90, Pattern::Line, 8), (Balls90, Pattern::TwoLines, 12), (Balls30, Pattern::Full, 20)];
    for (format, pattern, cards) in rounds.chain(crowds).chain([(Balls75, Pattern::Stamp, 300)]) {
        let run = Simulation::new(Scenario::Bingo { format, pattern, cards }, 3000, "odds").run(&|_| {}, None);
        let Ok(Report::Bingo { mean_balls, standard_error, tie_share, .. }) = run else { panic!("{run:?}") };
        assert_near(odds::length(format, pattern, cards).unwrap().mean, mean_balls, 4.0 * standard_error);
        if cards > 1 {
            assert_near(odds::tie(format, pattern, cards).unwrap().chance, tie_share, 0.03);
        }
    }
}

#[test]
fn ties_are_simulated_with_their_error() {
    let tie = odds::tie(Balls75, Pattern::Line, 4).unwrap();
    assert_near(tie.chance, 0.049, 0.003);
    assert_near(tie.standard_error, 0.000_85, 0.000_05);
    assert_eq!(odds::tie(Balls30, Pattern::Line, 1).unwrap().chance, 0.0);
}

#[test]
fn a_simulated_length_says_so() {
    let json = serde_json::to_value(odds::length(Balls30, Pattern::Full, 2).unwrap()).unwrap();
    assert_eq!((json["method"].as_str(), json["games"].as_u64()), (Some("simulated"), Some(64_000)));
    assert_near(json["standard_error"].as_f64().unwrap(), 0.01, 0.003);
}

#[test]
fn impossible_rounds_are_refused() {
    let count = Refusal::CardCount { max: MAX_CARDS };
    assert_eq!(odds::length(Balls75, Pattern::Line, 0), Err(count.clone()));
    assert_eq!(odds::length(Balls90, Pattern::Line, MAX_CARDS + 1), Err(count.clone()));
    assert_eq!(odds::tie(Balls75, Pattern::Line, usize::MAX), Err(count));
    assert_eq!(odds::length(Balls90, Pattern::X, 1), Err(Refusal::PatternNotInFormat { balls: 90 }));
}

#[test]
fn a_programme_s_rough_length_is_within_two_balls_of_the_true_one() {
    let of_deck = Format::of_deck(games::cards::Faces { digest: [0; 8], count: 54 }, "4x4".parse().unwrap()).unwrap();
    for format in Format::ALL.into_iter().chain([of_deck]) {
        for (pattern, cards) in [(Pattern::Line, 1), (Pattern::Line, 300), (Pattern::Full, 30), (Pattern::Full, 2000)] {
            let [low, mean, high] = odds::rough_length(format, pattern, cards).unwrap();
            let exact = odds::length(format, pattern, cards).unwrap();
            assert_near(mean, exact.mean, if cards == 1 { 1e-9 } else { 2.0 });
            assert_near(low, exact.quantile(0.1) as f64, 2.0);
            assert_near(high, exact.quantile(0.9) as f64, 2.0);
        }
    }
}
