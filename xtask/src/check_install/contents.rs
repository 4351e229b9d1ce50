//! What an unpacked archive must hold besides the program.

use std::fs;
use std::path::Path;

use crate::Result;

/// Each file, with words that show that it is what its name says.
const EXPECTED: [(&str, &[&str]); 13] = [
    ("README.md", &["Kermés"]),
    ("LICENSE", &["MIT License"]),
    ("docs/guide.es.md", &["anfitrión"]),
    ("docs/guide.en.md", &["host"]),
    (
        "licences/third-party.txt",
        &["\ntokio ", "\nmaud ", "SIL OPEN FONT LICENSE", "The author disclaims copyright", "Mozilla Public License"],
    ),
    ("completions/en/kermes.bash", &["--public-url", "memory deal bingo"]),
    ("completions/en/_kermes", &["#compdef kermes", "Shows the records"]),
    ("completions/es/kermes.fish", &["complete -c kermes", "Muestra los récords"]),
    ("completions/es/_kermes.ps1", &["\u{feff}", "Register-ArgumentCompleter", "Muestra los récords"]),
    ("man/man1/kermes.1", &[".SH COMMANDS", r"kermes\-cards(1)", "exit status"]),
    ("man/man1/kermes-odds-bingo.1", &[r"\-\-pattern", r"\-\-lang"]),
    ("man/es/man1/kermes.1", &[".SH NOMBRE", ".SH NOTAS", "Muestra los récords"]),
    ("man/es/man1/kermes-serve.1", &[".SH OPCIONES", "No abre el navegador"]),
];

pub fn check(folder: &Path) -> Result {
    for (file, parts) in EXPECTED {
        let text = fs::read_to_string(folder.join(file)).map_err(|error| format!("The archive's {file}: {error}"))?;
        if let Some(missing) = parts.iter().find(|part| !text.contains(**part)) {
            return Err(format!("The archive's {file} lacks {missing:?}.").into());
        }
    }
    eprintln!("The archive has its guides, licences, completions and man pages.");
    Ok(())
}
