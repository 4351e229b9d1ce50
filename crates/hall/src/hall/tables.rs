//! Opening, finding and erasing tables.

use super::Hall;
use crate::table::{Programme, TableSettings, catalogue};
use crate::{Plan, Problem, Result, Table, TableEntry};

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

    pub(crate) async fn reload_tables(&self) {
        self.0.tables.reload_all().await;
    }
}
