//! `kermes holders`: the register, and the sheets that sellers really hand in.

use serde_json::{Value, json};

use crate::{Run, Workspace};

const SHEET: &str = "Bingo del colegio\r\n\r\nCartones;Comprador;Teléfono;Vendedor;Estado\r\n\
    1 al 2;Íñigo Peña;300 000 0001;3.º A;Pagado\r\n\"4, 6\";Ana;;3.º A;vendido\r\n3;;;3.º A;DEVUELTO\r\n5;;;3.º A;\r\nTotal;4;;;\r\n";

fn with_cards() -> Workspace {
    let workspace = Workspace::new();
    workspace.cards("--count 7 --out cards.json");
    workspace
}

fn import(workspace: &Workspace, sheet: impl AsRef<[u8]>, flags: &str) -> Run {
    workspace.write("sheet.csv", sheet);
    workspace.run(format!("holders --series 1 --import sheet.csv {flags}").trim())
}

/// Each card's status, name and seller.
fn register(workspace: &Workspace) -> Vec<Value> {
    let listed: Value = serde_json::from_str(&workspace.run("holders --series 1 --json").out).unwrap();
    listed["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|card| json!([card["status"], card["name"], card["seller"]]))
        .collect()
}

#[test]
fn a_class_sheet_reads_the_same_however_it_was_saved() {
    let (inigo, ana) = (json!(["sold", "Íñigo Peña", "3.º A"]), json!(["sold", "Ana", "3.º A"]));
    let (returned, unsold) = (json!(["returned", null, "3.º A"]), json!(["unsold", null, "3.º A"]));
    let expected = [inigo.clone(), inigo, returned, ana.clone(), unsold, ana, json!(["unsold", null, null])];
    let latin: Vec<u8> = SHEET.chars().map(|letter| letter as u8).collect();
    let utf16 = format!("\u{feff}{}", SHEET.replace(';', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [SHEET.into(), latin, utf16, format!("\u{feff}{}", SHEET.replace(';', ",").replace('\r', "")).into()] {
        let workspace = with_cards();
        let before = register(&workspace);
        assert!(import(&workspace, &saved, "--preview").out.contains("Íñigo Peña"));
        assert_eq!(register(&workspace), before);
        assert_eq!(import(&workspace, &saved, "").status, Some(0));
        assert_eq!(register(&workspace), expected);
        assert!(!workspace.run("holders --series 1 --json").out.contains("300 000"));
    }
}

#[test]
fn its_own_csv_imports_again_unchanged_in_either_language_and_runs_no_formula() {
    let workspace = with_cards();
    import(
        &workspace,
        "Cards\tName\tPhone\tSeller\tStatus\n1\t=1+1\t+57 300\t@Luis\t\n2\tTotal; =2\t\t\t\n3\tEva\t\t\treturned\n",
        "",
    );
    let before = register(&workspace);
    assert_eq!(before[0], json!(["sold", "=1+1", "@Luis"]));
    for lang in ["es", "en"] {
        assert_eq!(workspace.run(&format!("holders --lang {lang} --series 1 --out own.csv")).status, Some(0));
        let file = String::from_utf8(workspace.read("own.csv")).unwrap();
        assert!(["'=1+1", "'+57 300", "'@Luis"].iter().all(|cell| file.contains(cell)), "{file}");
        let again = import(&workspace, &file, "");
        assert_eq!(
            (again.status, again.out.as_str(), register(&workspace)),
            (Some(0), "", before.clone()),
            "{}",
            again.err
        );
        let fresh = with_cards();
        import(&fresh, &file, "");
        assert_eq!(register(&fresh), before);
    }
}

#[test]
fn a_sold_card_changes_hands_only_when_that_is_asked_for() {
    let workspace = with_cards();
    import(&workspace, "Card,Name\n1,Ana\n", "");
    for (flags, status, names) in [
        ("", 1, json!(["Ana", null])),
        ("--sold keep", 0, json!(["Ana", "Caro"])),
        ("--sold replace", 0, json!(["Beto", "Caro"])),
    ] {
        assert_eq!(import(&workspace, "Card,Name\n1,Beto\n2,Caro\n", flags).status, Some(status));
        let cards = register(&workspace);
        assert_eq!(json!([cards[0][1], cards[1][1]]), names);
    }
}

#[test]
fn a_bad_sheet_gets_its_cause_and_changes_nothing() {
    let workspace = with_cards();
    let before = register(&workspace);
    for (sheet, cause) in [
        ("Ana\nLuis\n", "headings"),
        ("Card,Name\n1,Ana\n8,Luis\n", "Line 3"),
        ("Card,Name\n1,Ana\n1,Luis\n", "line 2"),
        ("Card,Name\n1,Ana\n,Luis\n", "Line 3"),
        ("Card,Name,Status\n1,Ana,pending\n", "pending"),
        ("Card,Name,Status\n1,Ana,to be paid\n", "to be paid"),
        ("Card,Name,Status\n1,Ana,❌\n", "❌"),
        ("Card,Name,Sold,Paid\n1,Ana,yes,no\n", "“no”"),
        ("Card,Buyer,Card,Buyer\n1,Ana,2,Luis\n", "two columns"),
        ("Comprador;Cartones;Números\nAna;2;5, 6\n", "“Cartones” or “Números”"),
        ("Comprador;N.º de cartones;N.º de cartón\nAna;1;5\n", "two columns"),
        ("Card,Name\n1-4000000000,Ana\n", "Line 2"),
    ] {
        let run = import(&workspace, sheet, "");
        assert!(run.status == Some(1) && run.err.contains(cause), "{sheet}: {}", run.err);
    }
    assert_eq!(register(&workspace), before);
}

#[test]
fn columns_are_known_by_what_sellers_call_them() {
    let (ana, returned) = (json!(["sold", "Ana", null]), json!(["returned", null, null]));
    let (unsold, handed) = (json!(["unsold", null, null]), json!(["unsold", null, "3A"]));
    for (sheet, expected) in [
        ("Nombre del estudiante;Cartón;Comprador\nPepito;1;Ana\nPepito;2;\n", [&ana, &unsold]),
        ("N.º;Cartones vendidos;Vendido a;Forma de pago\n1;2;Ana;Efectivo\n2;3;Luis;Nequi\n", [&unsold, &ana]),
        ("Cartón inicial;Cartón final;Vendido por\n1;2;3A\n", [&handed, &handed]),
        ("From;To;Sold to\n1;2;Ana\n", [&ana, &ana]),
        ("Cartón;Comprador;Devuelto\n1;Ana;no\n2;;x\n", [&ana, &returned]),
        ("Cartón;Comprador\n1;-\n2;DEVUELTO\n", [&unsold, &returned]),
        (
            "Comprador;Cartón;Nota\nTotal Fitness;1\n;2;Total vendidos\n",
            [&json!(["sold", "Total Fitness", null]), &unsold],
        ),
    ] {
        let workspace = with_cards();
        assert_eq!(import(&workspace, sheet, "").status, Some(0), "{sheet}");
        assert_eq!(Vec::from_iter(&register(&workspace)[..2]), expected, "{sheet}");
    }
}
