//! A copy of all the hall's data, as a download.

use axum::Router;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use axum::routing::get;
use hall::Problem;
use maud::{Markup, html};

use super::App;
use super::trouble::Reply;
use crate::lang::Lang;

const PATH: &str = "/settings/backup";

pub fn routes() -> Router<App> {
    Router::new().route(PATH, get(download))
}

pub fn panel(lang: Lang) -> Markup {
    html! {
        section.panel {
            h2 { (t!(lang, "settings-backup")) }
            p.dim { (t!(lang, "settings-backup-detail")) }
            a.button href=(PATH) { (t!(lang, "settings-backup-download")) }
        }
    }
}

/// The copy is made inside the data folder, where only its owner can read it.
async fn download(State(app): State<App>) -> Reply {
    let failed = |error: std::io::Error| Problem::Storage { cause: error.to_string() };
    let scratch = tempfile::tempdir_in(app.hall.folder().path()).map_err(failed)?;
    let path = scratch.path().join("backup.db");
    app.hall.store().backup(&path).await?;
    let read = tokio::task::spawn_blocking(move || std::fs::read(path)).await;
    let bytes = read.map_err(std::io::Error::other).flatten().map_err(failed)?;
    let headers =
        [(CONTENT_TYPE, "application/vnd.sqlite3"), (CONTENT_DISPOSITION, "attachment; filename=\"kermes-backup.db\"")];
    Ok((headers, bytes).into_response())
}
