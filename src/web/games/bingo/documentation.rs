//! "Documentación": Bingo's classes, in the game's own nouns and as real types.

use axum::response::Response;
use maud::{Markup, html};

use super::MENU;
use crate::web::request::Visit;
use crate::web::ui::{Page, widgets};
use crate::words::Lang;
use crate::words::bingo::documentation::{Class, classes, ideas};

/// From one class's place in the diagram to the next.
const ACROSS: usize = 200;
const DOWN: usize = 170;

pub async fn page(visit: Visit) -> Response {
    let (lang, classes) = (visit.lang, classes(visit.lang));
    Page::new(&visit, t!(lang, "documentation")).back(MENU).sheet(html! {
        section.panel {
            h2 #classes { (t!(lang, "bingo-doc-classes-title")) }
            .class-diagram tabindex="0" role="group" aria-labelledby="classes" { (diagram(lang, &classes)) }
            .columns { @for (idea, words) in ideas(lang) { section { h3 { (idea) } p { (words) } } } }
        }
        section.panel {
            h2 { (t!(lang, "bingo-doc-types-title")) }
            dl.types { @for class in &classes { div { dt { (class.noun) " " code { (class.path) } } dd { (class.purpose) } } } }
        }
        (widgets::back_to_menu(lang, MENU))
    })
}

fn diagram(lang: Lang, classes: &[Class]) -> Markup {
    html! {
        svg viewBox="0 0 760 440" role="img" aria-label=(t!(lang, "bingo-doc-classes")) {
            // A round uses a game, and the scoreboard a player.
            path.link d="M160 50H200m-10-7l10 7-10 7M710 270V340m-7-10l7 10 7-10" {}
            path.link d="M280 102l-11 18h22zm0 18V170M80 170V145H480V170" {}
            text.label x="385" y="128" { (t!(lang, "bingo-doc-inheritance-title")) }
            path.link d="M280 270V340M80 340V315H650V340M480 315V340" {}
            path.diamond d="M280 270l9 13-9 13-9-13z" {}
            text.label x="385" y="298" { (t!(lang, "bingo-doc-composition-title")) }
            text.label x="430" y="66" { "← " (t!(lang, "bingo-doc-polymorphism-title")) }
            @for class in classes {
                g.{ "hue-" (class.row + 1) } transform={ "translate(" (class.column * ACROSS) " " (class.row * DOWN) ")" } {
                    rect.members width="160" height="100" rx="8" {}
                    path.head d="M0 50V8q0-8 8-8H152q8 0 8 8V50z" {}
                    text.noun x="80" y="16" { (class.noun) }
                    text.type x="80" y="37" { (class.type_name()) }
                    @for (index, member) in class.members.iter().enumerate() { text.member x="12" y=(66 + 19 * index) { (member) } }
                }
            }
        }
    }
}
