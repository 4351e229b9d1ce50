//! The player's language and region: the words, from `locales/`, and how numbers and lists are written.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{Loader, static_loader};
use games::Money;
use hall::Problem;
use serde::Serialize;

use super::region::number_style;
use super::{Language, NumberStyle, Region};

static_loader! {
    static LOCALES = {
        locales: "./locales",
        fallback_language: "es",
        customise: |bundle| {
            // Fluent's invisible isolation marks would end up in terminals and PDFs.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| write_number(value)));
        },
    };
}

thread_local! {
    /// That of the message being written. Fluent's formatter is a plain function, which every reader of a language shares.
    static NUMBERS: Cell<NumberStyle> = const { Cell::new(NumberStyle::DecimalComma) };
}

/// It is not `Hash`, so that what is kept for many readers goes by [`Self::wording`] and not by their countries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang {
    pub language: Language,
    pub region: Option<Region>,
    /// It speaks of a deck, so a message gives way to its `-with-deck` twin if it has one: "carta" for "bola".
    pub with_deck: bool,
}

impl From<Language> for Lang {
    fn from(language: Language) -> Self {
        Self { language, ..Self::default() }
    }
}

impl Lang {
    /// From a tag such as `en` or `es-VE`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Some(Self { language: Language::from_tag(tag)?, region: Region::best_for([tag]), with_deck: false })
    }

    /// A language as it is written where this computer is.
    pub fn local(language: Language) -> Self {
        static REGION: LazyLock<Option<Region>> = LazyLock::new(|| Region::of_system("LC_NUMERIC"));
        Self { language, region: *REGION, with_deck: false }
    }

    /// The language's code, without the region.
    pub fn code(self) -> &'static str {
        self.language.code()
    }

    /// What [`Self::from_tag`] reads.
    pub fn tag(self) -> String {
        self.region.map_or_else(|| self.code().to_owned(), |region| format!("{}-{region}", self.code()))
    }

    /// The other language, in the same region.
    pub fn other(self) -> Self {
        Self { language: self.language.other(), ..self }
    }

    pub fn for_deck(self, has_deck: bool) -> Self {
        Self { with_deck: has_deck, ..self }
    }

    /// Readers for whom this is the same are given the same text.
    pub fn wording(self) -> (Language, NumberStyle) {
        (self.language, self.numbers())
    }

    /// What [`t!`] calls. A message that is missing shows as its id; a test sees that none is.
    pub fn text<'a>(self, id: &str, args: impl IntoIterator<Item = (Cow<'static, str>, FluentValue<'a>)>) -> String {
        let args: HashMap<_, _> = args.into_iter().collect();
        NUMBERS.set(self.numbers());
        let look_up = |id: &str| LOCALES.try_lookup_with_args(&self.language.identifier(), id, &args);
        let twin = self.with_deck.then(|| look_up(&format!("{id}-with-deck"))).flatten();
        twin.or_else(|| look_up(id)).unwrap_or_else(|| id.to_owned())
    }

    /// A message that a language may do without, such as a ball's nickname.
    pub fn optional(self, id: &str) -> Option<String> {
        NUMBERS.set(self.numbers());
        LOCALES.lookup_single_language::<&str>(&self.language.identifier(), id, None).ok()
    }

    pub fn problem(self, problem: &Problem) -> String {
        self.coded("problem", problem)
    }

    /// Words a value that serialises as a `code` and flat fields, with the message `{prefix}-{code}`.
    pub fn coded(self, prefix: &str, value: &impl Serialize) -> String {
        let Ok(serde_json::Value::Object(fields)) = serde_json::to_value(value) else { return prefix.to_owned() };
        let id = format!("{prefix}-{}", fields.get("code").and_then(|code| code.as_str()).unwrap_or_default());
        let argument = |name: &str, value: &serde_json::Value| match value.as_f64() {
            Some(number) => FluentValue::from(number),
            None if name == "cause" => self.cause(value.as_str().unwrap_or_default()).into(),
            None => printable(value.as_str().unwrap_or_default()).into(),
        };
        self.text(&id, fields.iter().map(|(name, value)| (name.clone().into(), argument(name, value))))
    }

    /// Words what [`hall::describe_file_error`] gives.
    pub fn cause(self, cause: &str) -> String {
        self.optional(&format!("cause-{cause}")).unwrap_or_else(|| printable(cause))
    }

    /// `20.000` or `20,000`.
    pub fn number(self, number: u64) -> String {
        self.numbers().whole(number)
    }

    /// `1.234,50` or `1,234.50`, for a figure that is not negative.
    pub fn decimal(self, figure: f64, places: usize) -> String {
        self.numbers().decimal(figure, places)
    }

    /// An amount without its sign, with cents only where there are some.
    pub fn figure(self, amount: Money) -> String {
        self.numbers().cents(amount.0)
    }

    /// The same for a form, which must read it back. Forms refuse `1,50,000` as a likely slip, so lakhs are regrouped.
    pub fn editable_figure(self, amount: Money) -> String {
        match self.numbers() {
            NumberStyle::Lakhs => NumberStyle::DecimalPoint.cents(amount.0),
            style => style.cents(amount.0),
        }
    }

    /// `$ 8.100` or `$8,100`.
    pub fn money(self, amount: Money, sign: &str) -> String {
        // A sign made of letters, such as Bs, needs a space after it in any language.
        let id = if sign.ends_with(|c: char| c.is_alphabetic() || c == '.') { "money-spaced" } else { "money" };
        t!(self, id, sign = sign, figure = self.figure(amount))
    }

    /// "Ana, Luis y Eva".
    pub fn list(self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match &items[..] {
            [first @ .., last] if !first.is_empty() => {
                // Spanish says "e" before the sound of an i: Ana e Isabel, but agua y hielo.
                let key = hall::Name::key_of(last);
                let rest = key.strip_prefix('h').unwrap_or(&key).strip_prefix('i');
                let sound = if rest.is_some_and(|rest| !rest.starts_with(['a', 'e', 'o'])) { "i" } else { "other" };
                t!(self, "list", first = first.join(", "), last = *last, sound = sound)
            }
            _ => items.concat(),
        }
    }

    /// The first few of `total`: "Ana, Luis y 7 más".
    pub fn list_of(self, first: impl IntoIterator<Item = String>, total: usize) -> String {
        let mut items: Vec<String> = first.into_iter().collect();
        if total > items.len() {
            items.push(t!(self, "and-more", count = total - items.len()));
        }
        self.list(&items)
    }

    fn numbers(self) -> NumberStyle {
        number_style(self.language, self.region)
    }
}

/// Fluent writes no separators by itself. This gives them to whole arguments, and to a message's own numbers, such as
/// `{ 1500 }` and `{ 0.50 }`.
fn write_number(value: &FluentValue<'_>) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let places = number.options.minimum_fraction_digits.or((number.value.fract() == 0.0).then_some(0))?;
    Some(NUMBERS.get().decimal(number.value, places))
}

/// Text from outside, made safe to echo: a control code in it could command a terminal, and a direction mark scramble a line.
pub fn printable(text: &str) -> String {
    text.replace(|c| hall::steers_text(c) || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}'), "\u{fffd}")
}
