//! The test vectors in `docs/receipts.md`. If one fails, receipts already handed out no longer verify.

use std::array::from_fn;

use games::bingo::{self, Bingo};
use games::cards::{Faces, Format};
use games::deal::banker::{self, Mood};
use games::deal::{self, Deal};
use games::memory::{self, Memory};
use games::receipt::{Receipt, verify};
use games::{Chance, Rules, Seat, Secret};
use serde::Serialize;
use sha2::{Digest, Sha256};

const SPECIFICATION: &str = include_str!("../../../../docs/receipts.md");

fn secret() -> Secret {
    Secret(from_fn(|byte| byte as u8))
}

fn chance() -> Chance {
    Chance::new(&secret(), "piñata", "{}")
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("plain data")
}

#[track_caller]
fn assert_listed(name: &str, value: impl std::fmt::Display) {
    let row = format!("| {name} | `{value}` |");
    assert!(SPECIFICATION.contains(&row), "the specification lacks {row}");
}

#[test]
fn streams() {
    let numbers = |bound| {
        let mut stream = chance().stream("test");
        json(from_fn::<_, 6, _>(|_| stream.below(bound)))
    };
    let mut digits = Vec::from_iter(0..10);
    chance().stream("test").shuffle(&mut digits);
    assert_listed("Fingerprint", secret().fingerprint());
    assert_listed("Six of `below(100)`", numbers(100));
    assert_listed("Six of `below(2147483649)`, which skips words", numbers((1 << 31) + 1));
    assert_listed("`shuffle` of 0 to 9", json(digits));
    assert_listed("Fingerprint of game 1 of the seed `feria`", Secret::from_seed("feria/1").fingerprint());
}

#[test]
fn setups() {
    let (seats, board) = ([Seat(1), Seat(2)], deal::Options::classic());
    assert_listed(
        "Memoria, `4x3`, two entrants",
        json(Memory::deal(&memory::Options::CLASSIC, &seats, &chance()).unwrap()),
    );
    assert_listed("Deal, 26 cases", json(Deal::deal(&board, &seats[..1], &chance()).unwrap()));
    let mood = Mood::draw(&mut chance().stream("offer/1"));
    let offer = banker::offer(&board.amounts[6..], 26, mood);
    assert_listed("Mood and first offer, classic board less its six lowest amounts", json((mood.0, offer)));
    let setup = Bingo::deal(&bingo::Options::default(), &seats[..1], &chance()).unwrap();
    assert_listed("First ten of 75 balls", json(&setup.balls[..10]));
    assert_listed("A set of one 75-ball card", json(setup.cards));
}

#[test]
fn card_sets() {
    for (balls, count) in [(75, 42), (75, 201), (75, 3003), (75, 3004), (90, 100), (30, 5000)] {
        let cards = games::cards::card_set(Format::try_from(balls).unwrap(), count, &[], &mut chance().stream("cards"));
        assert_listed(&format!("{count} cards of {balls} balls"), hex::encode(&Sha256::digest(json(cards))[..8]));
    }
}

#[test]
fn the_example_receipt() {
    let example = SPECIFICATION.split("```json").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let summary = verify(&Receipt::parse(example.as_bytes()).unwrap(), Some(secret().fingerprint())).unwrap();
    assert!(!summary.abandoned);
}

#[test]
fn decks() {
    let faces = |count| Faces { digest: [0; 8], count };
    let set = |count, of, grid: &str| {
        json(games::cards::card_set(
            Format::of_deck(faces(of), grid.parse().unwrap()).unwrap(),
            count,
            &[],
            &mut chance().stream("cards"),
        ))
    };
    assert_listed("A set of one 4x4 card of 54 faces", set(1, 54, "4x4"));
    for (count, of, grid) in
        [(300, 12, "3x3"), (50, 8, "3x3-free"), (200, 54, "4x4"), (100, 200, "5x5"), (60, 25, "5x5-free")]
    {
        assert_listed(
            &format!("{count} cards of {of} faces on {grid}"),
            hex::encode(&Sha256::digest(set(count, of, grid))[..8]),
        );
    }
    let options = memory::Options::of_deck(faces(54), memory::Size::SixByFive);
    assert_listed(
        "Memoria, `6x5`, 54 faces, two entrants",
        json(Memory::deal(&options, &[Seat(1), Seat(2)], &chance()).unwrap()),
    );
}
