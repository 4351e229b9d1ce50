//! `kermes verify`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use games::receipt::Receipt;

use super::odds::{misuse, section};
use super::{Context, Failure, Outcome, say};
use crate::captions::odds as words;
use crate::lang::{Lang, printable};
use crate::saved_receipt;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "HEX")]
    fingerprint: Option<String>,
}

pub fn run(args: Args, context: &Context) -> Outcome {
    let lang = context.lang;
    let seen = args.fingerprint.as_deref().map(str::parse).transpose().map_err(misuse(lang))?;
    let file = read(&args.file).map_err(|error| file_failure(lang, "verify-unreadable", &args.file, &error))?;
    let summary = saved_receipt::check(&file, seen).map_err(|failure| {
        Failure::Said(format!("{} {}", t!(lang, "verify-failed"), lang.coded("receipt", &failure)))
    })?;
    let verdict = words::verdict(lang, &summary);
    say(&format!(
        "{}\n\n{}",
        section(&verdict, &words::receipt(lang, &summary)),
        words::caveats(lang, &summary).join("\n")
    ))
}

/// `-` is standard input. One byte past the limit is enough to refuse a file.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut file = Vec::new();
    source.take(Receipt::MAX_BYTES as u64 + 1).read_to_end(&mut file)?;
    Ok(file)
}

/// The message `id`, which names a `path` and a `cause`.
pub(super) fn file_failure(lang: Lang, id: &str, path: &Path, error: &io::Error) -> Failure {
    let cause = t!(lang, "verify-cause", kind = format!("{:?}", error.kind()), other = error.to_string());
    Failure::Said(t!(lang, id, path = printable(&path.to_string_lossy()), cause = cause))
}
