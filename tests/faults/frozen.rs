//! What version 0.1.0 wrote, kept in `tests/frozen`. A failure here is mended in the code, never in the samples.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::open_hall::{OpenHall, balls};
use crate::support::Data;

const GAMES: [&str; 3] = ["memory", "deal", "bingo"];

fn path(sample: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(sample)
}

fn sample(name: &str) -> Value {
    serde_json::from_slice(&fs::read(path(name)).unwrap()).unwrap()
}

/// A data folder with a copy of the frozen database.
pub fn data() -> Data {
    let data = Data::new();
    for log in ["kermes.db-wal", "kermes.db-shm"] {
        let _ = fs::remove_file(data.path().join(log));
    }
    fs::copy(path("kermes.db"), data.path().join("kermes.db")).unwrap();
    data
}

pub fn free_table() -> String {
    sample("table.json")["code"].as_str().unwrap().to_owned()
}

pub fn programme() -> Vec<Value> {
    sample("table.json")["programme"].as_array().unwrap().clone()
}

pub fn receipts() -> [String; 3] {
    GAMES.map(|game| fs::read_to_string(path(&format!("receipt-{game}.json"))).unwrap())
}

/// Objects may have gained fields, and nothing else may differ.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value, at: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                assert_keeps(
                    now.get(key).unwrap_or_else(|| panic!("{at}.{key} is gone")),
                    then,
                    &format!("{at}.{key}"),
                );
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_keeps(now, then, &format!("{at}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{at}"),
    }
}

/// The transcript reads everything in the database, signs in, and plays on at every table.
#[test]
fn the_json_socket_gives_the_same_replies_from_the_same_database() {
    let hall = OpenHall::on(data());
    let mut api = hall.api();
    let transcript = fs::read_to_string(path("transcript.jsonl")).unwrap();
    let messages: Vec<Value> = transcript.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(messages.len() > 40);
    for exchange in messages.chunks(2) {
        assert_keeps(&api.ask(&exchange[0]), &exchange[1], &exchange[0].to_string());
    }
}

#[test]
fn phones_keep_their_seats_and_the_saved_programme_is_played() {
    let hall = OpenHall::on(data());
    let (code, mut api) = (free_table(), hall.api());
    for (name, cookie) in sample("table.json")["phones"].as_object().unwrap() {
        hall.get(cookie.as_str().unwrap(), &format!("/table/{code}")).assert(200, name);
        assert_eq!(hall.live(cookie.as_str().unwrap(), &code).ask("ping"), json!({}));
    }
    assert_eq!(balls(&api.view(&code)), 10);
    api.order(&code, json!("leave"));
    hall.post(&hall.host, &format!("/table/{code}/programmes"), &[("load", "Noche de feria")]).assert(303, "");
    for plan in programme() {
        assert_keeps(&api.view(&code)["next"], &plan, "plan");
        let cast = if plan["options"].get("deal").is_some() { "lot" } else { "everyone" };
        api.order(&code, json!({"start": {"cast": cast}}));
        api.order(&code, json!("leave"));
    }
}

#[test]
fn the_series_prints_the_same_cards() {
    let data = data();
    let printed = data.path().join("series.json");
    let mut cards = std::process::Command::new(crate::support::KERMES);
    cards.args(data.args("cards --series 1")).arg("--out").arg(&printed);
    assert!(cards.output().unwrap().status.success());
    assert_keeps(&serde_json::from_slice(&fs::read(printed).unwrap()).unwrap(), &sample("series.json"), "series");
}

#[test]
fn each_receipt_verifies_and_its_stored_round_still_gives_it() {
    let hall = OpenHall::on(data());
    for (game, receipt) in GAMES.into_iter().zip(receipts()) {
        hall.upload("", "/verify", &[("receipt", receipt.as_bytes())]).assert(200, "");
        let given = hall.get(&hall.host, &format!("/table/{game}/rounds/1/receipt.json")).text;
        assert_keeps(&serde_json::from_str(&given).unwrap(), &serde_json::from_str(&receipt).unwrap(), game);
    }
}
