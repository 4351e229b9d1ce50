//! What version 0.2.0 stored and said: events, decks, evenings and calling. Each story has a database of its own.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::compare::assert_keeps;
use super::offered::exchanges;
use super::stored::{assert_keeps_rows, run};
use super::{data_from, path, sample, samples_in};
use crate::open_hall::OpenHall;
use crate::support::{Data, KERMES};

const STORIES: [&str; 7] = ["calling", "class", "evening", "fundraiser", "loteria", "photos", "recordings"];

/// SQLite may write beside a file that it opens, so the sample itself is not handed over.
fn restored(story: &str) -> Data {
    let data = Data::new();
    let backup = data.path().join("backup.db");
    fs::copy(path(&format!("0.2.0/{story}/kermes.db")), &backup).unwrap();
    assert!(run(&data, "restore", &backup).status.success(), "{story}");
    data
}

#[test]
fn each_backup_gives_the_same_receipts_reports_and_pages() {
    for story in STORIES {
        let hall = OpenHall::on(restored(story));
        let index = sample(&format!("0.2.0/{story}/index.json"));
        for (route, file) in index["files"].as_object().unwrap() {
            let (now, name) = (hall.get(&hall.host, route), format!("0.2.0/{story}/{}", file.as_str().unwrap()));
            now.assert(200, "");
            match name.ends_with(".csv") {
                true => assert_keeps_rows(&now.text, &name),
                false => assert_eq!(serde_json::from_str::<Value>(&now.text).unwrap(), sample(&name), "{name}"),
            }
        }
        for (route, words) in index["pages"].as_object().unwrap() {
            hall.get(&hall.host, route).assert(200, words.as_str().unwrap());
        }
    }
}

#[test]
fn each_receipt_verifies_unless_its_last_event_is_repeated() {
    let data = Data::new();
    let altered = data.path().join("altered.json");
    let receipts = STORIES.into_iter().flat_map(|story| samples_in(&format!("0.2.0/{story}"), ".receipt.json"));
    let mut of_version_2 = 0;
    for name in receipts {
        assert!(run(&data, "verify", &path(&name)).status.success(), "{name}");
        let mut receipt = sample(&name);
        of_version_2 += usize::from(receipt["version"] == 2);
        let events = receipt["events"].as_array_mut().unwrap();
        let Some(last) = events.last().cloned() else { continue };
        events.push(last);
        fs::write(&altered, receipt.to_string()).unwrap();
        assert_eq!(run(&data, "verify", &altered).status.code(), Some(1), "{name}");
    }
    assert!(of_version_2 >= 5);
}

#[test]
fn the_commands_and_the_socket_give_the_same_json() {
    for story in STORIES {
        let data = data_from(&format!("0.2.0/{story}/kermes.db"));
        for (args, then) in exchanges(&format!("0.2.0/{story}/commands.jsonl")) {
            let args: Vec<String> = serde_json::from_str(&args).unwrap();
            let output =
                Command::new(KERMES).args(data.args("")).args(&args).current_dir(data.path()).output().unwrap();
            let file = args.last().filter(|last| last.ends_with(".json"));
            let now = file.map_or(output.stdout, |file| fs::read(data.path().join(file)).unwrap());
            assert_keeps(&serde_json::from_slice(&now).unwrap(), &then, &format!("{story}: {args:?} "));
        }
        let hall = OpenHall::on(data);
        let mut api = hall.api();
        for (request, reply) in exchanges(&format!("0.2.0/{story}/socket.jsonl")) {
            assert_keeps(&api.ask(&request), &reply, &format!("{story}: {request} "));
        }
    }
}
