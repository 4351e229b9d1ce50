//! Just calling: a round of Bingo with no cards of its own, at the table `caller`.

use std::sync::Arc;

use games::Options;
use games::bingo::{self, Pattern};
use games::cards::Format;
use serde::{Deserialize, Serialize};

use super::DeckChoice;
use crate::table::catalogue;
use crate::{CALLER, Command, Deck, Hall, Order, Pace, Plan, Result, Stock, Store, Table, TableView, Who, Wiped};

/// What a script or the terminal chooses. How the balls are shown and spoken stays as it was last chosen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Caller {
    pub balls: Format,
    /// In place of the balls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<DeckChoice>,
    /// Empty for the format's usual ones.
    pub stages: Vec<Pattern>,
    pub narrowed: bool,
    pub pace: Pace,
}

impl Caller {
    /// The last choice at the caller's table, or else the usual one.
    pub fn last_at(table: &TableView) -> Self {
        let Some(Plan { options: Options::Bingo(last), presentation, .. }) = &table.next else {
            return Self::default();
        };
        let choice = |deck: &Arc<Deck>| DeckChoice { grid: Some(deck.grid), ..DeckChoice::of(deck, deck.language) };
        let (deck, stages) = (presentation.deck.as_ref().map(choice), last.stages.clone());
        Self { balls: last.format, deck, stages, narrowed: last.narrowed, pace: table.pace }
    }

    /// With `stock` in place of whatever it names.
    pub fn plan(self, Stock { format, deck }: Stock) -> Plan {
        let (Self { stages, narrowed, pace, .. }, clues) = (self, deck.as_ref().is_some_and(|deck| deck.has_clues()));
        let usual = [Pattern::Line, Pattern::TwoLines, Pattern::Full].into_iter().filter(|it| it.ways(format).is_ok());
        let stages = if stages.is_empty() { usual.collect() } else { stages };
        let options = bingo::Options { format, stages, narrowed, clues, outside: true, ..Default::default() };
        Plan { pace, ..Plan::new(options) }.with_deck(deck)
    }

    pub(super) async fn stock(&self, store: &Store) -> Result<Stock> {
        match &self.deck {
            Some(choice) => Stock::of_deck(choice.find(store).await?),
            None => Ok(self.balls.into()),
        }
    }
}

impl Hall {
    /// The last choice, or else the usual one.
    pub async fn calling_plan(&self) -> Result<Plan> {
        let view = self.table(CALLER).await?.view();
        Ok(view
            .next
            .clone()
            .map_or_else(|| Caller::default().plan(Stock::default()), |plan| Plan { pace: view.pace, ..plan }))
    }

    /// A round in which a ball has been called must be put away first.
    pub async fn start_calling(&self, mut plan: Plan) -> Result<Table> {
        if let Options::Bingo(options) = &mut plan.options {
            options.outside = true;
        }
        let table = self.table(CALLER).await?;
        table.start_calling(plan).await.map(|()| table)
    }

    /// Leaves no trace of the rounds that were called, or of their winners' names.
    pub async fn erase_calling(&self) -> Result<Wiped> {
        let table = self.table(CALLER).await?;
        if table.view().round.is_some() {
            table.order(Who::Host, Order::new(None, Command::Leave)).await?;
        }
        let erase = |db: &rusqlite::Connection| {
            let id = catalogue::id(db, CALLER)?;
            // A number that an old order or link names must not come to mean another round.
            let restart = "UPDATE tables SET arrangements = json_set(arrangements, '$.programme.begun', 0, '$.rounds_spent',
                (SELECT coalesce(max(number), arrangements ->> 'rounds_spent', 0) FROM rounds WHERE table_id = ?1)) WHERE id = ?1";
            db.execute(restart, [id])?;
            catalogue::empty(db, id)
        };
        self.store().erase(erase).await?;
        table.reload().await?;
        Ok(self.store().wipe().await)
    }
}
