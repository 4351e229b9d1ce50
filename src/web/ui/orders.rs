//! The buttons and boxes with which a live page gives its table orders.

use hall::Command;
use maud::{Markup, html};

use crate::words::{Lang, Scene};

/// A command as a `data-order` attribute holds it. In a form, `"?name"` stands for the value of the field `name`.
pub fn order(command: &Command) -> String {
    serde_json::to_string(command).unwrap_or_default()
}

/// A button that gives the table an order. `keys` press it too, and the first of them is shown on it.
pub fn order_button(lang: Lang, class: &str, command: &Command, label: &str, keys: &str) -> Markup {
    let order = order(command);
    html! {
        button class={ "button " (class) } data-order=(order) data-fresh=(order) data-key=[(!keys.is_empty()).then_some(keys)] {
            (label) (key_hint(lang, keys))
        }
    }
}

pub fn key_hint(lang: Lang, keys: &str) -> Markup {
    html! {
        @match keys.split(' ').next().unwrap_or_default() {
            "" | "PageDown" => {}
            "Space" => kbd aria-hidden="true" { (t!(lang, "key-space")) },
            "Enter" => kbd aria-hidden="true" { (t!(lang, "key-enter")) },
            "Delete" => kbd aria-hidden="true" { (t!(lang, "key-delete")) },
            key => kbd aria-hidden="true" { (key.to_uppercase()) },
        }
    }
}

/// The keys that draw a ball. The last two are those that a slide clicker sends.
pub const DRAW_KEYS: &str = "Space PageDown ArrowRight";

/// In a pause Space resumes, so no other button may offer it.
pub fn unless_paused<'a>(scene: Scene, keys: &'a str) -> &'a str {
    keys.strip_prefix("Space").filter(|_| scene.table.paused).map_or(keys, str::trim_start)
}

/// What a typed move is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Number,
    /// So many, which send it unasked.
    Digits(u8),
    Words,
}

/// A box for a typed move. Digits typed anywhere on the page land in it.
pub fn typed_move(label: &str, button: &str, typing: Typing) -> Markup {
    let (digits, is_words) =
        (if let Typing::Digits(count) = typing { Some(count) } else { None }, typing == Typing::Words);
    html! {
        form.typed data-fresh="move" data-order=(order(&Command::Typed("?text".into()))) data-digits=[digits] {
            label { span { (label) } input name="text" data-typed data-words[is_words] inputmode=[(!is_words).then_some("numeric")] autocomplete="off"
                    maxlength=(if is_words { 80 } else { 20 }); }
            button.button.small { (button) }
        }
    }
}

/// "Otra vez".
pub fn again_button(scene: Scene, class: &str, keys: &str) -> Markup {
    order_button(scene.lang, class, &Command::Again, &scene.again_label(), keys)
}
