//! What stands round each step of an event's page: which event it is, the steps, and the way to the big screen.

use axum::response::Response;
use hall::{CALLER, DeckKey, Role};
use maud::{Markup, html};

use crate::web::paths::{deck_path, named, path};
use crate::web::request::AtTable;
use crate::web::ui::Page;
use crate::web::ui::pictures::picture;
use crate::web::ui::widgets::dangerous;
use crate::words::occasion::when_and_where;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Details,
    Cards,
    Sales,
    Programme,
    Live,
    Report,
}

/// Each with its page, which is also the id of its name.
const STEPS: [(Step, &str); 6] = [
    (Step::Details, "details"),
    (Step::Cards, "cards"),
    (Step::Sales, "sales"),
    (Step::Programme, "plan"),
    (Step::Live, "remote"),
    (Step::Report, "report"),
];

/// A remote, a family's evening and the caller have some of these pages, each by itself.
pub fn has_steps(at: &AtTable) -> bool {
    let view = at.table.view();
    at.role == Role::Host && !view.classic && view.evening.is_none() && view.code != CALLER
}

/// The deck whose page set this table, if one did.
fn deck_of(at: &AtTable) -> Option<DeckKey> {
    Some(at.table.watch_as_host().borrow().deck_key.as_str()).filter(|key| !key.is_empty()).map(DeckKey::from)
}

pub fn way_back(at: &AtTable) -> String {
    deck_of(at).map_or("/tables".to_owned(), |key| deck_path(&key))
}

/// A whole step. A visitor who has no steps gets it under its own name.
pub fn sheet(at: &AtTable, step: Step, scripts: &[&'static str], content: Markup) -> Response {
    let (lang, view) = (at.visit.lang, at.table.view());
    let title = t!(lang, format!("step-{}", STEPS[step as usize].1));
    let page = match has_steps(at) {
        true => Page::new(&at.visit, format!("{title} · {}", named(lang, &view.name, &view.code)))
            .back(way_back(at))
            .guide(if deck_of(at).is_some() { "class" } else { "fundraiser" })
            .heading(heading(at, step)),
        false => Page::new(&at.visit, title).back(at.home()),
    };
    scripts.iter().fold(page, |page, script| page.script(script)).sheet(content)
}

pub fn heading(at: &AtTable, current: Step) -> Markup {
    let (lang, view, parts) = (at.visit.lang, at.table.view(), at.table.watch_as_host().borrow().programme.len());
    let note = |step| match (step, &view.paper) {
        (Step::Details, _) if !view.name.is_empty() => "✓".to_owned(),
        (Step::Cards, Some(paper)) => lang.number(u64::from(paper.count)),
        (Step::Sales, Some(paper)) if paper.sold > 0 => t!(lang, "step-sold", count = paper.sold),
        (Step::Programme, _) => t!(lang, "step-parts", count = parts),
        _ => String::new(),
    };
    let is_shown = |(step, _): &(Step, &str)| !(view.closed && matches!(step, Step::Programme | Step::Live));
    let rehearsal = path(&view.code, "rehearsal");
    html! {
        header.occasion.is-live[current == Step::Live] {
            (picture(view.details.logo.as_ref(), "logo", ""))
            .about { h1 { (named(lang, &view.name, &view.code)) } p.dim { (when_and_where(&view.details)) } }
            @if view.closed {
                span.badge { (t!(lang, "event-closed")) }
            } @else {
                @if view.rehearsing {
                    (dangerous(lang, &rehearsal, &t!(lang, "rehearsal-end"), &t!(lang, "rehearsal-end-question")))
                } @else {
                    form method="post" action={ (rehearsal) "?begin=true" } { button.button.small { (t!(lang, "rehearsal-begin")) } }
                }
                a.button.primary[current == Step::Live] href=(path(&view.code, "tv")) target="_blank" { (t!(lang, "event-open-tv")) }
            }
        }
        nav.steps-of-event aria-label=(t!(lang, "event-steps")) {
            @for (step, page) in STEPS.into_iter().filter(is_shown) {
                a href=(path(&view.code, page)) aria-current=[(step == current).then_some("page")] {
                    (t!(lang, format!("step-{page}"))) " " small { (note(step)) }
                }
            }
        }
        @if view.rehearsing && current != Step::Live { p.notice.rehearsing { (t!(lang, "rehearsal-detail")) } }
    }
}
