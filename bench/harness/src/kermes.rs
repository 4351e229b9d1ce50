//! The real binary, on a data folder of its own.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;

use hall::{Folder, Store};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::Result;
use crate::net::Browser;
use crate::process::Process;

pub struct Kermes {
    pub process: Process,
    pub address: SocketAddr,
    pub host_key: String,
    binary: PathBuf,
    data: TempDir,
}

impl Kermes {
    pub async fn start(binary: &Path) -> Result<Self> {
        // Beside this program, since the usual temporary folder may be in memory, where a commit costs nothing.
        let data = TempDir::with_prefix_in("hall-", std::env::current_exe()?.parent().ok_or("no folder")?)?;
        let (process, address, link) = serve(binary, &data, 0).await?;
        let host_key = link.trim_start_matches("/host/").to_owned();
        Ok(Self { process, address, host_key, binary: binary.to_owned(), data })
    }

    /// After a kill, on the same data and port.
    pub async fn start_again(&mut self) -> Result {
        (self.process, _, _) = serve(&self.binary, &self.data, self.address.port()).await?;
        Ok(())
    }

    pub async fn hosts_browser(&self) -> Result<Browser> {
        let mut browser = Browser::new(self.address);
        browser.get(&format!("/host/{}", self.host_key)).await?;
        Ok(browser)
    }

    /// Returns its code.
    pub async fn new_table(&self) -> Result<String> {
        self.table_from("/tables", "game=bingo").await
    }

    pub async fn loteria_table(&self) -> Result<String> {
        self.table_from("/decks/loteria", "grid=4x4&then=bingo").await
    }

    async fn table_from(&self, page: &str, form: &str) -> Result<String> {
        let remote = self.hosts_browser().await?.post_form(page, form).await?.location;
        let code = remote.as_deref().and_then(|remote| crate::between(remote, "/table/", '/'));
        Ok(code.ok_or("The hall opened no table.")?.to_owned())
    }

    /// Beside the running hall, as a command opens it.
    pub fn store(&self) -> Result<Store> {
        Ok(Store::open(&Folder::at(self.data.path())).map_err(|problem| format!("{problem:?}"))?)
    }

    pub fn database(&self) -> Result<Connection> {
        Ok(Connection::open(self.data.path().join("kermes.db"))?)
    }
}

async fn serve(binary: &Path, data: &TempDir, port: u16) -> Result<(Process, SocketAddr, String)> {
    let mut command = Command::new(binary);
    command.args(["serve", "--no-open", "--listen", &format!("127.0.0.1:{port}"), "--data"]).arg(data.path());
    Process::start(&mut command).await
}
