//! How a table tells the room the way in: a QR code, and an address and a code for those who type.

use hall::Table;
use maud::{Markup, html};

use crate::web::paths::{invited, spaced, typed_code};
use crate::web::ui::qr;
use crate::web::way_in::Directions;
use crate::words::Lang;

/// The region `#invitation`. With no network it has no QR code, since one for `localhost` would send each phone to
/// itself. The table's code comes first in the page, though the Wi-Fi's is shown first.
pub fn region(lang: Lang, table: &Table, Directions { url, wifi, .. }: &Directions) -> Markup {
    let wifi = wifi.as_ref().filter(|_| url.is_some());
    html! {
        aside #invitation.invitation.with-wifi[wifi.is_some()] aria-label=(t!(lang, "invitation-title")) {
            @match url {
                Some(url) => {
                    (qr::link(lang, &format!("{url}{}", invited(table, ""))))
                    p.how { (t!(lang, if wifi.is_some() { "invitation-then-scan" } else { "invitation-scan" })) }
                    p.address { (url.trim_start_matches("http://")) }
                },
                None => p.how { (t!(lang, "invitation-no-network")) },
            }
            p.code { small { (t!(lang, "invitation-code")) } " " b { (spaced(&typed_code(table))) } }
            @if let Some(wifi) = wifi {
                .wifi {
                    (qr::wifi(lang, wifi))
                    p {
                        (t!(lang, "invitation-wifi")) " " b { (wifi.name) }
                        @if !wifi.password.is_empty() { " " small { (t!(lang, "invitation-wifi-password")) " " code { (wifi.password) } } }
                    }
                }
            }
        }
    }
}
