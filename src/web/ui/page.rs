//! The frame around every page: the garland, the way back, the language, the sound and the full screen.

use axum::response::{IntoResponse, Response};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::art;
use super::widgets::hidden;
use crate::web::bundles::{BROWSER_CHECK, FOLDER, ICON};
use crate::web::paths::GUIDE;
use crate::web::request::{Cookie, Notice, Visit};

pub struct Page<'a> {
    visit: &'a Visit,
    title: String,
    back: Option<String>,
    scripts: Vec<&'static str>,
    is_for_guests: bool,
    tools: Markup,
    /// In place of the title.
    heading: Option<Markup>,
}

impl<'a> Page<'a> {
    pub fn new(visit: &'a Visit, title: String) -> Self {
        Self { visit, title, back: None, scripts: Vec::new(), is_for_guests: false, tools: html! {}, heading: None }
    }

    /// Where the arrow and Escape lead.
    pub fn back(self, path: impl Into<String>) -> Self {
        Self { back: Some(path.into()), ..self }
    }

    /// The same, to the form that was just sent, with all that was typed in it.
    pub fn back_to_form(self) -> Self {
        let form_page = self.visit.path.clone();
        self.back(form_page)
    }

    /// A module in `assets/js/`, besides the one that every page has.
    pub fn script(mut self, name: &'static str) -> Self {
        self.scripts.push(name);
        self
    }

    /// With one style sheet and one script, which have only what a guest needs on the way to a seat, and in it.
    pub fn for_guests(self) -> Self {
        Self { is_for_guests: true, ..self }
    }

    /// Controls of this page's own, at the end of the bar.
    pub fn tools(self, tools: Markup) -> Self {
        Self { tools, ..self }
    }

    /// A link to a page of the host's guide. It opens in another tab, so that the two can be read side by side.
    pub fn guide(self, page: &str) -> Self {
        let label = t!(self.visit.lang, "menu-guide");
        self.tools(html! { a.chip href={ (GUIDE) "/" (page) } target="_blank" { (label) } })
    }

    /// What a sheet has in place of its title.
    pub fn heading(self, heading: Markup) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// A page to read or fill in, under its title. It scrolls if it must.
    pub fn sheet(self, content: Markup) -> Response {
        let main = html! { main.sheet.of-event[self.heading.is_some()] { @if let Some(heading) = &self.heading { (heading) } @else { h1 { (self.title) } } (self.notice("notice")) (content) } };
        self.frame("scrolls", main)
    }

    /// A title screen or a menu, which draws its own heading.
    pub fn poster(self, content: Markup) -> Response {
        let main = html! { main.poster { (self.notice("notice")) (content) } };
        self.frame("scrolls", main)
    }

    /// Tells a guest why there is no table for them, under the hall's sign.
    pub fn message(self, heading: &str, reason: &str, buttons: Markup) -> Response {
        let sign = art::marquee(&t!(self.visit.lang, "hall-name"));
        self.poster(
            html! { (sign) section.panel.narrow.centred { h2 { (heading) } p role="alert" { (reason) } (buttons) } },
        )
    }

    /// Asks before a post is obeyed. Yes sends `fields` to `action` again, with `confirmed`.
    pub fn question(self, question: &str, action: &str, fields: &[(&str, &str)]) -> Response {
        let (lang, form_page) = (self.visit.lang, self.visit.path.clone());
        self.sheet(html! {
            form.panel.narrow.centred method="post" action=(action) {
                p.lead role="alert" { (question) }
                @for (name, value) in fields { (hidden(name, value)) }
                a.button href=(form_page) data-key="Escape" { (t!(lang, "cancel")) }
                button.button.danger name="confirmed" value="true" { (t!(lang, "confirm")) }
            }
        })
    }

    /// A game, scaled to fill the screen exactly.
    pub fn stage(self, content: Markup, handheld: bool) -> Response {
        let main = html! { main.fills { (content) (self.notice("notice toast")) } };
        self.frame(if handheld { "fits handheld" } else { "fits" }, main)
    }

    fn notice(&self, class: &str) -> Markup {
        html! {
            @match &self.visit.notice {
                Some(Notice::Good(text)) => p class={ (class) " good" } role="status" { (text) },
                Some(Notice::Bad(text)) => p class={ (class) " bad" } role="alert" { (text) },
                None => {}
            }
        }
    }

    fn assets(&self) -> Markup {
        let link = |name: &str| format!("{}{name}", *FOLDER);
        let modules: Vec<&str> = ["page.js"].iter().chain(&self.scripts).copied().collect();
        html! {
            // A browser from before modules may refuse a script that is in the page, and the others skip this one.
            script nomodule src=(link("browser-check.js")) {}
            script { (PreEscaped(&*BROWSER_CHECK)) }
            @if self.is_for_guests {
                link rel="stylesheet" href=(link("guest.css"));
                script src=(link("guest.js")) data-run=(modules.join(" ")) {}
            } @else {
                script src=(link("has.js")) {}
                link rel="stylesheet" href=(link("all.css"));
                @for name in modules.into_iter().chain(["sheets.js"]) { script type="module" src=(link(name)) {} }
            }
        }
    }

    fn frame(self, class: &str, main: Markup) -> Response {
        let (lang, other, hall) = (self.visit.lang, self.visit.lang.other(), t!(self.visit.lang, "hall-name"));
        let document = html! {
            (DOCTYPE)
            html lang=(lang.code()) class=(class) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="theme-color" content="#170f38";
                    title { @if self.title != hall { (self.title) " · " } (hall) }
                    link rel="icon" href=(*ICON);
                    (self.assets())
                }
                body data-path=(self.visit.path) data-posted[self.visit.is_post] data-refused[matches!(self.visit.notice, Some(Notice::Bad(_)))] {
                    header.bar {
                        @if let Some(path) = &self.back {
                            a.chip href=(path) data-key="Escape" { (art::icon(art::BACK)) (t!(lang, "back")) }
                        }
                        form action="/language" {
                            input type="hidden" name="then" value=(self.visit.path);
                            button.chip name="to" value=(other.code()) lang=(other.code()) { (t!(other, "language-name")) }
                        }
                        button.chip #mute type="button" aria-pressed="false" aria-label=(t!(lang, "mute")) title=(t!(lang, "mute")) {
                            (art::speaker())
                        }
                        // A phone has buttons of its own for this.
                        @if self.scripts.contains(&"caller.js") {
                            label.chip #volume title=(t!(lang, "volume")) {
                                input type="range" min="10" max="100" step="10" value="100" aria-label=(t!(lang, "volume"));
                            }
                        }
                        // Only for a game, since a browser leaves the full screen at every link.
                        @if class != "scrolls" {
                            @let label = t!(lang, "full-screen");
                            button.chip #full-screen type="button" hidden aria-pressed="false" aria-label=(label) title=(label) {
                                (art::icon(art::CORNERS))
                            }
                        }
                        (self.tools)
                    }
                    (main)
                }
            }
        };
        let seen = self.visit.token(Cookie::Notice).map(|_| self.visit.set(Cookie::Notice, ""));
        (seen, document).into_response()
    }
}
