//! The TV's page.

use axum::extract::State;
use axum::response::Response;
use hall::{CALLER, Role};
use maud::html;

use super::check_up;
use crate::web::app::App;
use crate::web::live;
use crate::web::live::{Screen, regions};
use crate::web::paths::{named, path};
use crate::web::request::AtTable;
use crate::web::ui::{Page, art, voice_picker};

/// Opened by the host it takes the keyboard too, and still shows nothing private.
pub async fn page(State(app): State<App>, at: AtTable) -> Response {
    let (lang, view) = (at.visit.lang, at.table.view());
    // The caller's own screen has the controls and the voice, so a second window beside it has neither.
    let is_second = view.code == CALLER && at.role == Role::Host;
    let screen = if at.role.runs_table() && !is_second { Screen::HostTv } else { Screen::Tv };
    let voices = voice_picker::menu(lang, &path(&view.code, "voice"), &view.nicknames);
    let mut page = Page::new(&at.visit, named(lang, &view.name, &view.code))
        .script("way-in.js")
        .script("in-turn.js")
        .tools(voices)
        .script("voice-picker.js");
    if screen.runs_table() {
        page = page.back(if view.evening.is_some() && at.role == Role::Host { "/".to_owned() } else { at.home() });
    }
    let regions = html! {
        (regions::stage(screen, lang, &view))
        (regions::invitation::region(lang, &at.table, &app.way_in.now()))
        button.show-way-in type="button" aria-expanded="false" aria-controls="invitation" data-key="q" {
            (art::icon(art::QR)) span.unseen { (t!(lang, "invitation-show")) }
        }
        (check_up::offer(&at))
        p.wake-sound { (t!(lang, "tv-wake-sound")) }
    };
    live::page(page, lang, &at.table, screen, if is_second { live::SILENT } else { "" }, regions)
}
