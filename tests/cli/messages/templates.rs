//! Every id that the source builds with `format!`, and each value that can fill it.

use std::collections::BTreeMap;

use games::bingo::Pattern;
use games::cards::Format;
use games::{Kind, Skill};
use hall::{Credits, Enrolment};
use kermes::Lang;
use serde::de::DeserializeOwned;

use super::locales::Messages;

pub enum Values {
    /// Taken from the program's own types, so that a new one is checked without being listed here.
    Derived(Vec<String>),
    /// Separated by spaces. Each must be a string literal in a file that has the template.
    Beside(&'static str),
    /// The same, for literals that are passed in from another file.
    Elsewhere(&'static str),
}

use Values::{Beside, Derived, Elsewhere};

const CLASSES: &str = "round game memory bingo deal card drum pattern player scoreboard";
const IDEAS: &str = "inheritance polymorphism composition encapsulation";

/// Each template has `{}` for its variable part. `messages` decides only where a message is optional.
pub fn templates(messages: &Messages) -> BTreeMap<&'static str, Values> {
    let classic_games = || Derived(Kind::CLASSIC.map(|game| game.id().to_owned()).into());
    let balls_with_nicknames = (1..=90).filter(|ball| messages.contains_key(&format!("nickname-{ball}")));
    BTreeMap::from([
        ("bingo-doc-{}", Beside(IDEAS)),
        ("bingo-doc-{}-title", Beside(IDEAS)),
        ("cards-role-{}", Elsewhere("name middle-name surname second-surname cards unused")),
        ("cards-source-{}", Elsewhere("count pasted file")),
        ("cards-with-{}", Beside("details stub key")),
        ("cause-{}", Elsewhere("missing denied is-folder not-folder disk-full disk-failed")),
        ("class-{}", Beside(CLASSES)),
        ("class-{}-purpose", Beside(CLASSES)),
        ("credits-usual-{}", Elsewhere("project team")),
        ("credits-{}", Derived(credit_fields())),
        ("deal-blocks-{}", Beside("entry setup round ending")),
        ("deal-{}", Beside("less same more")),
        ("details-{}", Beside("title date place price")),
        ("details-{}-example", Beside("title date place price")),
        ("people-is-{}", Beside("online offline no-phone computer team")),
        ("remote-correct-{}", Beside("entered real")),
        ("game-{}", Derived(variants::<Kind>())),
        ("game-{}-blurb", classic_games()),
        ("help-{}", Derived(help_topics(&kermes::definition(Lang::default()), messages))),
        ("hindsight-{}", Beside("turned seen certain paired")),
        ("join-as-{}", Beside("guest sign-in register")),
        ("join-way-{}", Beside("guest sign-in register")),
        ("memory-doc-{}", Beside("analysis statement inputs process outputs design pseudocode")),
        ("memory-doc-{}-title", Beside("inputs process outputs")),
        ("memory-flow-{}", Beside("start deal read valid refuse equal miss score more result end yes no")),
        ("memory-{}", Elsewhere("most-points fewest-points most-wins fewest-wins")),
        ("nickname-{}", Derived(balls_with_nicknames.map(|ball| ball.to_string()).collect())),
        ("nicknames-are-{}", Beside("on off")),
        ("nicknames-switch-from-{}", Beside("on off")),
        ("odds-{}", Beside("cautious neutral bold")),
        ("pattern-{}", Derived(pattern_families())),
        ("phone-chose-{}", Elsewhere("a b out")),
        ("placeholder-{}", Elsewhere("ADDR DIR FILE NAME SECONDS SHEET TEXT")),
        ("plan-board-{}", Beside("classic us uk own")),
        ("raffle-with-{}", Beside("cards tickets present names")),
        (
            "report-column-{}",
            Beside("round game state winners prize balls corrections tie-break added voided absent receipt"),
        ),
        ("sale-{}", Derived(variants::<hall::SaleStatus>())),
        ("sales-{}", Beside("holder contact seller")),
        ("settings-enrolment-{}", Derived(variants::<Enrolment>())),
        ("settings-enrolment-{}-detail", Derived(variants::<Enrolment>())),
        ("skill-{}", Derived(variants::<Skill>())),
        ("skill-{}-detail", Derived(variants::<Skill>())),
        ("step-{}", Beside("details cards sales plan remote report")),
        ("table-{}", Beside("close erase")),
        ("table-{}-question", Beside("close erase")),
        ("terminal-banner-{}", classic_games()),
        ("tongue-{}", Derived(variants::<hall::Tongue>())),
        ("{}-detail", Beside("settings-enrolment-classic settings-enrolment-open")),
        ("{}-no", Elsewhere("plan-marking plan-drum plan-late plan-ties plan-hints")),
        ("{}-question", Beside("people-remove people-ban team-disband")),
        ("{}-yes", Elsewhere("plan-marking plan-drum plan-late plan-ties plan-hints")),
    ])
}

/// An id with `{}` in place of everything from its first brace to its last, if it has any.
pub fn template_of(id: &str) -> Option<String> {
    Some(format!("{}{{}}{}", id.split_once('{')?.0, id.rsplit_once('}')?.1))
}

impl Values {
    pub fn all(&self) -> Vec<&str> {
        match self {
            Derived(values) => values.iter().map(String::as_str).collect(),
            Beside(values) | Elsewhere(values) => values.split(' ').collect(),
        }
    }
}

/// An enum's variants as they are serialised, which serde lists when it meets an unknown one.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    error.split('`').skip(3).step_by(2).map(str::to_owned).collect()
}

fn credit_fields() -> Vec<String> {
    serde_json::to_value(Credits::default()).unwrap().as_object().unwrap().keys().cloned().collect()
}

fn pattern_families() -> Vec<String> {
    let named = [Format::Balls75, Format::Balls90, Format::Balls30].into_iter().flat_map(Pattern::named);
    named.chain([Pattern::Well, Pattern::Drawn(1), Pattern::Any]).map(|pattern| pattern.family().to_owned()).collect()
}

/// The name of each command, and for each argument `COMMAND-ARG` if that has a message, or else `ARG`.
fn help_topics(command: &clap::Command, messages: &Messages) -> Vec<String> {
    let arguments = command.get_arguments().map(|argument| {
        let shared = argument.get_id().as_str().replace('_', "-");
        let own = format!("{}-{shared}", command.get_name());
        if messages.contains_key(&format!("help-{own}")) { own } else { shared }
    });
    let subcommands = command.get_subcommands().flat_map(|subcommand| help_topics(subcommand, messages));
    [command.get_name().to_owned()].into_iter().chain(arguments).chain(subcommands).collect()
}
