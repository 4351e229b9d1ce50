//! Playing a deck: choosing one in a request, and the table that its own page sets.

use std::sync::Arc;

use games::cards::Grid;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::table::{Programme, TableSettings, catalogue};
use crate::{Command, Deck, DeckKey, Hall, Order, Plan, Result, SeriesId, Stock, Store, Table, Tongue, Who};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckChoice {
    pub name: String,
    /// That of the host, for a built-in deck.
    #[serde(default)]
    pub language: Tongue,
    /// `None` for the deck's usual one.
    #[serde(default)]
    pub grid: Option<Grid>,
    /// Tells a built-in deck from a host's of the same name.
    #[serde(default)]
    pub edition: String,
}

impl DeckChoice {
    pub fn of(deck: &Deck, language: Tongue) -> Self {
        Self { name: deck.name.to_string(), language, grid: None, edition: deck.edition() }
    }

    pub(super) async fn find(&self, store: &Store) -> Result<Arc<Deck>> {
        let deck = match store.decks(self.language).await?.into_iter().find(|(_, deck)| deck.edition() == self.edition)
        {
            Some((_, deck)) => deck,
            None => store.deck_named(&self.name, self.language).await?,
        };
        Ok(deck.on(self.grid.unwrap_or(deck.grid)))
    }
}

impl Hall {
    /// Where a deck is printed and played. It is the same table for as long as the deck's cards would be the same, so
    /// those that were printed yesterday are in play today.
    pub async fn table_for_deck(&self, key: &DeckKey, deck: Arc<Deck>) -> Result<Table> {
        let (name, stock) = (deck.name.clone(), Stock::of_deck(Arc::clone(&deck))?);
        let (format, programme) = (stock.format, Programme::new(vec![Plan::for_any_cards(stock)])?);
        let set_from = key.to_string();
        let settings = TableSettings { name, set_for: Some(format), set_from, ..TableSettings::new(programme) };
        let find = move |db: &Connection| {
            catalogue::set_for(db, &settings.set_from, format)?
                .map_or_else(|| catalogue::create_free(db, &settings), Ok)
        };
        let table = self.table(&self.store().write(find).await?).await?;

        // Its name, its clues or its languages may have been put right since.
        let view = table.view();
        if let Some(paper) = &view.paper {
            self.store().renew_deck(paper.series, Arc::clone(&deck)).await?;
        }
        if let Some((coming, next)) = view.coming.zip(view.next.clone())
            && next.options.paper_format() == Some(format)
            && next.presentation.deck.as_ref() != Some(&deck)
        {
            if next.presentation.deck.as_ref().is_some_and(|old| *old.name == view.name) {
                table.order(Who::Host, Order::new(None, Command::Name(deck.name.to_string()))).await?;
            }
            let mut plan = next.with_deck(Some(Arc::clone(&deck)));
            if let games::Options::Bingo(options) = &mut plan.options {
                options.clues = deck.has_clues();
            }
            table.order(Who::Host, Order::new(None, Command::ChangePart { part: coming.part, plan })).await?;
        }
        Ok(table)
    }
}

impl Store {
    /// The cards of the deck's open tables, whatever has become of the deck since.
    pub async fn series_of_deck(&self, key: &DeckKey) -> Result<Vec<SeriesId>> {
        let key = key.to_string();
        self.read(move |db| catalogue::series_set_from(db, &key)).await
    }
}
