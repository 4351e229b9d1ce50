//! `kermes decks`.

use std::path::{Path, PathBuf};

use games::cards::Ball;
use hall::{Deck, DeckKey, Label, Store};
use serde_json::json;

use super::common::files::{self, printable_path};
use super::common::output::{eprint, print, print_json};
use super::common::{Context, Failure, Outcome};
use crate::export::pdf::deck_warning;
use crate::export::{self, json};
use crate::import::deck::{self, Remark, archive};
use crate::words::Lang;
use crate::words::deck::face_name;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("action"))]
pub struct Args {
    #[arg(long, group = "action", value_name = "FILE")]
    import: Option<PathBuf>,
    #[arg(long, requires = "import", value_name = "NAME")]
    name: Option<String>,
    #[arg(long, requires = "import")]
    swap: bool,
    #[arg(long, group = "action", value_name = "NAME")]
    show: Option<String>,
    #[arg(long, group = "action", requires = "out", value_name = "NAME")]
    export: Option<String>,
    #[arg(long, requires = "export", value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args, context: &Context) -> Outcome {
    let (lang, store) = (context.lang, context.store()?);
    let language = lang.language.tongue();
    let (deck, done) = match (&args.import, args.export.as_ref().zip(args.out.as_ref()), &args.show) {
        (Some(file), ..) => {
            let deck = args.import(&store, file, lang).await?;
            let done = t!(lang, "deck-imported", name = &*deck.name, count = deck.faces.len());
            (deck, done)
        }
        (_, Some((name, out)), _) => {
            let deck = store.deck_named(name, language).await?;
            files::save(out, &export::deck::archive(&store, &deck).await?, lang)?;
            let done = t!(lang, "deck-exported", name = &*deck.name, file = printable_path(out));
            (deck, done)
        }
        (.., Some(name)) => {
            let deck = store.deck_named(name, language).await?;
            let lines = lines(lang, &deck);
            (deck, lines)
        }
        _ => return list(&store, args.json, lang).await,
    };
    if args.json { print_json(&json::deck(&deck)) } else { print(&done) }
}

impl Args {
    async fn import(&self, store: &Store, file: &Path, lang: Lang) -> Outcome<Deck> {
        let bytes = files::read(file, archive::MAX_BYTES)
            .map_err(|error| files::failure(lang, "file-unreadable", file, &error))?;
        let refused = |faults: Vec<Remark>| Failure::Message(Remark::all_in_words(&faults, lang).join("\n"));
        let mut found = deck::read_file(&bytes, self.swap, lang).map_err(|fault| refused(vec![fault]))?;
        if !found.faults.is_empty() {
            return Err(refused(found.faults));
        }
        found.notes.iter().for_each(|note| eprint(&note.in_words(lang)));
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let name =
            self.name.as_deref().or(Some(&*found.own.deck.name).filter(|name| !name.is_empty())).unwrap_or(&stem);
        found.own.deck.name = Label::new(name)?;
        let deck = found.own.deck.clone();
        store.add_deck(found.own, found.photos).await?;
        let unnamed = deck.faces.iter().filter(|face| face.text.is_empty()).count();
        (unnamed > 0).then(|| eprint(&t!(lang, "deck-unnamed", count = unnamed)));
        deck_warning(lang, &deck).inspect(|warning| eprint(warning));
        Ok(deck)
    }
}

async fn list(store: &Store, as_json: bool, lang: Lang) -> Outcome {
    let decks = store.decks(lang.language.tongue()).await?;
    let rows = decks.iter().map(|(key, deck)| match key {
        DeckKey::BuiltIn(file) => (&**file, true, deck),
        DeckKey::Own(_) => (&*deck.name, false, deck),
    });
    if as_json {
        let row = |(name, built_in, deck): (&str, bool, &Deck)| json!({ "name": name, "title": deck.name, "built_in": built_in, "faces": deck.faces.len() });
        return print_json(&json!({ "decks": Vec::from_iter(rows.map(row)) }));
    }
    let row = |(name, built_in, deck): (&str, bool, &Deck)| {
        let count = t!(lang, "deck-count", count = deck.faces.len());
        if built_in { format!("{name}: {} ({count})", deck.name) } else { format!("{name} ({count})") }
    };
    print(&rows.map(row).collect::<Vec<_>>().join("\n"))
}

fn lines(lang: Lang, deck: &Deck) -> String {
    let line = |(ball, face): (Ball, &hall::Face)| {
        let called: Vec<&str> = face.clues.iter().map(|clue| &**clue).collect();
        let called = if called.is_empty() {
            face.verse.iter().map(|line| &**line).collect::<Vec<_>>().join(" / ")
        } else {
            called.join("; ")
        };
        format!("{:>3}  {}{}{called}", ball.0, face_name(lang, deck, ball), if called.is_empty() { "" } else { ": " })
    };
    (1..=u8::MAX).map(Ball).zip(&deck.faces).map(line).collect::<Vec<_>>().join("\n")
}
