//! What each release wrote, kept in `tests/frozen`. A failure here is mended in the code, never in the samples.

mod compare;
mod first_samples;
mod offered;
mod second_release;
mod stored;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::Data;

const GAMES: [&str; 3] = ["memory", "deal", "bingo"];

fn path(sample: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(sample)
}

fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn sample(name: &str) -> Value {
    serde_json::from_str(&text(name)).unwrap()
}

/// The samples in a folder that have this extension, each named from the top of `tests/frozen`.
fn samples_in(folder: &str, extension: &str) -> Vec<String> {
    let names = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> =
        names.filter(|name| name.ends_with(extension)).map(|name| format!("{folder}/{name}")).collect();
    names.sort();
    names
}

/// A data folder with a copy of a frozen database.
fn data_from(database: &str) -> Data {
    let data = Data::new();
    for log in ["kermes.db-wal", "kermes.db-shm"] {
        let _ = fs::remove_file(data.path().join(log));
    }
    fs::copy(path(database), data.path().join("kermes.db")).unwrap();
    data
}

/// A data folder with a copy of the database that has every kind of round.
fn release_data() -> Data {
    data_from("0.1.0/kermes.db")
}

/// The text at a JSON pointer into the release's index, such as `/tables/guests`.
fn listed(pointer: &str) -> String {
    sample("0.1.0/index.json").pointer(pointer).and_then(Value::as_str).unwrap().to_owned()
}

/// A data folder with a copy of the first frozen database.
pub fn data() -> Data {
    data_from("kermes.db")
}

pub fn free_table() -> String {
    sample("table.json")["code"].as_str().unwrap().to_owned()
}

pub fn programme() -> Vec<Value> {
    sample("table.json")["programme"].as_array().unwrap().clone()
}

pub fn receipts() -> [String; 3] {
    GAMES.map(|game| text(&format!("receipt-{game}.json")))
}
