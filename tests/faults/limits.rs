//! Limits, at the most that they allow and one past it. The hall crate's tests have those of names and seats.

use std::io::{Cursor, Read, Write};

use games::bingo::Format;
use hall::{Folder, Hall, Holder, Label, Problem};
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::open_hall::OpenHall;

#[test]
fn a_pages_socket_takes_4_kib_a_message() {
    let hall = OpenHall::new();
    let mut remote = hall.live(&hall.host, &format!("{}/remote", hall.table().code));
    let order = r#"{"id": "1", "command": {"add": {"name": "Ana"}}}"#;
    assert_eq!(remote.ask(format!("{order:4096}")), json!({"id": "1"}));
    assert_eq!(remote.ask(format!("{order:4097}"))["problem"], json!({"code": "message-too-large", "kib": 4}));
}

#[tokio::test]
async fn a_series_takes_100_000_cards() {
    let dir = tempfile::TempDir::new().unwrap();
    let hall = Hall::open(Folder::open(dir.path()).unwrap()).await.unwrap();
    let draft = |count| hall.store().draft_series(Format::Balls75, Label::default(), vec![Holder::nobody(count)]);
    assert_eq!(draft(100_001).await.err(), Some(Problem::TooManyCards { max: 100_000 }));
    assert_eq!(draft(100_000).await.unwrap().set().count(), 100_000);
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
    let hall = OpenHall::new();
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let saved = (1 << 20) - workbook(1 << 20, stored).len().cast_signed();
    let of_length = |length: usize| workbook(length.strict_add_signed(saved), stored);
    hall.preview(&of_length(10 << 20)).assert(200, "name=\"previewed\"");
    hall.preview(&of_length((10 << 20) + 1)).assert(422, "hasta 10 MB");
}

#[test]
fn a_workbook_takes_100_mb_once_unzipped() {
    let hall = OpenHall::new();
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
