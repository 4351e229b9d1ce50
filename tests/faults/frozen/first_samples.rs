//! The samples at the top of `tests/frozen`: a round of each classic game, and one free table.

use std::fs;

use serde_json::{Value, json};

use super::compare::assert_keeps;
use super::{GAMES, data, free_table, path, programme, receipts, sample};
use crate::open_hall::{OpenHall, balls};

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
    let code = hall.event_named("Noche de feria");
    for name in ["Ana", "Beto"] {
        api.order(&code, json!({"add": {"name": name}}));
    }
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
