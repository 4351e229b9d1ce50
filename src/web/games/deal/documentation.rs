//! "Documentación": the program's block diagram, and its recursive function.

use axum::response::Response;
use maud::html;

use crate::web::request::Visit;
use crate::web::ui::{Page, widgets};
use crate::words::deal::documentation::{block_diagram, trace};

pub async fn page(visit: Visit) -> Response {
    let lang = visit.lang;
    Page::new(&visit, t!(lang, "documentation")).back("/deal").sheet(html! {
        section.panel {
            h2 { (t!(lang, "deal-doc-blocks-title")) }
            p { (t!(lang, "deal-doc-blocks")) }
            ol.blocks {
                @for (hue, stage) in block_diagram(lang).iter().enumerate() {
                    li.{ "hue-" (hue) } { h3 { (stage.title) } ol { @for block in &stage.blocks { li { (block) } } } }
                }
            }
            p { (t!(lang, "deal-doc-skip")) }
        }
        section.panel {
            h2 { (t!(lang, "deal-doc-function-title")) }
            p { (t!(lang, "deal-doc-function")) }
            .columns {
                section { h3 { (t!(lang, "memory-doc-pseudocode-title")) } pre tabindex="0" { (t!(lang, "deal-doc-pseudocode")) } }
                section { h3 { (t!(lang, "deal-doc-trace-title")) } pre tabindex="0" { (trace(lang)) } p { (t!(lang, "deal-doc-trace")) } }
            }
        }
        (widgets::back_to_menu(lang, "/deal"))
    })
}
