//! A disk that takes no more. Only Linux lets a test change another process's limit on the size of files.

use rlimit::{INFINITY, Resource, prlimit};
use serde_json::json;

use crate::log::log_of;
use crate::open_hall::{OpenHall, balls};

fn limit_files(hall: &OpenHall, bytes: u64) {
    prlimit(hall.process.child.id().try_into().unwrap(), Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
}

fn log_size(hall: &OpenHall) -> u64 {
    std::fs::metadata(hall.data.path().join("kermes.db-wal")).unwrap().len()
}

#[test]
fn a_full_disk_pauses_the_table_tells_the_host_and_loses_nothing() {
    let hall = OpenHall::new();
    let (table, mut api) = (hall.table(), hall.api());
    let (code, ana) = (table.code.as_str(), hall.join(&table, "Ana"));
    api.start_by_hand(code);
    let before = api.order(code, json!("advance"));

    // The next commit is cut off part of the way through its first page.
    limit_files(&hall, log_size(&hall) + 1000);
    assert_eq!(api.try_order(code, json!("advance"))["refused"]["code"], "storage");
    let view = api.view(code);
    assert_eq!((&view["paused"], &view["trouble"]["code"]), (&json!(true), &json!("storage")));
    assert_eq!(view["round"], before["round"]);
    hall.get(&hall.host, &format!("/table/{code}/remote")).assert(200, "los datos (el disco dio un error)");
    hall.post("", &table.invitation, &[("name", "Beto")]).assert(422, "No se pudieron");
    hall.get(&ana, &table.invitation).assert(200, "Ana");

    let log = log_of(&hall);
    assert!(log.contains("A write failed: disk-failed") && log.contains("could not save a change"), "{log}");

    limit_files(&hall, INFINITY);
    api.order(code, json!("resume"));
    hall.join(&table, "Beto");
    let after = api.order(code, json!("advance"));
    assert_eq!((balls(&after), &after["paused"], &after["trouble"]), (2, &json!(false), &json!(null)));

    drop(hall.process);
    let reopened = OpenHall::on(hall.data).api().view(code);
    assert_eq!((&reopened["round"], &reopened["seated"]), (&after["round"], &json!(2)));
}

#[test]
fn a_file_that_the_disk_has_no_room_for_takes_nothing_else_with_it() {
    let hall = OpenHall::new();
    let (table, mut api, cards) = (hall.table(), hall.api(), hall.event_page("cards"));
    hall.join(&table, "Ana");
    api.start_by_hand(&table.code);
    hall.upload(&hall.host, &cards, &[("count", b"2000"), ("balls", b"75")]);
    let files = || std::fs::read_dir(hall.data.path()).unwrap().count();
    let (before, download) = (files(), format!("{cards}/file"));

    // Room for a ball, and not for the PDF.
    limit_files(&hall, log_size(&hall) + 100_000);
    // More often than files are made at once, so that a turn which is not given back would show.
    for _ in 0..3 {
        hall.get(&hall.host, &download).assert(422, "No se pudo preparar el archivo");
    }
    let view = api.order(&table.code, json!("advance"));
    assert_eq!((balls(&view), &view["trouble"], files()), (1, &json!(null), before));

    limit_files(&hall, INFINITY);
    assert!(hall.get(&hall.host, &download).bytes.ends_with(b"%%EOF"));
}
