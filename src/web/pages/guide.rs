//! The host's guide, from the Markdown in `docs/guide/`, so that it is at hand with no internet.

use axum::Router;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, Parser, Tag};

use crate::web::app::App;
use crate::web::paths::GUIDE;
use crate::web::request::Visit;
use crate::web::ui::Page;
use crate::words::Lang;

#[derive(rust_embed::Embed)]
#[folder = "docs/guide"]
struct Files;

/// The page that lists the others.
const CONTENTS: &str = "README";

pub fn routes() -> Router<App> {
    let contents = async |visit| show(visit, Path(CONTENTS.to_owned())).await;
    Router::new()
        .route(GUIDE, get(contents))
        .route("/guide/{page}", get(show))
        .route("/guide/{language}/{picture}", get(picture))
}

async fn show(visit: Visit, Path(name): Path<String>) -> Result<Response, StatusCode> {
    let (lang, is_contents) = (visit.lang, name == CONTENTS);
    let file = Files::get(&format!("{}/{name}.md", lang.code())).ok_or(StatusCode::NOT_FOUND)?;
    let text = String::from_utf8_lossy(&file.data);
    let (title, body) = text.trim_start_matches("# ").split_once('\n').unwrap_or_default();
    let page = Page::new(&visit, title.trim().to_owned()).back(if is_contents { "/" } else { GUIDE });
    Ok(page.sheet(html! { article.guide.guide-contents[is_contents] { (rendered(lang, body, is_contents)) } }))
}

async fn picture(Path((language, name)): Path<(String, String)>) -> Result<Response, StatusCode> {
    let file = Files::get(&format!("{language}/{name}")).filter(|_| name.ends_with(".jpg"));
    Ok(([(CONTENT_TYPE, "image/jpeg")], file.ok_or(StatusCode::NOT_FOUND)?.data).into_response())
}

/// The files link to one another by name, and here each gets its path. In the contents, a link shows its page's picture.
fn rendered(lang: Lang, markdown: &str, is_contents: bool) -> Markup {
    let picture_path = |name: &str| format!("{GUIDE}/{}/{name}", lang.code());
    let events = Parser::new(markdown).flat_map(|mut event| {
        let mut thumbnail = None;
        match &mut event {
            Event::Start(Tag::Image { dest_url, .. }) => *dest_url = picture_path(dest_url).into(),
            Event::Start(Tag::Link { dest_url, .. }) => {
                let page = dest_url.trim_end_matches(".md");
                let name = format!("{page}.jpg");
                if is_contents && Files::get(&format!("{}/{name}", lang.code())).is_some() {
                    thumbnail = Some(Event::Html(html! { img src=(picture_path(&name)) alt=""; }.0.into()));
                }
                *dest_url = format!("{GUIDE}/{page}").into();
            }
            _ => {}
        }
        [event].into_iter().chain(thumbnail)
    });
    let mut markup = String::new();
    pulldown_cmark::html::push_html(&mut markup, events);
    PreEscaped(markup)
}
