//! Starting, and showing the records, after years of play.

use std::path::Path;

use games::Kind;
use games::bingo::Pattern;
use hall::protocol::{Reply, Request};
use hall::{ClassicGame, Command, Pace, Pass};
use rusqlite::Connection;
use tokio::time::Instant;

use crate::Result;
use crate::figures::{Figures, ms, quantile};
use crate::host::Host;
use crate::kermes::Kermes;
use crate::moves::Move;

/// Of each classic game. The rest are copies of these.
const PLAYED: usize = 3;
const STARTS: usize = 5;

pub async fn run(binary: &Path, games: usize) -> Result<Figures> {
    let mut hall = Kermes::start(binary).await?;
    play_classics(&hall).await?;
    hall.process.kill()?;
    let stored = multiply(&hall.database()?, games.div_ceil(PLAYED * Kind::CLASSIC.len()))?;

    let mut runs = Vec::new();
    for _ in 0..STARTS {
        let began = Instant::now();
        hall.start_again().await?;
        let mut browser = hall.hosts_browser().await?;
        let (start, began) = (began.elapsed(), Instant::now());
        browser.get("/records").await?;
        let (records, mut tables) = (began.elapsed(), Vec::new());
        for game in Kind::CLASSIC {
            let began = Instant::now();
            Host::at(&hall, game.id()).await?;
            tables.push(ms(began.elapsed()));
        }
        let run = Figures::default().with("games", stored).with("start_ms", ms(start)).with("records_ms", ms(records));
        runs.push(run.with("slowest_table_ms", quantile(tables, 1.0)).with("rss_mib", hall.process.rss_mib()?));
        hall.process.kill()?;
    }
    let size = "SELECT page_count * page_size / 1048576.0 FROM pragma_page_count, pragma_page_size";
    Ok(Figures::medians(&runs).with("database_mib", hall.database()?.query_row(size, [], |row| row.get(0))?))
}

async fn play_classics(hall: &Kermes) -> Result {
    let mut host = Host::at(hall, Kind::Bingo.id()).await?;
    let players = [enrol(&mut host, "Ana", "11111111").await?, enrol(&mut host, "Beto", "22222222").await?];
    let names = ["Ana", "Beto", "Carla", "Dani"].map(String::from).to_vec();
    let games = [
        ClassicGame::Deal { player: players[0].clone() },
        ClassicGame::Memory { players },
        ClassicGame::Bingo { pattern: Pattern::Line, names, pace: Pace::Manual },
    ];
    for game in games.iter().flat_map(|game| [game; PLAYED]) {
        if let Reply::Refused(problem) = host.ask(&Request::Start(game.clone())).await? {
            return Err(format!("A classic game did not start: {problem:?}").into());
        }
        while let Some(next) = Move::choose(&host.view, &[]) {
            host.order(next.order.command).await?;
        }
        host.order(Command::Leave).await?;
    }
    Ok(())
}

async fn enrol(host: &mut Host, name: &str, cedula: &str) -> Result<Pass> {
    let password = format!("clave de {name}");
    host.ask(&Request::Enrol { name: name.into(), cedula: cedula.into(), password: password.clone() }).await?;
    match host.ask(&Request::SignIn { name: name.into(), password }).await? {
        Reply::SignedIn(player) => Ok(player.pass),
        reply => Err(format!("{name} could not sign in: {reply:?}").into()),
    }
}

/// Repeats every round with its events and results, and returns how many rounds there then are.
fn multiply(db: &Connection, times: usize) -> Result<f64> {
    db.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF; BEGIN")?;
    for (table, round) in [("rounds", "number"), ("events", "round"), ("results", "round")] {
        let columns =
            "SELECT group_concat(iif(name = ?2, name || ' + copy * ' || ?3, name)) FROM pragma_table_info(?1)";
        let columns: String = db.query_row(columns, (table, round, PLAYED), |row| row.get(0))?;
        db.execute_batch(&format!(
            "CREATE TEMP TABLE played AS SELECT * FROM {table};
             WITH RECURSIVE copies (copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy + 1 < {times})
             INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN played;
             DROP TABLE played"
        ))?;
    }
    db.execute_batch("COMMIT")?;
    Ok(db.query_row("SELECT count(*) FROM rounds", [], |row| row.get(0))?)
}
