//! Good input, garbled at random. `PROPTEST_CASES=2000` makes a fuzzing run of it.

use std::cell::RefCell;
use std::fmt::Display;
use std::str::FromStr;

use games::bingo::Pattern;
use games::{Fingerprint, Money};
use hall::{CardRanges, Serial};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::frozen;
use crate::open_hall::OpenHall;

/// What parsers trip on: their own punctuation, numbers at the edge of a type, and characters of several bytes.
const SNAGS: &str = "| |,|.|-|;|\"|\n|\t|\0|\\|[|}|0|1|9|255|256|65536|4294967295|4294967296|18446744073709551615|\
                     18446744073709551616|1e99|null|ñ|–|٣|²|ﷺ|🎉|\u{a0}|\u{301}|\u{202e}|\u{feff}|<marquee>";

/// Tries `check` on samples that have each had a few bytes replaced by a snag, up to three times.
fn garble(cases: u32, samples: &[impl AsRef<[u8]>], check: impl FnMut(&[u8])) {
    let samples: Vec<Vec<u8>> = samples.iter().map(|sample| sample.as_ref().to_vec()).collect();
    let edit = (any::<Index>(), 0..3_usize, select(SNAGS.split('|').collect::<Vec<_>>()));
    let garbled = (select(samples), prop::collection::vec(edit, 1..=3)).prop_map(|(mut bytes, edits)| {
        for (at, cut, snag) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), snag.bytes());
        }
        bytes
    });
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() };
    let check = RefCell::new(check);
    let outcome = TestRunner::new(ProptestConfig { cases, max_shrink_iters: 0, ..config }).run(&garbled, |bytes| {
        check.borrow_mut()(&bytes);
        Ok(())
    });
    outcome.unwrap();
}

fn garble_text(cases: u32, samples: &[impl AsRef<[u8]>], mut check: impl FnMut(&str)) {
    garble(cases, samples, |bytes| check(&String::from_utf8_lossy(bytes)));
}

fn reads_back<T: FromStr + Display + PartialEq>(samples: &[&str]) {
    assert!(samples.iter().all(|sample| sample.parse::<T>().is_ok()), "{samples:?}");
    garble_text(1000, samples, |text| {
        if let Ok(value) = text.parse::<T>() {
            assert!(value.to_string().parse().ok() == Some(value), "{text:?}");
        }
    });
}

#[test]
fn whatever_is_accepted_is_written_so_that_it_reads_back_the_same() {
    reads_back::<Serial>(&["3-000042-20", "3 42 20", "300004220"]);
    reads_back::<CardRanges>(&["1-120, 135", "7 – 9;8 100000"]);
    reads_back::<Pattern>(&["x", "line", "full"]);
    reads_back::<Fingerprint>(&[&"0f".repeat(16)]);
}

#[test]
fn an_amount_that_is_accepted_has_the_digits_that_were_typed() {
    garble_text(1000, &["1.500", "1,500.50", "0,5", "$ 20 000", "1000000000"], |text| {
        if let Ok(amount) = text.parse::<Money>() {
            let digits: String = text.chars().filter(|c| c.is_numeric()).collect();
            assert!([1, 10, 100].map(|scale| digits.parse::<u64>().unwrap() * scale).contains(&amount.0), "{text:?}");
            assert!(amount <= Money::MAX);
        }
    });
}

#[test]
fn both_sockets_answer_every_message_and_the_table_lives_on() {
    let hall = OpenHall::on(frozen::data());
    let (code, mut api) = (frozen::free_table(), hall.api());
    let mut remote = hall.live(&hall.host, &format!("{code}/remote"));
    let mut commands = vec![
        json!({"play": {"bingo": {"check": 1}}}),
        json!({"check": "1-000001-00"}),
        json!({"pace": {"seconds": 59}}),
        json!({"rename": {"seat": 1, "name": "Rosa"}}),
        json!({"door": {"seats": 9}}),
        json!({"start": {"cast": {"chosen": [1, 2]}, "phrase": "¡Piñata!"}}),
    ];
    commands.extend(frozen::programme().iter().map(|plan| json!({"programme": {"rounds": [plan], "next": 0}})));
    let mut ids = 0..;
    garble_text(200, &commands.iter().map(Value::to_string).collect::<Vec<_>>(), |command| {
        let mut order = || format!(r#"{{"id": "{}", "command": {command}}}"#, ids.next().unwrap());
        let answer = remote.ask(order());
        assert!(answer.get("id").is_some() && answer["problem"]["code"] != "no-such-table", "{command}: {answer}");
        let reply = api.ask(format!(r#"{{"order": {{"table": "{code}", "order": {}}}}}"#, order()));
        assert_eq!(reply["refused"]["code"] == "malformed", answer["problem"]["code"] == "malformed", "{command}");
    });
    assert_eq!(api.view(&code)["trouble"], Value::Null);
}

#[test]
fn a_typed_move_is_played_or_refused_with_a_reason() {
    let hall = OpenHall::on(frozen::data());
    let mut api = hall.api();
    for table in ["memory", "deal", "bingo"] {
        api.order(table, json!("resume"));
        garble_text(100, &["(2, 3)", "41", "17", "B-7"], |typed| {
            let reply = api.try_order(table, json!({"typed": typed}));
            assert!(!matches!(reply["refused"]["code"].as_str(), Some("malformed" | "no-such-table")), "{typed:?}");
        });
    }
}

#[test]
fn a_cedula_is_refused_or_comes_out_masked() {
    let hall = OpenHall::new();
    let mut api = hall.api();
    api.ask(json!({"set_enrolment": "open"}));
    let mut numbers = 0..;
    garble_text(30, &["V-12.345.678", "e 0081234"], |cedula| {
        let name = format!("Player {}", numbers.next().unwrap());
        let reply = api.ask(json!({"enrol": {"name": name, "cedula": cedula, "password": "manzana"}}));
        assert!(reply["refused"]["code"].as_str().is_none_or(|code| code.starts_with("cedula")), "{cedula:?}: {reply}");
    });
    for player in api.ask(r#""players""#)["players"].as_array().unwrap() {
        let shown = player["cedula"].as_str().unwrap().strip_prefix("•••••").unwrap();
        assert!(shown.len() <= 3 && shown.chars().all(|c| c.is_ascii_alphanumeric()), "{player}");
    }
}

#[test]
fn an_own_board_is_refused_or_can_be_dealt() {
    let hall = OpenHall::new();
    let (table, mut api) = (hall.table(), hall.api());
    hall.join(&table, "Ana");
    garble_text(60, &["0,5\n20 un café\n$ 300\n1.500 = una bicicleta\n2 000@2, 1", "1\n2\n3\n4\n5\n6@"], |board| {
        let (amounts, rounds) = board.split_once('@').unwrap_or((board, ""));
        let fields = [("game", "deal"), ("board", "own"), ("amounts", amounts), ("rounds", rounds)];
        let page = hall.post(&hall.host, &format!("/table/{}/plan/0", table.code), &fields);
        if page.status == 303 {
            api.order(&table.code, json!({"start": {}}));
            api.order(&table.code, json!("leave"));
        } else {
            page.assert(422, "role=\"alert\"");
        }
        assert!(!page.text.contains("<marquee"), "{board:?}");
    });
}

#[test]
fn a_name_list_gets_a_preview_or_a_reason() {
    let hall = OpenHall::new();
    let lists: [&[u8]; _] = [
        "\u{feff}Nombre;Apellido;Cartones\r\nAna;Núñez;2\r\n\"Luis; hijo\";Paz;1\r\nTotal;;3\r\n".as_bytes(),
        b"sep=,\nName,Cards\nJos\xe9,2\n",
        b"\xff\xfeA\0n\0a\0\t\x002\0\n\0",
        b"1. Ana\n2. Luis x3\n",
    ];
    garble(60, &lists, |list| {
        let page = hall.preview(list);
        page.assert(page.status, if page.status == 200 { "name=\"previewed\"" } else { "role=\"alert\"" });
        assert!(!page.text.contains("<marquee"), "{list:?}");
    });
}

#[test]
fn a_receipt_that_still_verifies_has_the_same_deal() {
    use games::receipt::{Receipt, verify};
    for receipt in frozen::receipts() {
        let sound: Value = serde_json::from_str(&receipt).unwrap();
        let fingerprint = verify(&Receipt::parse(receipt.as_bytes()).unwrap(), None).unwrap().fingerprint;
        garble(300, &[sound.to_string()], |file| {
            if let Ok(receipt) = Receipt::parse(file)
                && verify(&receipt, Some(fingerprint)).is_ok()
            {
                let kept = serde_json::to_value(receipt).unwrap();
                assert_eq!((&kept["secret"], &kept["setup"]), (&sound["secret"], &sound["setup"]));
            }
        });
    }
}
