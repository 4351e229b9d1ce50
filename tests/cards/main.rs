//! Paper cards: stored series, the command that prints them, and the files it reads and writes.
#![allow(clippy::unwrap_used)]

mod command;
mod deck_lists;
mod decks;
mod holders;
mod list_choices;
mod list_shapes;
mod names;
mod numbering;
mod pdf;
mod pictures;
mod series;

use std::process::Command;

use serde::Deserialize;
use tempfile::TempDir;

/// A folder to work in, with its own data.
struct Workspace(TempDir);

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Export {
    series: u32,
    balls: u8,
    cards: Vec<Exported>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Exported {
    serial: String,
    name: Option<String>,
    rows: Vec<Vec<u8>>,
}

impl Workspace {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn try_cards(&self, args: &str) -> Run {
        self.run(&format!("cards {args}"))
    }

    /// Arguments are split at spaces, and the language is English unless they choose one.
    fn run(&self, args: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kermes"));
        command.env("LC_ALL", "C");
        command.current_dir(&self.0).args(["--data", "data"]).args(args.split(' '));
        if !args.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn cards(&self, args: &str) -> Run {
        let run = self.try_cards(args);
        assert_eq!(run.status, Some(0), "{args}: {}", run.err);
        run
    }

    #[track_caller]
    fn export(&self, args: &str) -> Export {
        self.cards(&format!("{args} --out export.json"));
        serde_json::from_slice(&self.read("export.json")).unwrap()
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(file), bytes).unwrap();
    }

    fn read(&self, file: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(file)).unwrap()
    }
}
