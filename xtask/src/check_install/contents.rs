//! What an unpacked archive must hold besides the program.

use std::fs;
use std::path::Path;

use crate::Result;

/// Each file, with words that show that it is what its name says.
const EXPECTED: [(&str, &[&str]); 13] = [
    ("README.md", &["Kermés"]),
    ("LICENSE", &["MIT License"]),
    ("README.es.md", &["lotería"]),
    ("docs/guide/es/README.md", &["anfitrión"]),
    ("docs/guide/en/README.md", &["host"]),
    ("completions/en/kermes.bash", &["--public-url", "memory deal bingo"]),
    ("completions/en/_kermes", &["#compdef kermes", "Shows the records"]),
    ("completions/es/kermes.fish", &["complete -c kermes", "Muestra los récords"]),
    ("completions/es/_kermes.ps1", &["\u{feff}", "Register-ArgumentCompleter", "Muestra los récords"]),
    ("man/man1/kermes.1", &[".SH COMMANDS", r"kermes\-cards(1)", "exit status"]),
    ("man/man1/kermes-odds-bingo.1", &[r"\-\-pattern", r"\-\-lang"]),
    ("man/es/man1/kermes.1", &[".SH NOMBRE", ".SH NOTAS", "Muestra los récords"]),
    ("man/es/man1/kermes-serve.1", &[".SH OPCIONES", "No abre el navegador"]),
];

/// Some crates, and words from each text that `xtask/about.toml` adds by name.
const CREDITS: [&str; 13] = [
    "Twemoji's, by Twitter, Inc.",
    "\ntwemoji-assets ",
    "\ntokio ",
    "\nmaud ",
    "Mozilla Public License",
    "SIL OPEN FONT LICENSE",
    "This Font Software is licensed under the SIL Open Font License",
    "The author disclaims copyright",
    "CC0 1.0 Universal",
    "Just van Rossum",
    "Rich Felker",
    "2016-2026 Frank Denis",
    "2022 Jacob Brown",
];

pub fn check(folder: &Path) -> Result {
    EXPECTED.into_iter().try_for_each(|(file, parts)| check_file(folder, file, parts))?;
    eprintln!("The archive has its guides, completions and man pages.");
    Ok(())
}

pub fn check_licences(folder: &Path) -> Result {
    check_file(folder, "licences/third-party.txt", &CREDITS)?;
    eprintln!("The licences credit the crates, the pictures, the font and SQLite.");
    Ok(())
}

fn check_file(folder: &Path, file: &str, parts: &[&str]) -> Result {
    let text = fs::read_to_string(folder.join(file)).map_err(|error| format!("The archive's {file}: {error}"))?;
    match parts.iter().find(|part| !text.contains(**part)) {
        Some(missing) => Err(format!("The archive's {file} lacks {missing:?}.").into()),
        None => Ok(()),
    }
}
