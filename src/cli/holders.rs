//! `kermes holders`: the register of a series.

use std::path::{Path, PathBuf};

use hall::{Amendment, Disputes, RegisterEntry, Series, SeriesId, Store};
use serde_json::json;

use super::common::files::{self, printable_path};
use super::common::output::{eprint, print, print_json};
use super::common::{Context, Failure, Outcome};
use crate::export::csv;
use crate::import::{register, sheet};
use crate::words::{Lang, occasion};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "ID")]
    series: u32,
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    #[arg(long, requires = "import", conflicts_with = "out")]
    preview: bool,
    #[arg(long, requires = "import", value_name = "keep|replace")]
    sold: Option<Sold>,
    #[arg(long, conflicts_with = "out")]
    json: bool,
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// What becomes of a sold card that a sheet gives to someone else.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Sold {
    Keep,
    Replace,
}

pub async fn run(args: Args, context: &Context) -> Outcome {
    let (lang, store) = (context.lang, context.store()?);
    if args.out.as_ref().is_some_and(|out| !out.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"))) {
        return Err(Failure::Usage(t!(lang, "holders-extension")));
    }
    let series = store.series(SeriesId(args.series)).await?;
    let amendments = match &args.import {
        Some(file) => args.import(&store, &series, file, lang).await?,
        None => Vec::new(),
    };
    let mut entries = store.register(series.id, series.numbers()).await?;
    // A preview lists the register as it would be.
    for Amendment { after, .. } in &amendments {
        entries[after.serial.number as usize - 1] = after.clone();
    }
    match &args.out {
        Some(out) => save(&entries, out, lang),
        None if args.json => {
            print_json(&json!({ "series": series.id, "cards": Vec::from_iter(entries.iter().map(as_json)) }))
        }
        None if args.import.is_some() => amendments.iter().try_for_each(|it| print(&change(lang, it))),
        None => {
            entries.iter().try_for_each(|it| print(&format!("{:>6}  {}", it.serial.number, occasion::entry(lang, it))))
        }
    }
}

impl Args {
    async fn import(&self, store: &Store, series: &Series, file: &Path, lang: Lang) -> Outcome<Vec<Amendment>> {
        let bytes = files::read(file, sheet::MAX_BYTES)
            .map_err(|error| files::failure(lang, "file-unreadable", file, &error))?;
        let rows = register::read(&bytes, series).map_err(|faults| {
            let causes = faults.iter().map(|fault| fault.in_words(lang)).chain([t!(lang, "sheet-unchanged")]);
            Failure::Message(causes.collect::<Vec<_>>().join("\n"))
        })?;
        let mut amendments = store.preview_sheet(series.id, rows.clone()).await?;
        let disputed: Vec<&Amendment> = amendments.iter().filter(|it| it.is_disputed()).collect();
        if self.sold.is_none() && !disputed.is_empty() {
            disputed.iter().for_each(|it| eprint(&change(lang, it)));
            eprint(&t!(lang, "holders-disputed"));
        }
        let disputes = match self.sold {
            None => Disputes::Refuse,
            Some(Sold::Keep) => Disputes::Keep,
            Some(Sold::Replace) => Disputes::Replace(disputed.iter().map(|it| it.before.serial.number).collect()),
        };
        if self.preview {
            amendments.retain(|it| self.sold == Some(Sold::Replace) || !it.is_disputed());
        } else {
            amendments = store.apply_sheet(series.id, rows, disputes).await?;
        }
        eprint(&occasion::amendments(lang, &amendments, !self.preview));
        self.preview.then(|| eprint(&t!(lang, "sheet-unchanged")));
        Ok(amendments)
    }
}

fn change(lang: Lang, Amendment { before, after }: &Amendment) -> String {
    format!("{:>6}  {} → {}", before.serial.number, occasion::entry(lang, before), occasion::entry(lang, after))
}

/// With no contact, since a script's output goes anywhere.
fn as_json(RegisterEntry { serial, status, holder, seller, .. }: &RegisterEntry) -> serde_json::Value {
    json!({ "number": serial.number, "serial": serial, "status": status, "name": holder, "seller": seller })
}

fn save(entries: &[RegisterEntry], out: &Path, lang: Lang) -> Outcome {
    let sheet = csv::register(lang, entries).map_err(|error| files::failure(lang, "file-unwritable", out, &error))?;
    files::save(out, &sheet, lang)?;
    print(&t!(lang, "holders-written", count = entries.len(), file = printable_path(out)))
}
