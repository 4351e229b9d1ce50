//! What all the cards of a file have in common.

use games::cards::Format;
use hall::{Details, Keys, Occasion, Series, Stock, Store};

use super::{Faces, Picture};
use crate::words::{Lang, occasion};

/// More names would be too small to read, so then a logo stands for its name.
const FEW_SPONSORS: usize = 4;

pub struct Stationery {
    pub lang: Lang,
    pub title: String,
    /// The date and the place. This and the next two may be empty.
    pub subtitle: String,
    pub price: String,
    pub thanks: String,
    pub logo: Option<Picture>,
    pub sponsors: Vec<Picture>,
    pub stub: bool,
    pub keys: Option<PrintedKeys>,
    pub format: Format,
    pub faces: Option<Faces>,
    pub(super) words: CardWords,
}

pub enum PrintedKeys {
    Real(Keys),
    /// For a preview, which may be on the TV.
    Masked,
}

impl PrintedKeys {
    pub(super) fn of(&self, number: u32) -> String {
        match self {
            Self::Real(keys) => keys.of(number),
            Self::Masked => format!("{number}-XXXX-XXX"),
        }
    }
}

pub(super) struct CardWords {
    pub free: String,
    pub name: String,
    pub card: String,
    pub phone: String,
    pub key: String,
    pub stub: String,
}

impl Stationery {
    /// As the series' event has it, or with its title alone if it has none.
    pub async fn of_series(store: &Store, lang: Lang, series: &Series) -> hall::Result<Self> {
        let occasion = store.occasion_of(series.id).await?.unwrap_or_default();
        let keys = if occasion.printing.key { Some(PrintedKeys::Real(store.keys(series.id).await?)) } else { None };
        Ok(Self::of_occasion(store, lang, &occasion, &series.title, keys).await.for_cards(store, series.stock()).await)
    }

    pub async fn for_cards(mut self, store: &Store, Stock { format, deck }: Stock) -> Self {
        if let Some(deck) = deck {
            if self.title == t!(self.lang, "cards-untitled") {
                self.title = deck.name.to_string();
            }
            self.faces = Some(Faces::load(store, deck).await);
        }
        Self { format, ..self }
    }

    pub async fn of_occasion(
        store: &Store,
        lang: Lang,
        occasion: &Occasion,
        title: &str,
        keys: Option<PrintedKeys>,
    ) -> Self {
        let (Occasion { name, details, printing, .. }, blank) = (occasion, Details::default());
        let shown = if printing.details { details } else { &blank };
        let mut sponsors = Vec::new();
        for sponsor in &shown.sponsors {
            sponsors.extend(Picture::load(store, sponsor.logo.as_ref()).await);
        }
        let mut in_words = shown.clone();
        in_words.sponsors.retain(|sponsor| sponsor.logo.is_none() || shown.sponsors.len() <= FEW_SPONSORS);
        let [free, name_word, card, phone, key, stub] =
            ["bingo-free", "cards-name", "cards-card", "cards-phone", "cards-key", "cards-stub"].map(|id| t!(lang, id));
        Self {
            lang,
            title: [name, title]
                .into_iter()
                .find(|title| !title.is_empty())
                .map_or_else(|| t!(lang, "cards-untitled"), str::to_owned),
            subtitle: occasion::when_and_where(shown),
            price: details.price.to_string(),
            thanks: occasion::thanks(lang, &in_words),
            logo: Picture::load(store, shown.logo.as_ref()).await,
            sponsors,
            stub: printing.stub,
            format: Format::default(),
            faces: None,
            keys: keys.filter(|_| printing.key),
            words: CardWords { free: free.to_uppercase(), name: name_word, card, phone, key, stub },
        }
    }

    /// Those that the host typed.
    pub fn texts(&self) -> [&str; 4] {
        [&self.title, &self.subtitle, &self.price, &self.thanks]
    }
}
