//! The "Documentación" of Deal and of Bingo.

use std::fs;
use std::path::Path;

use crate::support::{Data, assert_in_order};

fn source(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| if path.is_dir() { source(&path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// Whether `games::cards::Card` is declared anywhere in `crates/games/src/cards`.
fn is_declared(path: &str) -> bool {
    let [package, modules @ .., name] = &path.split("::").collect::<Vec<_>>()[..] else { return false };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("crates/{package}/src/{}", modules.join("/")));
    let source = source(&folder);
    let words: Vec<&str> = source.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    words.windows(3).any(|it| it[0] == "pub" && ["struct", "enum", "trait", "fn"].contains(&it[1]) && it[2] == *name)
}

#[test]
fn every_type_and_function_that_they_name_exists() {
    assert!(!is_declared("games::cards::Carton") && !is_declared("games::deal::Card"));
    let data = Data::new();
    for language in ["es", "en"] {
        let text = ["deal", "bingo"].map(|game| data.play(&format!("{game} --lang {language}"), "d\n")).concat();
        let words = text.split(|c: char| !c.is_alphanumeric() && c != ':').map(|word| word.trim_end_matches(':'));
        let paths: Vec<&str> = words.filter(|word| word.contains("::")).collect();
        assert!(paths.len() > 10 && paths.contains(&"games::deal::rounds"), "{paths:?}");
        assert_eq!(paths.into_iter().filter(|path| !is_declared(path)).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn deal_has_four_credits_its_blocks_and_its_recursion() {
    assert_in_order(
        &Data::new().play("deal", "d\n"),
        &[
            "Institución: —\nAsignatura: —\nProyecto: Kermés\nEquipo:",
            "se llenan en «Ajustes»",
            "Diagrama de bloques",
            "Abrir maletines",
            "Devolver [esta] + rondas(",
            "rondas(24, 6) = [6] + rondas(18, 5)",
            "rondas(2, 2) = [2] + rondas(0, 2)\nrondas(0, 2) = []",
            "rondas(24, 6) = [6, 5, 4, 3, 2, 2, 2]",
        ],
    );
}

#[test]
fn bingo_has_its_nouns_beside_their_types_and_every_diagram_fits() {
    let data = Data::new();
    let parts = ["Marcador", "Cartón", "Bombo", "Figura", "Jugador", "«Card»", "\nHerencia\n", "\nPolimorfismo\n"];
    assert_in_order(&data.play("bingo", "d\n"), &parts);
    for args in ["deal", "deal --lang en", "bingo", "bingo --lang en"] {
        let text = data.play(args, "d\n");
        let widths: Vec<usize> =
            text.lines().filter(|line| line.starts_with('│')).map(|it| it.chars().count()).collect();
        assert!(widths.len() >= 4 && widths.iter().all(|&width| width <= 76), "{text}");
    }
}
