//! Results go to standard output, and progress and trouble to standard error.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

use super::{Failure, Outcome};
use crate::captions::Figure;

/// A line of results. A reader that has gone, as `head` does, is no failure.
pub fn say(text: &str) -> Outcome {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::of_system(error)),
        _ => Ok(()),
    }
}

pub fn say_json(value: &impl serde::Serialize) -> Outcome {
    say(&serde_json::to_string_pretty(value)?)
}

/// A line of progress or trouble.
pub fn complain(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// It is drawn only on a terminal.
pub fn progress_bar(steps: u64, message: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta_precise}");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())).with_message(message)
}

/// A heading over figures whose values line up.
pub fn section(heading: &str, figures: &[Figure]) -> String {
    let widest = figures.iter().map(|figure| figure.label.width()).max().unwrap_or(0);
    let line = |Figure { label, value, note }: &Figure| {
        let note = note.as_ref().map(|note| format!("  ({note})")).unwrap_or_default();
        format!("\n  {label}{}  {value}{note}", " ".repeat(widest - label.width()))
    };
    heading.to_owned() + &figures.iter().map(line).collect::<String>()
}
