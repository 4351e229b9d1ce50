//! A form whose fields are not known beforehand.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::Arc;

use hall::{Deck, Problem};
use maud::{Markup, html};
use serde::Deserialize;

use super::widgets::choice;
use crate::words::Lang;

/// A form's values by name, kept as typed so that a refused form comes back whole.
#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct FormFields {
    values: HashMap<String, String>,
    /// Those that its field `deck` chooses among.
    #[serde(skip)]
    pub(super) decks: Vec<OfferedDeck>,
}

#[derive(Clone)]
pub(super) struct OfferedDeck {
    pub edition: String,
    pub deck: Arc<Deck>,
    /// A round or a series has it, and the host's decks no longer do.
    pub is_earlier: bool,
}

impl FormFields {
    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.values.insert(name.to_owned(), value.to_string());
    }

    /// Takes over what was typed in those of `typed`'s fields whose names begin with `prefix`.
    pub fn keep(&mut self, typed: Self, prefix: &str) {
        self.values.extend(typed.values.into_iter().filter(|(name, _)| name.starts_with(prefix)));
    }

    pub fn text(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.text(name) == "true"
    }

    pub fn parse<T: FromStr>(&self, name: &str) -> hall::Result<T> {
        self.text(name).parse().map_err(|_| Problem::Malformed)
    }

    /// A row of radio buttons, from each one's value and wording.
    pub fn pills(
        &self,
        legend: &str,
        name: &str,
        choices: impl IntoIterator<Item = (impl ToString, String)>,
    ) -> Markup {
        html! {
            fieldset.pills {
                legend { (legend) }
                @for (value, label) in choices {
                    @let value = value.to_string();
                    (choice(name, &value, self.text(name) == value, html! { (label) }))
                }
            }
        }
    }

    /// Two radio buttons, worded by `{id}`, `{id}-no` and `{id}-yes`.
    pub fn either(&self, lang: Lang, id: &str, name: &str) -> Markup {
        self.pills(&t!(lang, id), name, [(false, t!(lang, format!("{id}-no"))), (true, t!(lang, format!("{id}-yes")))])
    }

    pub fn tick(&self, label: &str, name: &str) -> Markup {
        html! { label.tick { input type="checkbox" name=(name) value="true" checked[self.is_on(name)]; (label) } }
    }
}

/// With or without any language's marks between its thousands: "1.000" is a thousand, and "1,5" is refused.
pub fn whole_number(typed: &str) -> Option<u32> {
    let digits: String = typed.chars().filter(|&c| !(c == '.' || c == ',' || c.is_whitespace())).collect();
    let is_grouped = typed.trim().split(|c: char| !c.is_ascii_digit()).skip(1).all(|group| group.len() == 3);
    let is_number = is_grouped && !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    // One that overflows is past every limit, and the limit's own message is the one to give.
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}

#[test]
fn marks_count_only_between_thousands() {
    let read = ["1.000", " 1,000 ", "1 000", "1000", "1,5", "1.00", "-100", "mil", "", "99999999999"].map(whole_number);
    let thousand = Some(1000);
    assert_eq!(read, [thousand, thousand, thousand, thousand, None, None, None, None, None, Some(u32::MAX)]);
}
