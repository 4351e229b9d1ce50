//! The form that asks for cards: what was filled in, and making what it asks for.

use axum::extract::Multipart;
use axum::extract::multipart::MultipartError;
use games::cards::Format;
use hall::{Draft, Holder, HolderName, Label, Problem, Series};

use crate::import::names::{self, Choice, NameList, Remark};
use crate::web::app::App;
use crate::web::pages::event::uploads::Uploads;
use crate::web::ui::{FormFields, whole_number};

pub const STOCK_FIELDS: [&str; 4] = ["balls", "deck", "grid", "free_centre"];

/// The form as it was filled in, so that a refusal can show it again.
#[derive(Default)]
pub struct CardsForm {
    /// How many cards the event had when the form was drawn, so that one which is sent twice makes its cards once.
    pub had: u32,
    /// The choice of balls or a deck.
    pub stock: FormFields,
    pub source: Source,
    pub count: String,
    pub pasted: String,
    /// Why the file is no list at all.
    pub fault: Option<Remark>,
    /// How the host has corrected the reading of the list.
    pub choices: Vec<Choice>,
    /// Whether any of those is newer than the preview, which then does not show what would be made.
    has_new_choice: bool,
    file: Vec<u8>,
    /// Its key among the [`Uploads`].
    pub upload: String,
    /// The names and their numbers of cards as the preview showed them, in JSON.
    previewed: String,
    pub step: Step,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Count,
    Pasted,
    File,
}

/// Which button was pressed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Submit,
    CareHome,
    Confirm,
    Amend,
}

/// What comes of a form that was not refused.
pub enum Next {
    Made(Draft),
    Preview(NameList),
    FormAgain,
}

impl Source {
    pub const ALL: [Self; 3] = [Self::Count, Self::Pasted, Self::File];

    pub fn id(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Pasted => "pasted",
            Self::File => "file",
        }
    }
}

impl CardsForm {
    /// Whether it is being shown again.
    pub fn is_begun(&self) -> bool {
        self.had > 0 || self.fault.is_some()
    }

    pub async fn fill(&mut self, mut parts: Multipart, uploads: &Uploads) -> Result<(), MultipartError> {
        let (mut chosen, mut new) = (None, Vec::new());
        while let Some(field) = parts.next_field().await? {
            let file_name = field.file_name().unwrap_or_default().to_owned();
            let (name, bytes) = (field.name().unwrap_or_default().to_owned(), field.bytes().await?);
            let text = || String::from_utf8_lossy(&bytes).into_owned();
            match (name.as_str(), &bytes[..]) {
                ("had", _) => self.had = text().parse().unwrap_or_default(),
                (name, _) if STOCK_FIELDS.contains(&name) => self.stock.set(name, text()),
                ("source", id) => {
                    self.source = Source::ALL.into_iter().find(|s| s.id().as_bytes() == id).unwrap_or_default()
                }
                ("count", _) => self.count = text(),
                ("pasted", _) => self.pasted = text(),
                ("file", _) if !(file_name.is_empty() && bytes.is_empty()) => {
                    chosen = Some(uploads.keep(&file_name, bytes))
                }
                ("upload", _) => self.upload = text(),
                ("previewed", _) => self.previewed = text(),
                ("chosen", json) => {
                    self.choices.extend(serde_json::from_slice::<Vec<Choice>>(json).unwrap_or_default())
                }
                ("choose", json) if !json.is_empty() => new.extend(serde_json::from_slice::<Choice>(json)),
                ("step", b"care-home") => {
                    self.step = Step::CareHome;
                    self.stock.set_stock(Format::Balls30, None);
                }
                ("step", b"confirm") => self.step = Step::Confirm,
                ("step", b"amend") => self.step = Step::Amend,
                _ => {}
            }
        }
        self.has_new_choice = !new.is_empty();
        self.choices.extend(new);
        let key = chosen.unwrap_or_else(|| std::mem::take(&mut self.upload));
        (self.file, self.upload) = uploads.get(&key).map(|file| (file.into(), key)).unwrap_or_default();
        Ok(())
    }

    pub async fn carry_out(&mut self, app: &App, title: &str, adding_to: Option<&Series>) -> hall::Result<Next> {
        if self.step == Step::Amend || self.fault.is_some() {
            return Ok(Next::FormAgain);
        }
        let count = adding_to.map_or(0, Series::count);
        if std::mem::replace(&mut self.had, count) != count {
            return Err(Problem::SeriesChanged);
        }
        let title = Label::new(title)?;
        let holders = match (self.step, self.source) {
            (Step::Confirm, _) if !self.has_new_choice => self.confirmed()?,
            (_, Source::Count) => vec![Holder::nobody(self.typed_count()?)],
            (_, Source::Pasted) => return self.read(self.pasted.clone().into_bytes()).await,
            (_, Source::File) if self.upload.is_empty() => {
                self.fault = Some(Remark::NoFile);
                return Ok(Next::FormAgain);
            }
            (_, Source::File) => return self.read(self.file.clone()).await,
        };
        let store = app.hall.store();
        let draft = match adding_to {
            Some(series) => store.draft_addition(series.id, holders).await?,
            None => store.draft_series(self.stock.stock()?, title, holders).await?,
        };
        store.keep(&draft).await?;
        Ok(Next::Made(draft))
    }

    async fn read(&mut self, list: Vec<u8>) -> hall::Result<Next> {
        let choices = self.choices.clone();
        let read = move || names::sheets(&list).map(|sheets| NameList::read(sheets, &choices));
        Ok(tokio::task::spawn_blocking(read).await?.map_or_else(
            |fault| {
                self.fault = Some(fault);
                Next::FormAgain
            },
            Next::Preview,
        ))
    }

    fn typed_count(&self) -> hall::Result<u32> {
        whole_number(&self.count).ok_or(Problem::CardCountUnreadable)
    }

    fn confirmed(&self) -> hall::Result<Vec<Holder>> {
        let entries: Vec<(String, u32)> = serde_json::from_str(&self.previewed).map_err(|_| Problem::Malformed)?;
        entries.iter().map(|(name, cards)| Ok(Holder { name: Some(HolderName::new(name)?), cards: *cards })).collect()
    }
}

/// What [`CardsForm::confirmed`] reads back, so that the cards are those of the preview and no file is sent twice.
pub fn previewed(list: &NameList) -> String {
    let entries: Vec<(&str, u32)> = list.entries.iter().map(|entry| (&*entry.name, entry.cards)).collect();
    serde_json::to_string(&entries).unwrap_or_default()
}
