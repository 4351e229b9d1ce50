//! "Diagnóstico": what `kermes doctor` says, as a page, and with the log as a file to send.

use axum::Router;
use axum::extract::State;
use axum::routing::get;
use hall::describe_file_error;
use maud::{Markup, html};

use crate::diagnosis::{Diagnosis, log};
use crate::web::app::App;
use crate::web::request::{Reply, Visit};
use crate::web::ui;
use crate::web::ui::{Page, chart};
use crate::words::Lang;

const PAGE: &str = "/settings/diagnosis";
const FILE: &str = "/settings/diagnosis.txt";

pub fn routes() -> Router<App> {
    Router::new().route(PAGE, get(page)).route(FILE, get(download))
}

/// For "Ajustes".
pub fn panel(lang: Lang) -> Markup {
    html! {
        section.panel {
            h2 { (t!(lang, "doctor-title")) }
            p.dim { (t!(lang, "doctor-detail")) }
            .row {
                a.button href=(PAGE) { (t!(lang, "doctor-see")) }
                a.button href=(FILE) { (t!(lang, "doctor-download")) }
            }
        }
    }
}

async fn page(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, diagnosis) = (visit.lang, Diagnosis::of(app.hall.folder(), &app.espeak).await?);
    Ok(Page::new(&visit, t!(lang, "doctor-title")).back("/settings").sheet(html! {
        section.panel.diagnosis {
            (chart::facts(&diagnosis.in_words(lang)))
            p.dim { (t!(lang, "doctor-private")) }
            a.button.primary href=(FILE) { (t!(lang, "doctor-download")) }
        }
    }))
}

async fn download(State(app): State<App>, visit: Visit) -> Reply {
    let (lang, data) = (visit.lang, app.hall.folder().clone());
    let figures = Diagnosis::of(&data, &app.espeak).await?.in_words(lang);
    let facts: String = figures.iter().map(|figure| format!("{}: {}\n", figure.label, figure.value)).collect();
    // The facts matter most when the log is what cannot be read.
    let log = tokio::task::spawn_blocking(move || log::read(&data)).await?;
    let log =
        log.unwrap_or_else(|error| t!(lang, "doctor-no-log", cause = lang.cause(&describe_file_error(&error))).into());
    let (name, text) = (format!("{}.txt", t!(lang, "doctor-file")), [facts.into_bytes(), log].join(&b'\n'));
    Ok(ui::download(&name, "text/plain; charset=utf-8", text))
}
