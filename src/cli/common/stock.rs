//! The options that choose balls or a deck.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use games::cards::{Format, Grid};
use hall::{Deck, Stock};

use super::{Context, Outcome, usage_error};

#[derive(clap::Args)]
pub struct StockArgs {
    #[arg(long, value_name = "75|90|30", value_parser = formats())]
    pub balls: Option<Format>,
    #[arg(long, value_name = "NAME", conflicts_with = "balls")]
    pub deck: Option<String>,
    #[arg(long, value_name = "3x3|4x4|5x5", requires = "deck", ignore_case = true, value_parser = grids())]
    grid: Option<Grid>,
    #[arg(long, requires = "deck", alias = "free-center")]
    free_centre: bool,
}

impl StockArgs {
    pub fn is_given(&self) -> bool {
        self.balls.is_some() || self.deck.is_some()
    }

    /// The data folder is opened only for a deck that is not built in.
    pub async fn read(&self, context: &Context) -> Outcome<Stock> {
        let Some(name) = &self.deck else { return Ok(self.balls.unwrap_or_default().into()) };
        let language = context.lang.language.tongue();
        let deck = match Deck::built_in(name, language) {
            Some(deck) => deck,
            None => context.store()?.deck_named(name, language).await?,
        };
        let grid = self.grid.unwrap_or(deck.grid);
        let grid =
            if self.free_centre { grid.with_free_centre(true).map_err(usage_error(context.lang))? } else { grid };
        Ok(Stock::of_deck(deck.on(grid))?)
    }
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["75", "90", "30"]).try_map(|balls| serde_json::from_str::<Format>(&balls))
}

fn grids() -> impl TypedValueParser<Value = Grid> {
    PossibleValuesParser::new(["3x3", "4x4", "5x5"]).try_map(|grid| grid.to_lowercase().parse::<Grid>())
}
