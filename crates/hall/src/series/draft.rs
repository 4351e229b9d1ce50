//! New cards, made first and stored afterwards, so that a print that fails in between leaves nothing behind.

use std::iter::repeat_n;
use std::sync::Arc;

use games::cards::{Card, Format, card_set};
use rusqlite::Connection;

use super::{CardSet, Keys, MAX_CARDS, PaperCard, Serial, Series, SeriesId, Stock};
use crate::token::fresh_stream;
use crate::{HolderName, Label, Problem, Result, Store, Token};

/// Someone's share of a series, or cards for nobody in particular.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    pub name: Option<HolderName>,
    pub cards: u32,
}

/// A set of cards with their serials, which exists only once [`Store::keep`] has it.
#[derive(Clone)]
pub struct Draft {
    series: Series,
    set: CardSet,
    cards: Arc<[PaperCard]>,
    pub(super) keys: Keys,
}

impl Holder {
    pub fn nobody(cards: u32) -> Self {
        Self { name: None, cards }
    }
}

impl Draft {
    /// As it will be, this set included.
    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn set(&self) -> CardSet {
        self.set
    }

    pub fn cards(&self) -> &[PaperCard] {
        &self.cards
    }

    async fn deal(
        mut series: Series,
        set: CardSet,
        holders: Vec<Holder>,
        taken: Vec<Card>,
        keys: Keys,
    ) -> Result<Self> {
        let deal = move || {
            let cards = card_set(series.format, set.count() as usize, &taken, &mut fresh_stream());
            // Whole strips go first, so that each starts where a strip does.
            let in_strips = |holder: &Holder| if series.format == Format::Balls90 { holder.cards / 6 * 6 } else { 0 };
            let shares = holders
                .iter()
                .map(|it| (it, in_strips(it)))
                .chain(holders.iter().map(|it| (it, it.cards - in_strips(it))));
            let names = shares.flat_map(|(holder, cards)| repeat_n(holder.name.as_deref(), cards as usize));
            let paper = |((number, card), name): (_, Option<&str>)| PaperCard {
                serial: Serial { series: series.id, number },
                card,
                holder: name.map(str::to_owned),
            };
            let cards = (set.first..).zip(cards).zip(names).map(paper).collect();
            series.sets.push(set);
            Self { series, set, cards, keys }
        };
        Ok(tokio::task::spawn_blocking(deal).await?)
    }
}

impl Store {
    /// The first set of a new series.
    pub async fn draft_series(&self, stock: impl Into<Stock>, title: Label, holders: Vec<Holder>) -> Result<Draft> {
        let (Stock { format, deck }, set) = (stock.into(), set_after(0, &holders)?);
        // AUTOINCREMENT remembers the id of a row that is gone, which reserves it.
        let reserve = |db: &Connection| {
            let id =
                db.query_row("INSERT INTO series (balls, title) VALUES (0, '') RETURNING id", [], |row| row.get(0))?;
            db.execute("DELETE FROM series WHERE id = ?", [id])?;
            Ok(SeriesId(id))
        };
        let series =
            Series { id: self.write(reserve).await?, title: title.to_string(), format, deck, sets: Vec::new() };
        Draft::deal(series, set, holders, Vec::new(), Keys(Token::fresh())).await
    }

    /// A further set, for latecomers, which repeats no card of the series.
    pub async fn draft_addition(&self, id: SeriesId, holders: Vec<Holder>) -> Result<Draft> {
        let series = self.series(id).await?;
        let set = set_after(series.count(), &holders)?;
        let taken = self.cards(id, series.numbers()).await?.iter().map(|paper| paper.card).collect();
        Draft::deal(series, set, holders, taken, self.keys(id).await?).await
    }
}

fn set_after(existing: u32, holders: &[Holder]) -> Result<CardSet> {
    match holders.iter().fold(existing, |total, holder| total.saturating_add(holder.cards)) {
        last if last == existing => Err(Problem::NoCards),
        last if last > MAX_CARDS => Err(Problem::TooManyCards { max: MAX_CARDS }),
        last => Ok(CardSet { first: existing + 1, last }),
    }
}
