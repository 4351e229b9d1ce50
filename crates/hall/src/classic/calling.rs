//! Just calling: a round of Bingo with no cards of its own, at the table `caller`.

use games::Options;
use games::bingo::{self, Pattern};
use games::cards::Format;
use serde::{Deserialize, Serialize};

use crate::table::catalogue;
use crate::{CALLER, Command, Hall, Order, Pace, Plan, Result, Table, TableView, Who, Wiped};

/// What a script or the terminal chooses. How the balls are shown and spoken stays as it was last chosen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Caller {
    pub balls: Format,
    /// Empty for the format's usual ones.
    pub stages: Vec<Pattern>,
    pub narrowed: bool,
    pub pace: Pace,
}

impl Caller {
    /// The last choice at the caller's table, or else the usual one.
    pub fn last_at(table: &TableView) -> Self {
        match table.next.as_ref().map(|plan| &plan.options) {
            Some(Options::Bingo(last)) => {
                Self { balls: last.format, stages: last.stages.clone(), narrowed: last.narrowed, pace: table.pace }
            }
            _ => Self::default(),
        }
    }

    pub fn plan(self) -> Plan {
        let Self { balls: format, stages, narrowed, pace } = self;
        let usual = [Pattern::Line, Pattern::TwoLines, Pattern::Full].into_iter().filter(|it| it.ways(format).is_ok());
        let stages = if stages.is_empty() { usual.collect() } else { stages };
        Plan { pace, ..Plan::new(bingo::Options { format, stages, narrowed, outside: true, ..Default::default() }) }
    }
}

impl Hall {
    /// The last choice, or else the usual one.
    pub async fn calling_plan(&self) -> Result<Plan> {
        let view = self.table(CALLER).await?.view();
        Ok(view.next.clone().map_or_else(|| Caller::default().plan(), |plan| Plan { pace: view.pace, ..plan }))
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
            db.execute(
                "UPDATE tables SET arrangements = json_set(arrangements, '$.programme.begun', 0) WHERE id = ?",
                [id],
            )?;
            catalogue::empty(db, id)
        };
        self.store().erase(erase).await?;
        table.reload().await?;
        Ok(self.store().wipe().await)
    }
}
