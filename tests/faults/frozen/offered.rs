//! What version 0.1.0 said to programs: on its sockets, in `address.json`, and from its commands.

use std::fs;

use serde_json::Value;

use super::compare::{assert_keeps, without_numbers};
use super::{listed, release_data, samples_in, text};
use crate::open_hall::OpenHall;

/// What was sent and the JSON that came back, from a sample that has them on alternate lines.
pub fn exchanges(name: &str) -> Vec<(String, Value)> {
    let text = text(name);
    let lines: Vec<&str> = text.lines().collect();
    assert!(!lines.is_empty(), "{name} is empty");
    lines.chunks(2).map(|pair| (pair[0].to_owned(), serde_json::from_str(pair[1]).unwrap())).collect()
}

/// Each table's next secret is in the database, so its next round is always dealt the same. The transcripts pause a
/// table before any short timer starts, so a slow machine gives the same replies too.
#[test]
fn every_request_and_command_gets_the_same_reply() {
    let transcripts = samples_in("0.1.0/transcripts", ".jsonl");
    assert_eq!(transcripts.len(), 15);
    for name in transcripts {
        let hall = OpenHall::on(release_data());
        let mut api = hall.api();
        for (request, reply) in exchanges(&name) {
            assert_keeps(&api.ask(&request), &reply, &format!("{name}: {request} "));
        }
    }
}

#[test]
fn a_watcher_hears_the_same_change() {
    let hall = OpenHall::on(release_data());
    let [(watch, view), (order, change)] = exchanges("0.1.0/changed.jsonl").try_into().unwrap();
    let mut watcher = hall.api();
    assert_keeps(&watcher.ask(watch), &view, "view");
    hall.api().ask(order);
    let heard = watcher.0.read().unwrap().into_data();
    assert_keeps(&serde_json::from_slice(&heard).unwrap(), &change, "change");
}

/// A refusal must still come with words for the guest, but they may be other words.
#[test]
fn a_phone_gets_the_same_answers_on_its_socket() {
    let hall = OpenHall::on(release_data());
    let mut phone = hall.live(&listed("/phones/Rosa"), &listed("/tables/guests"));
    for (message, mut then) in exchanges("0.1.0/page-socket.txt") {
        let now = phone.ask(&message);
        let was_refused = then.as_object_mut().unwrap().remove("message").is_some();
        assert_eq!(now["message"].is_string(), was_refused, "{message}: {now}");
        assert_keeps(&now, &then, &message);
    }
}

#[test]
fn the_address_file_leads_a_script_to_the_socket() {
    let hall = OpenHall::on(release_data());
    let file: Value = serde_json::from_slice(&fs::read(hall.data.path().join("address.json")).unwrap()).unwrap();
    assert_eq!(file["address"], hall.address.to_string());
    let bearer = format!("Bearer {}", file["token"].as_str().unwrap());
    assert_eq!(hall.socket("/api/socket", "Authorization", &bearer).unwrap().ask("\"unwatch\""), "done");
}

/// A better computer player or sampler may change a simulated figure, so only the fields of those are compared.
#[test]
fn the_commands_print_the_same_json() {
    let data = release_data();
    for (args, then) in exchanges("0.1.0/commands.jsonl") {
        let args: String = serde_json::from_str(&args).unwrap();
        let now: Value = serde_json::from_str(&data.spawn(&args).finish()).unwrap();
        if then.get("standard_error").is_some() {
            assert_keeps(&without_numbers(now), &without_numbers(then), &args);
        } else {
            assert_keeps(&now, &then, &args);
        }
    }
}
