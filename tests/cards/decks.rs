//! `kermes decks`, and the other commands with a deck.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use serde_json::{Value, json};

use crate::Workspace;

const FROZEN: &[u8] = include_bytes!("../frozen/deck-1.kermes");

#[track_caller]
fn json(work: &Workspace, args: &str) -> Value {
    let run = work.run(&format!("{args} --json"));
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{args}: {}", run.err))
}

#[track_caller]
fn assert_fails(work: &Workspace, args: &str, status: i32, cause: &str) {
    let run = work.run(args);
    assert!(run.status == Some(status) && run.err.contains(cause), "{args}: {:?} {}", run.status, run.err);
}

fn archive(manifest: &Value) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("deck.json", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(manifest.to_string().as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_file_that_cannot_be_read_or_written_is_named() {
    let work = Workspace::new();
    work.cards("--count 2 --out cards.json");
    for args in
        ["decks --import none/a.txt", "holders --series 1 --import none/a.txt", "cards --names none/a.txt --out a.pdf"]
    {
        assert_fails(&work, args, 1, "none/a.txt cannot be read");
    }
    for args in ["holders --series 1 --out none/a.csv", "cards --series 1 --out none/a.csv"] {
        assert_fails(&work, args, 1, "none/a.csv cannot be written");
    }
}

/// A contributor's file that cannot be read would otherwise be left out without a word.
#[test]
fn k3_every_file_in_decks_is_a_deck_in_both_languages_that_prints_whole() {
    let work = Workspace::new();
    let files = |language: &str| -> HashSet<String> {
        let all = std::fs::read_dir(format!("{}/decks/{language}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        all.map(|file| file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned()).collect()
    };
    assert!(files("es") == files("en") && files("es").len() >= 7);
    for (language, name) in
        ["es", "en"].into_iter().flat_map(|language| files(language).into_iter().map(move |name| (language, name)))
    {
        // Importing it checks its pictures, and that it has no face twice and no clue with two answers.
        let deck = json(&work, &format!("decks --export {name} --out a --lang {language}"));
        let run = work.run(&format!("decks --import a --name {language}-{name}"));
        assert_eq!((run.status, &*run.err), (Some(0), ""), "{language}/{name}");
        assert_eq!(json(&work, &format!("decks --show {language}-{name}"))["faces"], deck["faces"]);
        assert!(
            json(&work, &format!("odds bingo --deck {name} --pattern full --cards 1 --lang {language}"))["mean"]
                .is_f64()
        );
    }
}

#[test]
fn k3_loteria_has_54_pictures_with_a_couplet_each_and_the_sums_are_right() {
    let work = Workspace::new();
    for language in ["es", "en"] {
        let faces = |name: &str| {
            json(&work, &format!("decks --show {name} --lang {language}"))["faces"].as_array().unwrap().clone()
        };
        assert_eq!(
            faces("loteria")
                .iter()
                .filter(|face| face["picture"] == true && face["verse"].as_array().unwrap().len() == 2)
                .count(),
            54
        );
        for (name, sign) in [("times-tables", " × "), ("sums", " + ")] {
            for (face, clue) in faces(name)
                .iter()
                .flat_map(|face| face["clues"].as_array().unwrap().iter().map(move |clue| (face, clue)))
            {
                let numbers = clue.as_str().unwrap().split(sign).map(|number| number.parse::<u32>().unwrap());
                assert_eq!(
                    face["text"],
                    if name == "sums" { numbers.sum::<u32>() } else { numbers.product() }.to_string()
                );
            }
        }
    }
}

#[test]
fn k4_cards_hold_the_numbers_of_their_series_faces_and_print_again_the_same() {
    let work = Workspace::new();
    work.write("list", (1..=24).map(|n| format!("clue {n}\t=word {n}\n")).collect::<String>());
    work.run("decks --import list --name words");
    let run = work.cards("--deck words --grid 5x5 --free-centre --count 30 --out a.pdf");
    assert!(run.err.contains("all would fill up at once"), "{}", run.err);
    let cards = work.export("--series 1").cards;
    assert!(
        cards
            .iter()
            .all(|card| card.rows[2][2] == 0 && card.rows.concat().into_iter().collect::<HashSet<_>>().len() == 25)
    );
    assert_eq!(cards.iter().map(|card| &card.rows).collect::<HashSet<_>>().len(), 30);
    assert_eq!(serde_json::from_slice::<Value>(&work.read("export.json")).unwrap()["faces"][23]["text"], "=word 24");
    work.cards("--series 1 --out b.pdf");
    assert_eq!(work.read("a.pdf"), work.read("b.pdf"));
    work.cards("--series 1 --only 1 --out a.csv");
    assert_eq!(String::from_utf8(work.read("a.csv")).unwrap().matches(",'=word ").count(), 24);

    assert_fails(
        &work,
        "cards --deck words --grid 5x5 --count 1 --out a.pdf",
        1,
        "at least 25 faces, and the deck has 24",
    );
    assert_fails(&work, "cards --deck words --grid 4x4 --free-centre --count 1 --out a.pdf", 2, "no centre");
    assert_fails(&work, "cards --deck nothing --count 1 --out a.pdf", 1, "no deck called \"nothing\"");
    assert_fails(&work, "cards --deck loteria --add-to 1 --count 1 --out a.pdf", 1, "Series 1 is for \"words\"");
    assert_fails(&work, "odds bingo --deck loteria --pattern plus --cards 1", 2, "cannot be played on 4×4");
    assert_fails(&work, "decks --import list --name WORDS", 1, "already a deck");
    assert_fails(&work, "decks --import list --name loteria", 1, "already a deck");
}

#[test]
fn k8_a_character_that_cannot_be_printed_is_named_and_an_emoji_is_not() {
    let work = Workspace::new();
    work.write("list", "猫\n🍎🍎 two\nc\nd\ne\nf\ng\nh\ni");
    work.run("decks --import list --name a");
    let run = work.cards("--deck a --count 1 --out a.pdf");
    assert!(run.err.contains("font lacks 猫, which") && !run.err.contains('🍎'), "{}", run.err);
    let pdf = lopdf::Document::load_mem(&work.read("a.pdf")).unwrap();
    let content = pdf.get_and_decode_page_content(pdf.get_pages()[&1]).unwrap();
    assert_eq!(content.operations.iter().filter(|operation| operation.operator == "Do").count(), 2);
}

#[test]
fn k4_a_simulation_agrees_with_the_exact_odds_and_its_receipts_verify() {
    let work = Workspace::new();
    let deck = "--deck sums --grid 3x3 --free-centre --pattern line --cards 1";
    let (odds, played) = (
        json(&work, &format!("odds bingo {deck}")),
        json(&work, &format!("simulate bingo {deck} --games 20000 --seed a")),
    );
    assert_eq!(odds["method"], "exact");
    let gap = odds["mean"].as_f64().unwrap() - played["mean_balls"].as_f64().unwrap();
    assert!(gap.abs() < 4.0 * played["standard_error"].as_f64().unwrap(), "{odds} {played}");
    json(&work, "simulate bingo --deck loteria --games 1 --receipts r");
    let receipt = std::fs::read_dir(work.0.path().join("r")).unwrap().next().unwrap().unwrap().file_name();
    assert_eq!(work.run(&format!("verify r/{}", receipt.display())).status, Some(0));
}

#[test]
fn the_frozen_deck_file_opens_whole() {
    let work = Workspace::new();
    work.write("a", FROZEN);
    let deck = json(&work, "decks --import a");
    assert_eq!(
        (&deck["deck"], &deck["language"], &deck["clue_language"], &deck["free_centre"]),
        (&json!("Muestra"), &json!("en"), &json!("es"), &json!(true))
    );
    assert_eq!(
        deck["faces"][0],
        json!({ "text": "photo", "clues": ["la foto", "el retrato"], "picture": true, "verse": [] })
    );
    assert_eq!(
        deck["faces"][1],
        json!({ "text": "rooster", "clues": [], "picture": true, "verse": ["Up at dawn", "on the lawn"] })
    );
    work.cards("--deck Muestra --count 1 --out a.pdf");
    let pdf = lopdf::Document::load_mem(&work.read("a.pdf")).unwrap();
    assert_eq!(pdf.get_page_images(pdf.get_pages()[&1]).unwrap().len(), 3);
}

#[test]
fn a_deck_file_that_is_damaged_newer_or_too_large_says_so() {
    let work = Workspace::new();
    let deck = |faces: Value| {
        archive(&json!({ "kermes_deck": 1, "deck": { "name": "a", "language": "es", "grid": "3x3", "faces": faces } }))
    };
    let mut flipped = FROZEN.to_vec();
    flipped[FROZEN.len() * 2 / 3] ^= 1;
    for (file, cause) in [
        (FROZEN[..FROZEN.len() - 30].to_vec(), "damaged or incomplete"),
        (flipped, "damaged or incomplete"),
        (deck(json!([{ "text": "a", "picture": "0123456789abcdef01234567" }])), "damaged or incomplete"),
        (deck(json!([{ "text": "a", "clues": ["x"] }, { "text": "b", "clues": ["x"] }])), "damaged or incomplete"),
        (deck(json!([{ "text": "a".repeat(7_000_000) }])), "damaged or incomplete"),
        (deck(json!([{ "text": "a", "picture": "../es/loteria.svg" }])), "newer Kermés"),
        (archive(&json!({ "kermes_deck": 2, "deck": 0 })), "newer Kermés"),
        ([FROZEN, &vec![0; 100_000_000]].concat(), "over 100 MB"),
    ] {
        work.write("a", file);
        assert_fails(&work, "decks --import a", 1, cause);
    }
    assert_eq!(
        json(&work, "decks")["decks"].as_array().unwrap().iter().filter(|deck| deck["built_in"] == false).count(),
        0
    );
}
