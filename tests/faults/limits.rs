//! Each limit, at the most that it allows and one past it, in a hall whose memory and processor time are capped.

use std::io::{Cursor, Read, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::open_hall::OpenHall;

#[test]
fn a_name_takes_40_characters() {
    let hall = OpenHall::new().capped(64);
    let table = hall.table();
    hall.join(&table, &"ñ".repeat(40));
    for length in [41, 5000] {
        hall.post("", &table.invitation, &[("name", &"ñ".repeat(length))]).assert(422, "hasta 40");
    }
}

#[test]
fn a_table_takes_20_000_players() {
    let hall = OpenHall::new();
    let table = hall.table();
    drop(hall.process);
    let crowd = include_str!("../../crates/hall/tests/hall/seat_crowd.sql");
    rusqlite::Connection::open(hall.data.path().join("kermes.db")).unwrap().execute(crowd, [&table.code]).unwrap();

    let hall = OpenHall::on(hall.data).capped(128);
    let last = hall.join(&table, "Ana");
    hall.post("", &table.invitation, &[("name", "Beto")]).assert(422, "20.000");
    hall.api().start_by_hand(&table.code);
    hall.get(&last, &table.invitation).assert(200, "data-marks");
}

#[test]
fn a_socket_takes_4_kib_a_message() {
    let hall = OpenHall::new().capped(64);
    let too_large = json!({"code": "message-too-large", "kib": 4});
    let mut remote = hall.live(&hall.host, &format!("{}/remote", hall.table().code));
    let order = r#"{"id": "1", "command": {"add": {"name": "Ana"}}}"#;
    assert_eq!(remote.ask(format!("{order:4096}")), json!({"id": "1", "led_to": null}));
    assert_eq!(remote.ask(format!("{order:4097}"))["problem"], too_large);

    let (mut api, request) = (hall.api(), r#""players""#);
    assert_eq!(api.ask(format!("{request:4096}")), json!({"players": []}));
    assert_eq!(api.ask(format!("{request:4097}"))["refused"], too_large);
}

#[test]
fn a_series_takes_100_000_cards() {
    let hall = OpenHall::new().capped(192);
    let cards = hall.event_page("cards");
    let make = |count: &str| hall.upload(&hall.host, &cards, &[("source", b"count"), ("count", count.as_bytes())]);
    make("100001").assert(422, "hasta 100.000");
    make("100000").assert(303, "");
    hall.get(&hall.host, &cards).assert(200, "100.000 cartones");
}

#[test]
fn a_list_takes_a_million_cells() {
    let hall = OpenHall::new().capped(256);
    let list = format!("Nombre\n{}", format!("Ana{}\n", ",x".repeat(1000)).repeat(999));
    let list = list.replacen("Nombre", &format!("Nombre{}", ",".repeat(1000)), 1);
    hall.preview(list.as_bytes()).assert(200, "999 nombres");
    hall.preview(format!("{list}Eva").as_bytes()).assert(422, "hasta 1.000.000 celdas");
}

/// Each is a few hundred bytes.
#[test]
fn runs_of_equal_cells_count_as_what_they_stand_for() {
    let hall = OpenHall::new().capped(256);
    let sheet = |rows: u64, columns: u64, text: &str| {
        let mut ods = ZipWriter::new(Cursor::new(Vec::new()));
        ods.start_file("content.xml", SimpleFileOptions::default()).unwrap();
        let content = format!(
            "<office:spreadsheet><table:table><table:table-row table:number-rows-repeated='{rows}'>\
             <table:table-cell table:number-columns-repeated='{columns}'><text:p>{text}</text:p></table:table-cell>\
             </table:table-row></table:table></office:spreadsheet>"
        );
        ods.write_all(content.as_bytes()).unwrap();
        ods.finish().unwrap().into_inner()
    };
    hall.preview(&sheet(3, 1, "Ana")).assert(200, "3 nombres");
    hall.preview(&sheet(u64::MAX, u64::MAX, "")).assert(422, "no tiene a nadie");
    hall.preview(&sheet(u64::MAX, 0, "Ana")).assert(422, "no tiene a nadie");
    hall.preview(&sheet(u64::MAX, u64::MAX, "Ana")).assert(422, "hasta 1.000.000 celdas");
    hall.preview(&sheet(1000, 1000, &"a".repeat(30_000))).assert(422, "hasta 100 MB");
}

/// A list of names that unzips to exactly `unzipped` bytes.
fn workbook(unzipped: usize, options: SimpleFileOptions) -> Vec<u8> {
    let mut list = ZipArchive::new(Cursor::new(include_bytes!("../cards/lists/school.xlsx"))).unwrap();
    let padding = unzipped - list.decompressed_size().unwrap() as usize;
    let mut padded = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..list.len() {
        padded.raw_copy_file(list.by_index(index).unwrap()).unwrap();
    }
    padded.start_file("padding", options).unwrap();
    std::io::copy(&mut std::io::repeat(0).take(padding as u64), &mut padded).unwrap();
    padded.flush().unwrap();
    padded.finish().unwrap().into_inner()
}

#[test]
fn a_list_takes_10_mb() {
    let hall = OpenHall::new().capped(128);
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let saved = (1 << 20) - workbook(1 << 20, stored).len().cast_signed();
    let of_length = |length: usize| workbook(length.strict_add_signed(saved), stored);
    hall.preview(&of_length(10 << 20)).assert(200, "name=\"previewed\"");
    hall.preview(&of_length((10 << 20) + 1)).assert(422, "hasta 10 MB");
}

#[test]
fn a_workbook_takes_100_mb_once_unzipped() {
    let hall = OpenHall::new().capped(64);
    let fastest = SimpleFileOptions::default().compression_level(Some(1));
    let mut file = workbook(100 << 20, fastest);
    hall.preview(&file).assert(200, "name=\"previewed\"");

    // The same archive with one byte more in it, which saves zipping it all again.
    let mut longer = ZipWriter::new_append(Cursor::new(&mut file)).unwrap();
    longer.start_file("more", fastest).unwrap();
    longer.write_all(b"!").unwrap();
    longer.finish().unwrap();
    hall.preview(&file).assert(422, "hasta 100 MB");
}
