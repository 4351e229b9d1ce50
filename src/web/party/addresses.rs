//! Which of the machine's addresses goes into the QR codes.

use maud::{Markup, html};

use crate::lang::Lang;
use crate::web::App;
use crate::web::widgets::choice;

pub struct Addresses {
    /// The likeliest first.
    urls: Vec<String>,
    chosen: Option<String>,
}

impl Addresses {
    pub fn of(app: &App) -> Self {
        Self { urls: app.reach.urls(), chosen: app.hall.guest_url().borrow().clone() }
    }

    /// The host's choice while the machine still has that address, and otherwise the likeliest.
    pub fn for_guests(&self) -> Option<&str> {
        self.chosen.as_ref().filter(|chosen| self.urls.contains(chosen)).or(self.urls.first()).map(String::as_str)
    }

    /// Nothing, unless there is a choice to make.
    pub fn picker(&self, lang: Lang) -> Markup {
        html! {
            @if self.urls.len() > 1 {
                form.panel method="post" {
                    fieldset {
                        legend { h2 { (t!(lang, "check-up-address")) } }
                        small { (t!(lang, "check-up-address-detail")) }
                        @for url in &self.urls { (choice("url", url, Some(url.as_str()) == self.for_guests(), html! { (url) })) }
                    }
                    button.button { (t!(lang, "save")) }
                }
            }
        }
    }
}

// A test through the binary would depend on the networks of the machine that runs it.
#[cfg(test)]
mod tests {
    use super::*;

    const WIFI: &str = "http://192.168.1.5:8075";
    const CABLE: &str = "http://10.0.0.7:8075";

    fn addresses(urls: &[&str], chosen: Option<&str>) -> Addresses {
        Addresses { urls: urls.iter().map(ToString::to_string).collect(), chosen: chosen.map(str::to_owned) }
    }

    #[test]
    fn the_hosts_choice_holds_while_the_machine_has_that_address() {
        assert_eq!(addresses(&[WIFI, CABLE], None).for_guests(), Some(WIFI));
        assert_eq!(addresses(&[WIFI, CABLE], Some(CABLE)).for_guests(), Some(CABLE));
        assert_eq!(addresses(&[WIFI], Some(CABLE)).for_guests(), Some(WIFI));
        assert_eq!(addresses(&[], Some(CABLE)).for_guests(), None);
    }

    #[test]
    fn the_picker_offers_each_of_several_addresses_and_ticks_the_one_in_use() {
        let picker = addresses(&[WIFI, CABLE], Some(CABLE)).picker(Lang::default()).into_string();
        assert!(picker.contains(&format!(r#"name="url" value="{WIFI}">"#)), "{picker}");
        assert!(picker.contains(&format!(r#"name="url" value="{CABLE}" checked>"#)), "{picker}");
        assert_eq!(addresses(&[WIFI], None).picker(Lang::default()).into_string(), "");
    }
}
