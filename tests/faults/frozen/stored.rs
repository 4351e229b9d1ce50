//! What version 0.1.0 stored: its receipts verify, and its database opens with nothing lost.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

use super::compare::assert_keeps;
use super::{listed, path, release_data, sample, samples_in, text};
use crate::open_hall::OpenHall;
use crate::support::{Data, KERMES};

/// Runs a command whose last argument is a file.
pub fn run(data: &Data, args: &str, file: &Path) -> Output {
    Command::new(KERMES).args(data.args("")).args(args.split_whitespace()).arg(file).output().unwrap()
}

fn receipts() -> Vec<String> {
    let receipts = samples_in("0.1.0/receipts", ".json");
    assert_eq!(receipts.len(), 39);
    receipts
}

/// The runs of digits in each line that has any.
fn figures(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().map(|line| line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()));
    lines.map(Vec::from_iter).filter(|runs| !runs.is_empty()).collect()
}

/// The cells of the release's reports that were wrong, by the start of their rows, and what each should have said.
const CORRECTED: [(&str, &str, &str); 4] = [
    ("1,Línea,en curso", "sin ganador", "por definir"),
    ("1,Tabla llena,en curso", "sin ganador", "por definir"),
    ("1,Trato o no trato,en curso", "sin ganador", "por definir"),
    ("4,Trato o no trato", "Bs.\u{a0}1", "Un caramelo (Bs.\u{a0}1)"),
];

/// A later version may add columns after the frozen ones.
#[track_caller]
pub fn assert_keeps_rows(now: &str, name: &str) {
    let rows = |text: &str| -> Vec<csv::StringRecord> {
        csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).records().flatten().collect()
    };
    let correct = |row: &str| match CORRECTED.iter().find(|(start, ..)| row.starts_with(start)) {
        Some((_, wrong, right)) => row.replace(wrong, right),
        None => row.to_owned(),
    };
    let (now, then) = (rows(now), rows(&text(name).split_inclusive('\n').map(correct).collect::<String>()));
    assert_eq!(now.len(), then.len(), "the rows of {name}");
    for (now, then) in now.iter().zip(&then) {
        assert_eq!(Vec::from_iter(now.iter().take(then.len())), Vec::from_iter(then), "{name}");
    }
}

/// The wording may change and lines may be added, so each frozen line is found by its figures: the fingerprint, the
/// winners' seats, the amounts and the balls.
#[test]
fn each_receipt_verifies_with_the_same_result() {
    for name in receipts() {
        let mut verify = Command::new(KERMES);
        verify.env("LC_ALL", "C");
        verify.args(["verify", "--lang", "en", "--fingerprint", sample(&name)["fingerprint"].as_str().unwrap()]);
        let output = verify.arg(path(&name)).output().unwrap();
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
        let (now, then) = (String::from_utf8(output.stdout).unwrap(), text(&name.replace(".json", ".txt")));
        let mut lines = figures(&now).into_iter();
        assert!(figures(&then).iter().all(|then| lines.any(|now| now == *then)), "{name} gave\n{now}and once\n{then}");
    }
}

/// A verifier that had stopped reading the events would pass every sound receipt too.
#[test]
fn no_receipt_verifies_with_its_last_event_repeated() {
    let data = Data::new();
    let altered = data.path().join("altered.json");
    for name in receipts() {
        let mut receipt = sample(&name);
        let events = receipt["events"].as_array_mut().unwrap();
        let Some(last) = events.last().cloned() else { continue };
        events.push(last);
        fs::write(&altered, receipt.to_string()).unwrap();
        assert_eq!(run(&data, "verify", &altered).status.code(), Some(1), "{name}");
    }
}

#[test]
fn the_restored_backup_gives_the_same_receipts() {
    let data = Data::new();
    // SQLite may write beside a file that it opens, so the sample itself is not handed over.
    let backup = data.path().join("backup.db");
    fs::copy(path("0.1.0/kermes.db"), &backup).unwrap();
    assert!(run(&data, "restore", &backup).status.success());
    let hall = OpenHall::on(data);
    for (name, place) in sample("0.1.0/index.json")["rounds"].as_object().unwrap() {
        let (table, round) = (place["table"].as_str().unwrap(), &place["round"]);
        let page = hall.get(&hall.host, &format!("/table/{table}/rounds/{round}/receipt.json"));
        page.assert(200, "");
        let now: Value = serde_json::from_str(&page.text).unwrap();
        // Version 1 is closed, so a receipt may not even gain a field.
        assert_eq!(now, sample(&format!("0.1.0/receipts/{name}.json")), "{name}");
        hall.get(&hall.host, &format!("/table/{table}/rounds/{round}")).assert(200, "");
    }
}

#[test]
fn the_tables_give_the_same_reports() {
    let hall = OpenHall::on(release_data());
    for table in ["night", "guests", "drum"] {
        let report = hall.get(&hall.host, &format!("/table/{}/report.csv", listed(&format!("/tables/{table}"))));
        assert_keeps_rows(&report.text, &format!("0.1.0/reports/{table}.csv"));
    }
}

#[test]
fn each_series_prints_the_same_cards() {
    let data = release_data();
    let print = |series: u32, extension: &str| {
        let file = data.path().join(format!("cards.{extension}"));
        assert!(run(&data, &format!("cards --series {series} --out"), &file).status.success());
        fs::read_to_string(file).unwrap()
    };
    for series in 1..=3 {
        let name = format!("0.1.0/series/{series}.json");
        assert_keeps(&serde_json::from_str(&print(series, "json")).unwrap(), &sample(&name), &name);
    }
    assert_keeps_rows(&print(1, "csv"), "0.1.0/series/1.csv");
}

/// Rosa is seated, Eva is the contestant, Nuria waits to be approved, Iván was removed and Saúl was banned.
#[test]
fn each_guest_keeps_their_standing() {
    let hall = OpenHall::on(release_data());
    let code = listed("/tables/guests");
    let phone = |name: &str| listed(&format!("/phones/{name}"));
    let refusal =
        |name, command| hall.live(&phone(name), &code).ask(json!({"id": "1", "command": command}))["problem"].take();
    assert_eq!(refusal("Nuria", json!({"vote": {"deal": true}})), json!({"code": "not-allowed"}));
    assert_eq!(refusal("Rosa", json!({"vote": {"deal": true}})), Value::Null);
    assert_eq!(refusal("Eva", json!({"play": {"deal": "no_deal"}})), Value::Null);
    hall.get(&phone("Iván"), &format!("/table/{code}")).assert(200, "name=\"name\"");
    hall.get(&phone("Saúl"), &format!("/table/{code}")).assert(403, "");
}

#[test]
fn the_remote_still_runs_its_table() {
    let data = release_data();
    // A pairing lasts twelve hours, so its end is moved to the year 2100. The copy is still in the frozen format.
    let prolong = "UPDATE tables SET arrangements =
        json_replace(arrangements, '$.remotes[0].expires.secs_since_epoch', 4102444800)";
    rusqlite::Connection::open(data.path().join("kermes.db")).unwrap().execute(prolong, []).unwrap();
    let (hall, code) = (OpenHall::on(data), listed("/tables/guests"));
    let answer = hall.live(&listed("/remote"), &format!("{code}/remote")).ask(json!({"id": "1", "command": "pause"}));
    assert_eq!(answer["problem"], Value::Null);
    assert_eq!(hall.api().view(&code)["paused"], true);
}

#[test]
fn the_saved_programme_is_played_as_an_event() {
    let hall = OpenHall::on(release_data());
    let (code, mut api) = (hall.event_named("Fiesta de otoño"), hall.api());
    api.order(&code, json!({"add": {"name": "Ana"}}));
    for plan in sample("0.1.0/index.json")["programme"].as_array().unwrap() {
        assert_keeps(&api.view(&code)["next"], plan, "plan");
        api.order(&code, json!({"start": {"cast": {"chosen": [1]}}}));
        api.order(&code, json!("leave"));
    }
    assert_eq!(api.view(&code)["next"], Value::Null);
}
