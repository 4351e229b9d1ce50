//! `kermes cards`.

mod names;

use std::io;
use std::path::{Path, PathBuf};

use futures_util::FutureExt;
use games::cards::Format;
use hall::{Draft, Holder, Label, PaperCard, Problem, Series, SeriesId, Stock, Store};
use tempfile::NamedTempFile;

use super::common::files::{self, printable_path, temporary_beside};
use super::common::output::{eprint, print, progress_bar};
use super::common::{Context, Failure, Outcome, StockArgs};
use crate::export::pdf::{PageSize, PerPage, deck_warning, typed_texts, unprintable_warning};
use crate::export::{CardFile, Stationery};
use crate::words::bingo::odds::Forecast;
use crate::words::deck::stock_name;
use crate::words::series::{numbers_in_words, rule_in_words, size_in_words};
use crate::words::{Lang, Region};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub struct Args {
    #[arg(long, group = "source", value_name = "N")]
    count: Option<u64>,
    #[arg(long, group = "source", value_name = "FILE")]
    names: Option<PathBuf>,
    #[arg(long, group = "source", value_name = "ID")]
    series: Option<u32>,
    #[arg(long, group = "source", conflicts_with = "out")]
    stored: bool,
    #[arg(long, value_name = "FILE", required_unless_present_any = ["stored", "preview"])]
    out: Option<PathBuf>,
    #[command(flatten)]
    stock: StockArgs,
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["series", "add_to"])]
    title: Option<String>,
    #[arg(long, value_name = "a4|letter", ignore_case = true)]
    paper: Option<PageSize>,
    #[arg(long, value_name = "1|2|4|6")]
    per_page: Option<PerPage>,
    #[arg(long, value_name = "1-120,135", conflicts_with_all = ["count", "names"])]
    only: Option<String>,
    #[arg(long, conflicts_with = "per_page")]
    list: bool,
    #[arg(long, requires = "series", conflicts_with_all = ["per_page", "list", "only"])]
    call_sheet: bool,
    #[arg(long, requires = "series", conflicts_with_all = ["per_page", "list", "only", "call_sheet"])]
    calling_cards: bool,
    #[arg(long, value_name = "ID", conflicts_with = "series")]
    add_to: Option<u32>,
    #[arg(long, conflicts_with_all = ["count", "series", "stored", "out"])]
    preview: bool,
    #[command(flatten)]
    reading: names::Reading,
}

pub async fn run(args: Args, context: &Context) -> Outcome {
    let lang = context.lang;
    let Some(out) = &args.out else {
        return match &args.names {
            Some(file) => names::preview(&args.reading.read(file, lang)?, lang),
            None => list_series(&context.store()?, lang).await,
        };
    };
    // A wrong extension or an unwritable path is reported now, not after the cards have been made.
    args.card_file(out, Format::default(), lang)?;
    args.check_destination(out, lang)?;
    let (stock, store) = (args.stock.read(context).await?, context.store()?);
    if let Some(id) = args.series {
        let series = args.existing(&store, id, &stock, lang).await?;
        let numbers = match args.only.as_deref() {
            Some(nothing) if nothing.trim().is_empty() => return Err(Problem::RangesEmpty.into()),
            only => store.find_cards(series.id, only.unwrap_or_default()).await?,
        };
        args.only.iter().for_each(|_| eprint(&numbers_in_words(lang, &numbers)));
        let cards = store.cards(series.id, numbers).await?;
        let mut stationery = Stationery::of_series(&store, lang, &series).await?;
        put_in_place(args.write(out, &series, &cards, &mut stationery)?, out, lang)?;
        if let Some(deck) = series.deck.as_ref().filter(|_| args.call_sheet || args.calling_cards) {
            return print(&t!(lang, "deck-exported", name = &*deck.name, file = printable_path(out)));
        }
        return print(&written(&series, cards.len(), out, lang));
    }
    let draft = args.draft(&store, stock, lang).await?;
    let mut stationery = Stationery::of_series(&store, lang, draft.series()).await?;
    let file = args.write(out, draft.series(), draft.cards(), &mut stationery)?;
    store.keep(&draft).await?;
    if let Err(failure) = put_in_place(file, out, lang) {
        store.take_back(&draft).await?;
        return Err(failure);
    }
    print(&written(draft.series(), draft.cards().len(), out, lang))?;
    if draft.series().deck.is_some() {
        let forecast = Forecast::of(draft.series().format, draft.series().count() as usize)?;
        [forecast.length(lang)].into_iter().chain(forecast.warning(lang)).for_each(|line| eprint(&line));
    }
    print(&rule_in_words(lang, draft.series(), draft.set()))
}

impl Args {
    fn card_file(&self, out: &Path, format: Format, lang: Lang) -> Outcome<CardFile> {
        let paper = self.paper.unwrap_or_else(|| PageSize::usual(Region::of_system("LC_PAPER")));
        match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("pdf") if self.list => Ok(CardFile::HolderList(paper)),
            Some("pdf") if self.call_sheet => Ok(CardFile::CallSheet(paper)),
            Some("pdf") if self.calling_cards => Ok(CardFile::CallingCards(paper)),
            Some("pdf") => Ok(CardFile::Pdf(paper, self.per_page.unwrap_or(PerPage::usual(format)))),
            _ if self.list => Err(Failure::Usage(t!(lang, "cards-list-is-pdf"))),
            _ if self.call_sheet || self.calling_cards => Err(Failure::Usage(t!(lang, "cards-calling-is-pdf"))),
            Some("zip") => Ok(CardFile::Zip),
            Some("csv") => Ok(CardFile::Csv),
            Some("json") => Ok(CardFile::Json),
            _ => Err(Failure::Usage(t!(lang, "cards-extension", file = printable_path(out)))),
        }
    }

    fn check_destination(&self, out: &Path, lang: Lang) -> Outcome {
        let is_out =
            |file: &PathBuf| file.canonicalize().is_ok_and(|file| out.canonicalize().is_ok_and(|out| out == file));
        if self.names.as_ref().is_some_and(is_out) {
            return Err(Failure::Usage(t!(lang, "cards-out-is-names")));
        }
        temporary_beside(out).map(drop).map_err(|error| unwritable(out, &error, lang))
    }

    async fn existing(&self, store: &Store, id: u32, stock: &Stock, lang: Lang) -> Outcome<Series> {
        let series = store.series(SeriesId(id)).await?;
        if self.stock.is_given() && stock.format != series.format {
            return Err(Failure::Message(t!(
                lang,
                "cards-other-format",
                series = id.to_string(),
                format = stock_name(lang, &series.stock())
            )));
        }
        Ok(series)
    }

    async fn draft(&self, store: &Store, stock: Stock, lang: Lang) -> Outcome<Draft> {
        let holders = match &self.names {
            Some(file) => {
                let list = self.reading.read(file, lang)?;
                eprint(&list.summary(lang));
                list.holders()
            }
            None => vec![Holder::nobody(self.count.unwrap_or(0).try_into().unwrap_or(u32::MAX))],
        };
        let title = Label::new(self.title.as_deref().unwrap_or_default())?;
        Ok(match self.add_to {
            Some(id) => store.draft_addition(self.existing(store, id, &stock, lang).await?.id, holders).await?,
            None => store.draft_series(stock, title, holders).await?,
        })
    }

    /// Writes the whole file under a temporary name beside `out`, for `put_in_place` to rename.
    fn write(
        &self,
        out: &Path,
        series: &Series,
        cards: &[PaperCard],
        stationery: &mut Stationery,
    ) -> Outcome<NamedTempFile> {
        let lang = stationery.lang;
        let card_file = self.card_file(out, series.format, lang)?;
        card_file.check(series, cards.len())?;
        stationery.stub &= card_file.has_stub();
        if card_file.is_drawn() {
            let of_deck = series.deck.as_ref().and_then(|deck| deck_warning(lang, deck));
            unprintable_warning(lang, typed_texts(stationery, cards))
                .iter()
                .chain(&of_deck)
                .for_each(|warning| eprint(warning));
        }
        let bar = progress_bar(cards.len() as u64, t!(lang, "cards-working"));
        let rendered = card_file.render(out.parent().unwrap_or(out), stationery, series, cards, &|done| {
            bar.set_position(done as u64);
            true
        });
        bar.finish_and_clear();
        let mut rendered = rendered.map_err(|error| unwritable(out, &error, lang))?;
        // From here on, Ctrl-C would leave a temporary file, or stored cards with no file. What remains is brief, so the
        // signal is ignored: polling for it once replaces its default action, which ends the process.
        tokio::signal::ctrl_c().now_or_never();
        let write = |mut file: NamedTempFile| {
            io::copy(&mut rendered, file.as_file_mut()).and_then(|_| file.as_file().sync_all()).map(|()| file)
        };
        temporary_beside(out).and_then(write).map_err(|error| unwritable(out, &error, lang))
    }
}

async fn list_series(store: &Store, lang: Lang) -> Outcome {
    let all = store.all_series().await?;
    if all.is_empty() {
        eprint(&t!(lang, "cards-none"));
    }
    all.iter().try_for_each(|series| {
        let size = size_in_words(lang, series, series.count());
        print(
            format!("{}: {size}  {}", t!(lang, "cards-series", series = series.id.to_string()), series.title)
                .trim_end(),
        )
    })
}

fn written(series: &Series, count: usize, out: &Path, lang: Lang) -> String {
    let size = size_in_words(lang, series, count as u32);
    t!(lang, "cards-written", series = series.id.to_string(), size = size, file = printable_path(out))
}

fn put_in_place(file: NamedTempFile, out: &Path, lang: Lang) -> Outcome {
    // It does not ask, since a script could not answer.
    let replaces = out.exists();
    file.persist(out).map_err(|failed| unwritable(out, &failed.error, lang))?;
    if replaces {
        eprint(&t!(lang, "cards-replaced", file = printable_path(out)));
    }
    Ok(())
}

fn unwritable(out: &Path, error: &io::Error, lang: Lang) -> Failure {
    files::failure(lang, "file-unwritable", out, error)
}
