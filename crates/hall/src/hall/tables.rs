//! Opening, finding and erasing tables.

use super::Hall;
use crate::series::{self, cards_in};
use crate::table::{Programme, TableSettings, catalogue};
use crate::{Paper, Plan, Problem, Result, SeriesId, Table, TableEntry, Wiped};

impl Hall {
    /// The open table with this code, loaded if it was idle.
    pub async fn table(&self, code: &str) -> Result<Table> {
        Some(self.table_open_or_closed(code).await?).filter(|table| !table.view().closed).ok_or(Problem::NoSuchTable)
    }

    /// A closed table takes no orders, but still knows who sat at it.
    pub async fn table_open_or_closed(&self, code: &str) -> Result<Table> {
        self.0.tables.get(code).await
    }

    /// Runs a try at a table's code or a voucher, more slowly once `address` has guessed wrong many times.
    pub async fn throttle_guess<T>(&self, address: &str, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        self.0.codes.pace(address, attempt).await
    }

    /// Opens a free table, with the rounds it is to play.
    pub async fn create_table(&self, programme: Vec<Plan>) -> Result<Table> {
        self.create_table_with(TableSettings::new(Programme::new(programme)?)).await
    }

    pub(crate) async fn create_table_with(&self, settings: TableSettings) -> Result<Table> {
        let code = self.store().write(move |db| catalogue::create_free(db, &settings)).await?;
        self.table(&code).await
    }

    /// Newest first.
    pub async fn free_tables(&self) -> Result<Vec<TableEntry>> {
        self.store().read(catalogue::list_free).await
    }

    /// Leaves no trace of a closed table: its guests' names, its rounds or its receipts.
    pub async fn erase_table(&self, code: &str) -> Result<Wiped> {
        let wanted = code.to_owned();
        self.store().erase(move |db| catalogue::erase(db, &wanted)).await?;
        self.0.tables.forget(code).await;
        Ok(self.store().wipe().await)
    }

    /// The codes of the open tables at which a series is in play.
    pub async fn tables_with_series(&self, series: SeriesId) -> Result<Vec<String>> {
        self.store().read(move |db| catalogue::with_series(db, series)).await
    }

    /// With its holders' names. Its serials are never used again, and its cards play no further round.
    pub async fn erase_series(&self, id: SeriesId) -> Result<Wiped> {
        self.store().erase(move |db| series::erase(db, id)).await?;
        self.reload_tables().await;
        Ok(self.store().wipe().await)
    }

    pub(crate) async fn reload_tables(&self) {
        self.0.tables.reload_all().await;
    }

    /// From the table's next round on. Empty `numbers` are the whole series, and no series is no paper.
    pub async fn put_paper_in_play(&self, table: &Table, series: Option<SeriesId>, numbers: &str) -> Result<()> {
        let Some(series) = series else { return table.set_paper(None, Vec::new()).await };
        let numbers = self.store().series(series).await?.read_numbers(numbers)?;
        let paper = Paper { series, numbers };
        let wanted = paper.clone();
        let cards = self.store().read(move |db| cards_in(db, wanted.series, &wanted.numbers)).await?;
        table.set_paper(Some(paper), cards).await
    }
}
