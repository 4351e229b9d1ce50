//! Pieces that several pages are built from.

use games::Fingerprint;
use hall::{TableView, Wiped};
use maud::{Markup, html};

use crate::web::request::Notice;
use crate::words::{Caption, Lang, Scene, TextTable};

/// A labelled text box. The hall checks what is typed, so that the reason comes in the page's language.
pub fn field(label: &str, name: &str, value: &str, focused: bool) -> Markup {
    html! {
        label.field { span { (label) } input name=(name) value=(value) autofocus[focused] autocomplete="off" spellcheck="false"; }
    }
}

/// The same for a number, which brings up a phone's number pad.
pub fn number_field(label: &str, name: &str, value: &str) -> Markup {
    html! { label.field { span { (label) } input name=(name) value=(value) inputmode="numeric" autocomplete="off"; } }
}

/// The screen is shared, so the browser is asked not to fill in whoever played last.
pub fn password(label: &str, focused: bool) -> Markup {
    html! {
        label.field { span { (label) } input type="password" name="password" autofocus[focused] autocomplete="new-password"; }
    }
}

/// A place in a form for what the hall makes of its fields. `echo.js` posts them to `source` as they are typed.
pub fn echo(source: &str, content: Markup) -> Markup {
    html! { .echo data-echo=(source) aria-live="polite" { (content) } }
}

/// For an [`echo`]: what was understood, or why nothing was.
pub fn understood(lang: Lang, outcome: hall::Result<String>) -> Markup {
    html! { @match outcome { Ok(words) => p.understood { (words) }, Err(problem) => p.misread { (lang.problem(&problem)) } } }
}

pub fn hidden(name: &str, value: &str) -> Markup {
    html! { input type="hidden" name=(name) value=(value); }
}

/// One of a set of radio buttons, drawn as a tile.
pub fn choice(name: &str, value: &str, chosen: bool, content: Markup) -> Markup {
    html! { label.choice { input type="radio" name=(name) value=(value) checked[chosen]; span { (content) } } }
}

pub fn menu_label(key: char, label: &str) -> Markup {
    html! { kbd { (key) ")" } " " span { (label) } }
}

/// Closes a page that is only for reading.
pub fn back_to_menu(lang: Lang, menu: &str) -> Markup {
    html! { p.centred { a.button href=(menu) data-key="Enter" { (t!(lang, "back-to-menu")) } } }
}

/// A button that asks before it posts to `action`.
pub fn dangerous(lang: Lang, action: &str, label: &str, question: &str) -> Markup {
    html! {
        details.confirm {
            summary.button.small { (label) }
            form method="post" action=(action) {
                p { (question) }
                button.button.small.danger { (t!(lang, "confirm")) }
            }
        }
    }
}

/// The same among a form's other buttons. Saying yes sends the form with this `name` and `value`.
pub fn dangerous_choice(lang: Lang, label: &str, question: &str, name: &str, value: &str) -> Markup {
    html! {
        details.confirm {
            summary.button.small { (label) }
            div {
                p { (question) }
                button.button.small.danger name=(name) value=(value) { (t!(lang, "confirm")) }
            }
        }
    }
}

/// What to say once something has been erased.
pub fn erased(lang: Lang, done: String, wiped: Wiped) -> Notice {
    Notice::Good(if wiped == Wiped::Now { done } else { format!("{done} {}", t!(lang, "erased-wiped-later")) })
}

pub fn table(table: &TextTable) -> Markup {
    html! {
        @if table.rows.is_empty() {
            p.empty { (table.empty) }
        } @else {
            .scrolls-across tabindex="0" {
                table.figures.many-columns[table.headings.len() >= 5] {
                    thead { tr { @for heading in &table.headings { th scope="col" { (heading) } } } }
                    tbody {
                        @for row in &table.rows {
                            tr { @for (column, cell) in row.iter().enumerate() {
                                @if column == 0 { th scope="row" { (cell) } } @else { td { (cell) } }
                            } }
                        }
                    }
                }
            }
        }
    }
}

/// What is happening. The script reads `data-say` out to screen readers when it changes.
pub fn caption(caption: &Caption) -> Markup {
    html! { .caption data-say { h2 { (caption.headline) } @for detail in &caption.details { " " p { (detail) } } } }
}

/// Shown before a round is dealt, for anyone who will want to check its receipt.
pub fn fingerprint(lang: Lang, fingerprint: Fingerprint) -> Markup {
    html! { p.fingerprint { (t!(lang, "fair-fingerprint")) " " code { (fingerprint) } } }
}

/// What most hosts never need, folded away. A live page keeps it open or shut as the game moves on.
pub fn more_options(lang: Lang, options: Markup) -> Markup {
    html! { details.more-options data-fresh="more" { summary { (t!(lang, "more-options")) } .stack { (options) } } }
}

/// The coming deal's fingerprint, and a place for the audience's phrase in the form with this id, or the one around it.
pub fn fair_fields(lang: Lang, table: &TableView, form: Option<&str>) -> Markup {
    html! {
        (fingerprint(lang, table.next_fingerprint))
        @if table.unfinished().is_none() {
            label.field { span { (t!(lang, "fair-phrase-detail")) } input name="phrase" form=[form] autocomplete="off" spellcheck="false"; }
        }
    }
}

/// To a finished round's review and receipt.
pub fn review_link(scene: Scene) -> Markup {
    html! { a.button.small href={ "/table/" (scene.table.code) "/rounds/" (scene.round.number) } { (t!(scene.lang, "fair-review")) } }
}

/// For a form that starts a game: the coming deal's fingerprint, and a place for a phrase.
pub fn fair_deal(lang: Lang, table: &TableView) -> Markup {
    html! { .fair-deal { (more_options(lang, fair_fields(lang, table, None))) } }
}
