//! Events, which the code calls occasions: a free table with its details, its cards and their register.

use std::collections::BTreeMap;

use games::Seat;
use games::cards::Format;
use rusqlite::Connection;

use super::Hall;
use crate::series::{self, series_in};
use crate::storage::{rows, settings};
use crate::table::{Programme, TableSettings, catalogue};
use crate::{
    Command, Details, Door, Guest, Label, Order, Plan, Printing, Problem, Result, SeriesId, Store, Table, TableEntry,
    Token, Who, Wiped, media,
};

/// What an event puts on its cards.
#[derive(Clone, Debug, Default)]
pub struct Occasion {
    pub code: String,
    pub name: String,
    pub details: Details,
    pub printing: Printing,
}

impl Store {
    /// The newest event that has these cards, or has played them.
    pub async fn occasion_of(&self, series: SeriesId) -> Result<Option<Occasion>> {
        let read = move |db: &Connection| {
            let Some(code) = catalogue::with_series(db, series)?.into_iter().next() else { return Ok(None) };
            let TableSettings { name, details, printing, .. } = catalogue::settings(db, &code)?;
            Ok(Some(Occasion { code, name: name.to_string(), details, printing }))
        };
        self.read(read).await
    }
}

impl Hall {
    /// With the usual round of Bingo, and cards that are ready to sell.
    pub async fn create_occasion(&self, name: &str) -> Result<Table> {
        let printing = Printing { details: true, stub: true, key: true };
        self.create_table_with(TableSettings {
            printing,
            ..named(Label::new(name)?, vec![Plan::for_paper(Format::default())])?
        })
        .await
    }

    /// Newest first. A series that a command made is given its event here, when it is first listed.
    pub async fn occasions(&self) -> Result<Vec<TableEntry>> {
        if !self.store().read(cards_without_event).await?.is_empty() {
            self.store().write(adopt_cards).await?;
        }
        self.free_tables().await
    }

    /// For another time: its details, programme and choices, and none of its people or cards.
    pub async fn copy_occasion(&self, code: &str, name: &str) -> Result<Table> {
        let code = code.to_owned();
        let old = self.store().read(move |db| catalogue::settings(db, &code)).await?;
        let mut plans: Vec<Plan> = old.programme.parts().into_iter().map(|part| part.plan).collect();
        plans.iter_mut().for_each(|plan| plan.presentation.names.clear());
        let TableSettings { details, printing, sold_only, door, evening, .. } = old;
        let (details, door) = (Details { date: Label::default(), ..details }, Door { locked: false, ..door });
        self.create_table_with(TableSettings {
            details,
            printing,
            sold_only,
            door,
            evening,
            ..named(Label::new(name)?, plans)?
        })
        .await
    }

    /// Leaves no trace of it: its people, rounds and pictures, or its cards unless another event has them.
    pub async fn erase_occasion(&self, code: &str) -> Result<Wiped> {
        let table = self.table_open_or_closed(code).await?;
        if !table.view().closed {
            table.order(Who::Host, Order::new(None, Command::Close)).await?;
        }
        let wanted = code.to_owned();
        let erase = move |db: &Connection| {
            let others = cards_without_event(db)?;
            catalogue::erase(db, &wanted)?;
            cards_without_event(db)?
                .into_iter()
                .filter(|id| !others.contains(id))
                .try_for_each(|id| series::erase(db, id))?;
            media::erase_unused(db)
        };
        self.store().erase(erase).await?;
        drop(table);
        self.0.tables.forget(code).await;
        Ok(self.store().wipe().await)
    }

    /// Puts the card whose key was typed on a device, which is seated as `guest` if it has no seat. Only the answer to a
    /// wrong key is slowed, so a guesser holds up nobody who shares their address.
    pub async fn use_key(
        &self,
        table: &Table,
        address: &str,
        token: Token,
        guest: Option<Guest>,
        typed: &str,
    ) -> Result<Seat> {
        let series = table.view().paper.as_ref().ok_or(Problem::WrongKey)?.series;
        match self.store().keys(series).await?.read(typed) {
            Ok(card) => table.take_card(token, guest, series, card).await,
            Err(wrong) => self.0.keys.pace(address, async { Err(wrong) }).await,
        }
    }

    /// After the register has changed, so that every screen's count follows.
    pub async fn tell_of_register(&self, series: SeriesId) -> Result<()> {
        for code in self.store().read(move |db| catalogue::with_series(db, series)).await? {
            self.table_open_or_closed(&code).await?.read_register().await?;
        }
        Ok(())
    }
}

fn named(name: Label, plans: Vec<Plan>) -> Result<TableSettings> {
    Ok(TableSettings { name, ..TableSettings::new(Programme::new(plans)?) })
}

fn cards_without_event(db: &Connection) -> Result<Vec<SeriesId>> {
    let sql =
        "SELECT series FROM card_sets EXCEPT SELECT arrangements ->> '$.series' FROM tables WHERE json_valid(arrangements)
               EXCEPT SELECT dressing ->> '$.series' FROM rounds WHERE json_valid(dressing)";
    rows(db, sql, [], |row| Ok(SeriesId(row.get(0)?)))
}

fn adopt_cards(db: &Connection) -> Result<()> {
    for id in cards_without_event(db)? {
        let series = series_in(db, id)?;
        let event = named(Label::new(&series.title)?, vec![Plan::for_paper(series.stock())])?;
        catalogue::create_free(db, &TableSettings { series: Some(id), ..event })?;
    }
    Ok(())
}

/// An older format kept programmes by name, for another night. Each is now an event, which can be copied.
pub(super) fn adopt_programmes(db: &Connection) -> Result<()> {
    let saved: BTreeMap<String, Vec<Plan>> = settings::get(db, "programmes")?.unwrap_or_default();
    for (name, plans) in saved {
        catalogue::create_free(db, &named(Label::new(&name)?, plans)?)?;
    }
    settings::remove(db, "programmes").map(drop)
}
