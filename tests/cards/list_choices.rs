//! Correcting how a list is read, and finding its cards again.

use crate::Workspace;
use crate::names::{archive_of, assert_says, preview, reads_as, reads_with, refused};

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let row =
        |line: &str| format!("<table:table-row>{}</table:table-row>", line.split(',').map(cell).collect::<String>());
    let sheet = |(name, text): &(&str, &str)| {
        format!("<table:table table:name='{name}'>{}</table:table>", text.lines().map(row).collect::<String>())
    };
    archive_of(&format!("<office:spreadsheet>{}</office:spreadsheet>", sheets.iter().map(sheet).collect::<String>()))
}

#[test]
fn the_host_says_what_each_column_is() {
    let list = "Nombre,Apellido,Acudiente,Pidió\nAna,Paz,Eva Ruiz,2\nLuis,Rey,Sol Mora,3";
    reads_as(list, &["1 Ana Paz", "1 Luis Rey"]);
    reads_with("--column C=name,d=cards", list, &["2 Eva Ruiz", "3 Sol Mora"]);
    reads_with("--column B=unused", list, &["1 Ana", "1 Luis"]);
    reads_with("--column A=name", "Ana Paz,Eva Ruiz\nLuis Rey,Sol Mora", &["1 Ana Paz", "1 Luis Rey"]);
    reads_with("--column B=name --column A=surname", list, &["1 Paz Ana", "1 Rey Luis"]);
    let unclear = "Ana,Peña,3A,2\nLuis,Gómez,3B,1";
    refused(unclear, &["what each column is", "--column"]);
    reads_with("--column D=cards", unclear, &["2 Ana Peña", "1 Luis Gómez"]);
    let settled = reads_with("--column B=cards", "Ana,50\nLuis,60", &["50 Ana", "60 Luis"]);
    assert!(!settled.contains("Warning"), "{settled}");
}

#[test]
fn commas_that_may_separate_people_are_asked_about() {
    let list = "Ana, Luis,\nEva, Sol,";
    refused(list, &["The commas could separate people", "--people-per-row"]);
    reads_with("--people-per-row several", list, &["1 Ana", "1 Luis", "1 Eva", "1 Sol"]);
    reads_with("--people-per-row one", list, &["1 Ana, Luis", "1 Eva, Sol"]);
    assert_says(&reads_as("Paz, Ana\nRey, Luis", &["1 Paz, Ana", "1 Rey, Luis"]), &["Warning: Commas were taken"]);
    let blocks = "Nombre,Cartones,,Nombre,Cartones\nAna,1,,Luis,2\nEva,3,,,";
    reads_as(blocks, &["1 Ana", "2 Luis", "3 Eva"]);
}

#[test]
fn rows_are_left_out_and_taken_back() {
    reads_with("--skip-rows 3-4,6", "Nombre,Cartones\nAna,1\nLuis,dos\nEva,1\nSol,2\nPaz,1", &["1 Ana", "2 Sol"]);
    reads_with("--take-rows 1,3", "Charlie Name\nAna\nTotal Ríos", &["1 Charlie Name", "1 Ana", "1 Total Ríos"]);
}

#[test]
fn one_sheet_is_read_or_several() {
    let file = workbook(&[("Notas", "Traer sillas"), ("3A", "Nombre\nAna\nEva"), ("3B", "N°,Alumno\n1,Luis\n2,Sol")]);
    assert_says(&reads_as(&file, &["1 Ana", "1 Eva"]), &["Warning: Sheets not used: Notas, 3B."]);
    assert!(!reads_with("--sheet 3b", &file, &["1 Luis", "1 Sol"]).contains("Warning"));
    let notes = reads_with("--sheet 2 --sheet 3B --skip-rows 3B!2", &file, &["1 Ana", "1 Eva", "1 Sol"]);
    assert_says(&notes, &["Sheet “3B”. Line 2: “1 · Luis” was not taken"]);
    reads_with("--all-sheets --skip-rows Notas!1", &file, &["1 Ana", "1 Eva", "1 Luis", "1 Sol"]);
}

#[test]
fn an_option_that_fits_nothing_says_so() {
    for (option, status, message) in [
        ("--column B=edad", 2, "“B=edad” is not understood"),
        ("--column 2=name", 2, "“2=name” is not understood"),
        ("--column F=cards", 1, "Column F is empty"),
        ("--skip-rows 9", 2, "“9” is no line"),
        ("--skip-rows x", 2, "“x” is no line"),
        ("--sheet 3C", 2, "There is no sheet “3C”"),
    ] {
        let run = preview("Nombre,Cartones\nAna,1", option);
        assert_eq!(run.status, Some(status), "{option}: {}", run.err);
        assert_says(&run.err, &[message]);
    }
}

#[test]
fn cards_are_reprinted_by_number_serial_or_name() {
    let workspace = Workspace::new();
    workspace.write("list", "Nombre;Cartones\nPeña, María;2\nMaría Sol;1\nLuis;1\nLuis Rey;1\nPeña, María;1");
    workspace.try_cards("--names list --out all.json");
    let only = |typed: &str| {
        workspace.try_cards(&format!("--series 1 --only {} --out some.csv", typed.replace(' ', "\u{a0}")))
    };
    let serial = |series, number| hall::Serial { series: hall::SeriesId(series), number }.to_string();

    for (typed, understood) in [
        ("4", "1 card: 4"),
        ("del 2 al 4", "3 cards: 2 to 4"),
        (&serial(1, 5), "1 card: 5"),
        (&serial(1, 5).replace('-', ""), "1 card: 5"),
        ("maria PEÑA", "3 cards: 1 to 2 and 6"),
        ("Peña, María", "3 cards: 1 to 2 and 6"),
        ("luis", "1 card: 4"),
        ("maria pena", "3 cards: 1 to 2 and 6"),
        (&format!("Rey; 1, {}", serial(1, 3)), "3 cards: 1, 3 and 5"),
    ] {
        let run = only(typed);
        assert_eq!((run.status, run.err.lines().next()), (Some(0), Some(understood)), "{typed}");
    }
    for (typed, cause) in [
        ("María", "Several people have that name: María Sol; Peña, María."),
        ("Zoe", "“Zoe” is not a number, nor the name"),
        ("1-000005-00", "mistyped"),
        (&serial(2, 5), "from series 2"),
        ("1-1,200", "There is no card 7"),
    ] {
        let run = only(typed);
        assert_eq!(run.status, Some(1), "{typed}");
        assert_says(&run.err, &[cause]);
    }
}
