//! `kermes cards`: what it stores, exports and refuses.

use std::fs;

use hall::{Folder, Serial};

use crate::Workspace;

#[test]
fn a_series_prints_again_identically_after_latecomers_and_beside_an_open_hall() {
    let workspace = Workspace::new();
    workspace.write("names.txt", "Name,Cards\nAna,2\nLuis,41");
    let made = workspace.cards("--names names.txt --title Kermés --out first.pdf");
    assert!(made.out.contains("Cards 1-43. Any two cards share at most 3 numbers a column."), "{}", made.out);
    let first = workspace.export("--series 1");

    let _hosted = Folder::open(&workspace.0.path().join("data")).unwrap().lock().unwrap();
    let added = workspace.export("--add-to 1 --count 3");
    let numbers: Vec<u32> = added.cards.iter().map(|card| card.serial.parse::<Serial>().unwrap().number).collect();
    assert_eq!((added.series, added.balls, numbers), (1, 75, vec![44, 45, 46]));

    workspace.cards("--series 1 --only 1-43 --out again.pdf");
    assert!(workspace.read("first.pdf") == workspace.read("again.pdf"));
    let all = workspace.export("--series 1").cards;
    assert_eq!((&all[..43], &all[43..]), (&first.cards[..], &added.cards[..]));
    assert_eq!([0, 1, 2, 43].map(|index| all[index].name.as_deref()), [Some("Ana"), Some("Ana"), Some("Luis"), None]);
    assert_eq!(workspace.cards("--stored").out, "Series 1: 46 cards for 75 balls  Kermés\n");
}

#[test]
fn csv_has_the_same_cards_and_no_live_formula() {
    let workspace = Workspace::new();
    workspace.write("names.txt", "Name\tCards\n=1+1\n+Ana\n-Eva\n@Luis\nAna;=2+2\nPeña, \"Lola\"\n");
    let cards = workspace.export("--names names.txt --balls 30").cards;
    workspace.cards("--series 1 --out cards.CSV");
    let file = workspace.read("cards.CSV");
    assert!(file.starts_with("\u{feff}serial,number,name,r1c1,r1c2,r1c3,r2c1,".as_bytes()));
    let rows: Vec<(String, u32, String, Vec<u8>)> =
        csv::Reader::from_reader(&file[..]).deserialize().map(Result::unwrap).collect();
    let names: Vec<&str> = rows.iter().map(|row| row.2.as_str()).collect();
    assert_eq!(names, ["'=1+1", "'+Ana", "'-Eva", "'@Luis", "Ana;'=2+2", "Peña, \"Lola\""]);
    for ((serial, _, _, cells), card) in rows.iter().zip(&cards) {
        assert_eq!((serial, cells), (&card.serial, &card.rows.concat()));
    }
}

#[test]
fn a_failure_says_why_and_leaves_no_file_and_no_cards() {
    let workspace = Workspace::new();
    workspace.cards("--count 5 --out kept.json");
    let kept = workspace.read("kept.json");
    workspace.write("names.csv", "Ana");
    fs::create_dir(workspace.0.path().join("folder.pdf")).unwrap();
    for (args, status, message) in [
        ("--count 5 --out cards.docx", 2, "must end in .pdf, .zip, .csv or .json"),
        ("--count 5 --balls 80 --out cards.pdf", 2, "80"),
        ("--count 5 --per-page 3 --out cards.pdf", 2, "1, 2, 4, 6"),
        ("--count 5 --series 1 --out cards.pdf", 2, "--series"),
        ("--count 5", 2, "--out"),
        ("--count 5 --preview", 2, "--preview"),
        ("--series 1 --list --out cards.csv", 2, "is a .pdf"),
        ("--names names.csv --out ./names.csv", 2, "overwrite the list"),
        ("--count 0 --out kept.json", 1, "at least one card"),
        ("--count 99999999999 --out kept.json", 1, "up to 100,000 cards"),
        ("--count 99996 --add-to 1 --out kept.json", 1, "up to 100,000 cards"),
        ("--series 1000 --out kept.json", 1, "no series 1000"),
        ("--series 1 --balls 90 --out kept.json", 1, "is for 75 balls"),
        ("--series 1 --only 4-6 --out kept.json", 1, "no card 6"),
        ("--names absent.txt --out kept.json", 1, "no such path"),
        ("--count 5 --out absent/cards.pdf", 1, "no such path"),
        // These two fail at the very last step, with the cards already stored.
        ("--count 5 --out folder.pdf", 1, "cannot be written"),
        ("--count 5 --add-to 1 --out folder.pdf", 1, "cannot be written"),
    ] {
        let run = workspace.try_cards(args);
        assert!(run.status == Some(status) && run.err.contains(message), "{args}: {:?} {}", run.status, run.err);
    }
    let mut files: Vec<_> = fs::read_dir(&workspace.0).unwrap().map(|file| file.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["data", "folder.pdf", "kept.json", "names.csv"]);
    assert_eq!((workspace.read("kept.json"), workspace.read("names.csv")), (kept, b"Ana".to_vec()));
    assert_eq!(workspace.cards("--stored").out, "Series 1: 5 cards for 75 balls\n");
    assert_eq!(workspace.export("--count 1 --add-to 1").cards[0].serial, "1-000006-96");
}
