//! A copy of all the hall's data, as a download.

use axum::Router;
use axum::extract::State;
use axum::routing::get;
use hall::{Problem, describe_file_error};
use maud::{Markup, html};

use crate::web::app::App;
use crate::web::request::Reply;
use crate::web::ui::download_from_disk;
use crate::words::Lang;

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

async fn download(State(app): State<App>) -> Reply {
    let file = app.hall.store().backup_to_send().await?;
    let sent = download_from_disk("kermes-backup.db", "application/vnd.sqlite3", file);
    Ok(sent.map_err(|error| Problem::Storage { cause: describe_file_error(&error) })?)
}
