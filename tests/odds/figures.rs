//! `kermes odds` and `kermes simulate`.

use serde_json::Value;

use crate::{Workspace, assert_says};

#[track_caller]
fn assert_near(figure: &Value, expected: f64, within: f64) {
    assert!((figure.as_f64().unwrap() - expected).abs() <= within, "{figure} is not {expected}");
}

#[test]
fn bingo_odds_give_the_mean_the_distribution_and_the_method() {
    let workspace = Workspace::new();
    let line = workspace.json("odds bingo --pattern line --cards 100");
    assert_near(&line["mean"], 16.1519, 1e-4);
    assert_eq!((&line["method"], line["cdf"].as_array().unwrap().len()), (&"exact".into(), 76));
    assert_near(&line["cdf"][3], 0.0, 1e-12);
    assert_near(&line["cdf"][75], 1.0, 1e-9);
    assert_near(&workspace.json("odds bingo --pattern drawn-1151151 --cards 1")["mean"], 67.5556, 1e-4);
    assert_near(&workspace.json("odds bingo --pattern full --cards 1 --balls 90")["mean"], 85.3125, 1e-9);
    let simulated = workspace.json("odds bingo --pattern full --cards 2 --balls 30");
    assert_eq!(simulated["method"], "simulated");
    assert!(simulated["standard_error"].as_f64().unwrap() > 0.0);
}

#[test]
fn memory_odds_are_those_of_perfect_play() {
    let play = Workspace::new().json("odds memory --pairs 4");
    assert_near(&play["solitaire_turns"], 622.0 / 105.0, 1e-9);
    assert_near(&play["first_player_lead"], -4.0 / 35.0, 1e-9);
}

#[test]
fn deal_odds_are_in_whole_units() {
    let workspace = Workspace::new();
    let advice = workspace.json("odds deal --remaining 0.50,100,200000");
    assert_near(&advice["mean"], 200_100.5 / 3.0, 1e-9);
    assert_near(&advice["case_beats_offer"], 1.0 / 3.0, 1e-9);
    let sums = ["cautious", "neutral", "bold"].map(|player| advice["play_on"][player].as_f64().unwrap());
    assert!(sums.is_sorted() && sums[2] < 200_000.0, "{sums:?}");
    assert_near(&workspace.json("odds deal --remaining 100,500")["mean"], 300.0, 0.0);
    assert!(workspace.json(&format!("odds deal --remaining {}", ["5"; 21].join(",")))["play_on"].is_null());
}

#[test]
fn answers_read_well_in_both_languages() {
    let workspace = Workspace::new();
    let bingo = "odds bingo --pattern line --cards 4";
    assert_says(&workspace.run(0, bingo), &["with 4 cards", "30.99", "exact", "A tie", "standard error", "█"]);
    assert_says(&workspace.run(0, &format!("{bingo} --lang es")), &["Línea, con 4 cartones", "30,99", "Empate"]);
    assert_says(&workspace.run(0, "odds memory --pairs 2 --lang es"), &["2,67", "−0,6667", "ir de segundo"]);
    assert_says(
        &workspace.run(0, "odds deal --remaining 1,2,5,200000"),
        &["$50,002", "Cautious", "(Deal)", "(No deal)"],
    );
    assert_says(&workspace.run(0, "simulate deal --games 20 --seed feria --lang es"), &["Premio promedio", "feria"]);
    assert_says(
        &workspace.run(0, "simulate memory --games 20 --players master,forgetful"),
        &["Seat 2 wins", "Forgetful"],
    );
    for command in ["odds", "odds bingo", "odds memory", "odds deal", "simulate", "verify"] {
        let help = workspace.run(0, &format!("{command} --help"));
        assert!(!help.contains("help-"), "{help}");
    }
}

#[test]
fn a_seed_repeats_a_simulation_and_one_is_made_if_none_is_given() {
    let workspace = Workspace::new();
    let run =
        |seed: &str| workspace.json(&format!("simulate bingo --games 2000 --pattern line --cards 4 --seed={seed}"));
    let report = run("feria");
    assert_eq!(report["games"], 2000);
    assert_near(&report["mean_balls"], 30.92, 0.7);
    assert_near(&report["tie_share"], 0.049, 0.02);
    assert_eq!(report, run("feria"));
    assert_ne!(report["mean_balls"], run("otra")["mean_balls"]);
    let unseeded = workspace.json("simulate bingo --games 2000");
    assert_eq!(unseeded, run(unseeded["seed"].as_str().unwrap()));
}

#[test]
fn a_simulated_raffle_favours_no_ticket_and_its_receipts_verify() {
    let workspace = Workspace::new();
    let report = workspace.json("simulate raffle --games 4000 --cards 4 --seed feria");
    let wins: Vec<u64> = serde_json::from_value(report["wins"].clone()).unwrap();
    assert_eq!((report["games"].as_u64(), wins.len(), wins.iter().sum()), (Some(4000), 4, 4000_u64));
    // Four standard deviations of 27.
    assert!(wins.iter().all(|count| count.abs_diff(1000) < 110), "{wins:?}");

    workspace.run(0, "simulate raffle --games 1 --cards 9 --receipts made");
    let receipt = std::fs::read_dir(workspace.path("made")).unwrap().next().unwrap().unwrap().file_name();
    assert_says(&workspace.run(0, &format!("verify made/{}", receipt.display())), &["Raffle", "Ticket"]);
}

#[test]
fn bad_values_are_bad_usage() {
    let workspace = Workspace::new();
    let too_many = format!("odds deal --remaining {}", ["5"; 31].join(","));
    for (args, words) in [
        ("odds", "bingo"),
        ("odds bingo --pattern zigzag --cards 1", "corners"),
        ("odds bingo --pattern x --cards 1 --balls 90", "two-lines"),
        ("odds bingo --pattern line --cards 0", "from 1 to 250,000"),
        ("odds bingo --pattern line --cards -3", "“-3”"),
        ("odds bingo --pattern line --cards 250001 --balls 90", "from 1 to 250,000"),
        ("odds bingo --pattern line --cards 1 --balls 80", "75, 90, 30"),
        ("odds memory --pairs 51", "from 1 to 50"),
        ("odds memory --pairs 0 --lang es", "entre 1 y 50"),
        ("odds deal --remaining 100,000", "a comma separates"),
        ("odds deal --remaining -5,10", "“-5”"),
        ("odds deal --remaining 5,,10", "cannot be read"),
        ("odds deal --remaining 5,99999999999999999999999", "1,000,000,000"),
        (&too_many, "30"),
        ("simulate chess --games 1", "memory, deal, bingo"),
        ("simulate bingo --games 0", "from 1 to"),
        ("simulate bingo --games 1000000001", "from 1 to"),
        ("simulate bingo --games 1 --cards 250001 --receipts made", "250,000"),
        ("simulate deal --games 1 --cards 4", "simulate bingo"),
        ("simulate memory --games 1 --players master,master,master,master,master,master,master", "6"),
    ] {
        assert_says(&workspace.run(2, args), &[words]);
    }
    assert!(!workspace.path("made").exists());
}
