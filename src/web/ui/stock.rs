//! The fields that choose balls or a deck, in any form.

use std::sync::Arc;

use games::cards::{Format, Grid};
use hall::{Deck, Problem, Stock, Store};
use maud::{Markup, html};

use super::fields::{FormFields, OfferedDeck};
use crate::words::Lang;

/// In the field `balls`, in place of a number.
pub const DECK: &str = "deck";

impl FormFields {
    /// Gives it the decks to choose from. Those `in_use` come too, as they were, even if they have been edited or erased.
    pub async fn offer_decks(
        &mut self,
        store: &Store,
        lang: Lang,
        in_use: impl IntoIterator<Item = Arc<Deck>>,
    ) -> hall::Result<()> {
        let in_use: Vec<Arc<Deck>> = in_use.into_iter().collect();
        let all = store.decks(lang.language.tongue()).await?.into_iter().map(|(_, deck)| Arc::new(deck));
        for (is_earlier, deck) in all.map(|deck| (false, deck)).chain(in_use.into_iter().map(|deck| (true, deck))) {
            let edition = deck.edition();
            if !deck.faces.is_empty() && self.decks.iter().all(|offered| offered.edition != edition) {
                self.decks.push(OfferedDeck { edition, deck, is_earlier });
            }
        }
        Ok(())
    }

    pub fn set_stock(&mut self, format: Format, deck: Option<&Deck>) {
        self.set("balls", deck.map_or(format.balls().to_string(), |_| DECK.to_owned()));
        self.set("deck", deck.map(Deck::edition).unwrap_or_default());
        // Lotería is the first deck on offer.
        self.set_grid(format.grid().unwrap_or(Grid::LOTERIA));
    }

    pub fn set_grid(&mut self, grid: Grid) {
        self.set("grid", sides(grid));
        self.set("free_centre", grid.has_free_centre());
    }

    /// The tick is out of sight on a grid with no centre, and so means nothing there.
    pub fn grid(&self) -> hall::Result<Grid> {
        let grid: Grid = self.parse("grid")?;
        Ok(grid.with_free_centre(self.is_on("free_centre")).unwrap_or(grid))
    }

    pub fn deck(&self) -> hall::Result<&Arc<Deck>> {
        self.decks.iter().find(|it| it.edition == self.text("deck")).map(|it| &it.deck).ok_or(Problem::DeckGone)
    }

    pub fn stock(&self) -> hall::Result<Stock> {
        match self.text("balls") {
            DECK => Stock::of_deck(self.deck()?.on(self.grid()?)),
            _ => Ok(Format::try_from(self.parse::<u8>("balls")?)?.into()),
        }
    }

    /// The style sheet shows what is `of-deck` only while a deck is chosen.
    pub fn stock_choice(&self, lang: Lang, legend: &str) -> Markup {
        let balls =
            Format::ALL.map(|format| (format.balls().to_string(), t!(lang, "plan-balls", balls = format.balls())));
        html! {
            (self.pills(legend, "balls", balls.into_iter().chain([(DECK.to_owned(), t!(lang, "deck-one"))])))
            .of-deck { (self.deck_choice(lang)) (self.grid_choice(lang)) }
        }
    }

    pub fn deck_choice(&self, lang: Lang) -> Markup {
        html! {
            label.field {
                span { (t!(lang, "deck-which")) }
                select name="deck" {
                    @for OfferedDeck { edition, deck, is_earlier } in &self.decks {
                        option value=(edition) selected[edition == self.text("deck")] {
                            (deck.name) " · " (t!(lang, "deck-count", count = deck.faces.len()))
                            @if *is_earlier { " · " (t!(lang, "deck-as-it-was")) }
                        }
                    }
                }
            }
        }
    }

    pub fn grid_choice(&self, lang: Lang) -> Markup {
        let grids = Grid::ALL.into_iter().filter(|grid| !grid.has_free_centre());
        html! {
            .grid-choice {
                (self.pills(&t!(lang, "deck-card-size"), "grid", grids.map(|grid| (grid, t!(lang, "deck-grid", side = grid.side())))))
                (self.tick(&t!(lang, "deck-free-centre"), "free_centre"))
            }
        }
    }
}

/// "5x5", whether or not its centre is free.
pub fn sides(grid: Grid) -> String {
    format!("{0}x{0}", grid.side())
}
