//! The page where anyone can check a receipt.

use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, Multipart};
use axum::http::header::{CONTENT_LENGTH, TRANSFER_ENCODING};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use games::receipt::{Failure, Receipt, Summary};
use maud::{Markup, html};
use tokio::time::timeout;

use crate::import;
use crate::web::app::App;
use crate::web::background::WorkQueue;
use crate::web::request::{FORM_LIMIT, Reply, Visit};
use crate::web::ui::{Page, chart, widgets};
use crate::words::{Lang, receipts as words};

/// A large file waits for its turn before it is uploaded, so that only two are ever in memory.
static LARGE_FILES: WorkQueue = WorkQueue::new(2);
/// Small files and the host's take a turn only once they have arrived, so that no slow upload holds them up.
static ARRIVED_FILES: WorkQueue = WorkQueue::new(2);
/// A stalled upload gives up its turn.
const UPLOAD_TIME: Duration = Duration::from_secs(60);
/// More than a fingerprint, however it is spaced.
const TYPED_LENGTH: usize = 200;

pub fn routes() -> Router<App> {
    // The form's other parts come on top of the largest receipt.
    Router::new().route("/verify", get(blank).post(check)).layer(DefaultBodyLimit::max(Receipt::MAX_BYTES + FORM_LIMIT))
}

#[derive(Default)]
struct Upload {
    file: Bytes,
    fingerprint: String,
}

async fn blank(visit: Visit) -> Response {
    page(&visit, "", html! {})
}

async fn check(visit: Visit, headers: HeaderMap, form: Multipart) -> Reply {
    let (lang, mut upload) = (visit.lang, Upload::default());
    let (turn, received) = if visit.host.is_some() || is_small(&headers) {
        let received = timeout(UPLOAD_TIME, upload.read(form)).await;
        (ARRIVED_FILES.turn().await?, received)
    } else {
        (LARGE_FILES.turn().await?, timeout(UPLOAD_TIME, upload.read(form)).await)
    };
    let Upload { file, fingerprint: typed } = upload;
    let seen = Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose();
    let refused = |reason: String| (StatusCode::UNPROCESSABLE_ENTITY, html! { p.notice.bad role="alert" { (reason) } });
    let (status, verdict) = match (received, seen) {
        (Ok(Err(error)), _) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            (error.status(), unsound(lang, &Failure::TooLarge))
        }
        (Err(_) | Ok(Err(_)), _) => refused(t!(lang, "verify-cut-short")),
        (_, Err(refusal)) => refused(lang.problem(&hall::Problem::Rules(refusal))),
        _ if file.is_empty() => refused(t!(lang, "verify-no-file")),
        (_, Ok(seen)) => match turn.run(move || import::receipt::verify(&file, seen)).await? {
            Ok(summary) => (StatusCode::OK, sound(lang, &summary)),
            Err(failure) => (StatusCode::UNPROCESSABLE_ENTITY, unsound(lang, &failure)),
        },
    };
    Ok((status, page(&visit, &typed, verdict)).into_response())
}

/// A body that comes in chunks can run past the length that it states.
fn is_small(headers: &HeaderMap) -> bool {
    let length = headers.get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    length.is_some_and(|length| length <= FORM_LIMIT) && !headers.contains_key(TRANSFER_ENCODING)
}

impl Upload {
    async fn read(&mut self, mut form: Multipart) -> Result<(), MultipartError> {
        while let Some(field) = form.next_field().await? {
            match field.name() {
                Some("receipt") => self.file = field.bytes().await?,
                Some("fingerprint") => self.fingerprint = field.text().await?.chars().take(TYPED_LENGTH).collect(),
                _ => {}
            }
        }
        Ok(())
    }
}

fn page(visit: &Visit, fingerprint: &str, verdict: Markup) -> Response {
    let lang = visit.lang;
    Page::new(visit, t!(lang, "verify-title")).back("/").script("file-size.js").sheet(html! {
        .verify.stack {
            (verdict)
            form.panel method="post" action="/verify" enctype="multipart/form-data" {
                p { (t!(lang, "verify-detail")) }
                label.field {
                    span { (t!(lang, "verify-file")) }
                    input type="file" name="receipt" required data-max=(Receipt::MAX_BYTES)
                        data-too-large=(lang.coded("receipt", &Failure::TooLarge));
                }
                (widgets::field(&t!(lang, "verify-fingerprint"), "fingerprint", fingerprint, false))
                button.button.primary { (t!(lang, "verify-check")) }
                small { (t!(lang, "verify-elsewhere")) " " code { "kermes verify" } }
            }
        }
    })
}

fn sound(lang: Lang, summary: &Summary) -> Markup {
    html! {
        section.panel.verdict.sound[summary.fingerprint_compared] role="status" {
            h2 { (words::verdict(lang, summary)) }
            (chart::facts(&words::receipt(lang, summary)))
            ul { @for caveat in words::caveats(lang, summary) { li { (caveat) } } }
        }
    }
}

fn unsound(lang: Lang, failure: &Failure) -> Markup {
    html! {
        section.panel.verdict.unsound role="alert" {
            h2 { (t!(lang, "verify-failed")) }
            p { (lang.coded("receipt", failure)) }
        }
    }
}
