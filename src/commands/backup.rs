//! `kermes backup` and `kermes restore`.

use std::path::PathBuf;

use hall::Problem;

use super::files::shown;
use super::output::say;
use super::{Context, Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
}

pub async fn backup(Args { file }: Args, context: &Context) -> Outcome {
    let store = context.store()?;
    store.backup(&file).await?;
    say(&t!(context.lang, "backup-saved", folder = shown(store.folder().path()), file = shown(&file)))
}

pub fn restore(Args { file }: Args, context: &Context) -> Outcome {
    let (lang, folder) = (context.lang, context.folder()?);
    let kept = match folder.restore(&file) {
        Err(Problem::FolderInUse { .. }) => return Err(Failure::Said(t!(lang, "restore-hall-open"))),
        outcome => outcome?,
    };
    say(&t!(lang, "restore-done", folder = shown(folder.path()), file = shown(&file)))?;
    kept.map_or(Ok(()), |kept| say(&t!(lang, "restore-kept", file = shown(&kept))))
}
