//! A missing message or argument would show only on the screen that needs it, so all of them are checked here.

use std::collections::BTreeMap;

use crate::source::{self, Message, Names, messages};

const LANGS: [&str; 2] = ["es", "en"];

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    let [spanish, english] = LANGS.map(|lang| -> Names {
        let shared = messages(lang).into_iter().filter(|(id, _)| !id.starts_with("nickname-"));
        shared.map(|(id, message)| format!("{id} {:?}", message.shown)).collect()
    });
    assert!(spanish.contains(r#"greeting {"name"}"#));
    let unmatched: Vec<_> = spanish.symmetric_difference(&english).collect();
    assert!(unmatched.is_empty(), "{unmatched:#?}");
}

#[test]
fn every_message_that_the_source_asks_for_exists_and_is_given_its_arguments() {
    let calls = source::calls(&source::read("src", "rs"));
    assert!(calls.iter().any(|call| call.ids == ["greeting"] && call.arguments.contains("name")));
    assert_all(|messages| {
        let asked = calls.iter().flat_map(|call| call.ids.iter().map(|id| (id, &call.arguments)));
        let faults = asked.filter_map(|(id, given)| match id.split_once('{').zip(id.rsplit_once('}')) {
            Some(((start, _), (_, end))) => {
                let fits = |known: &String| known.starts_with(start) && known.ends_with(end);
                (!messages.keys().any(fits)).then(|| format!("nothing fits {id}"))
            }
            None => fault(messages, id, given),
        });
        faults.collect()
    });
}

/// Some ids reach `t!` through a list or a function. They are known by a first word that several ids share.
#[test]
fn every_string_that_looks_like_a_message_id_is_one_or_part_of_one() {
    let source = source::read("src", "rs") + &source::read("crates/hall/src", "rs");
    let styles_and_scripts = source::read("src", "css") + &source::read("src", "js");
    let dashed = |text: &&str| text.contains('-') && source::word(text) == *text;
    let strings: Vec<&str> = source.split('"').filter(dashed).collect();
    assert!(strings.contains(&"memory-menu-leave"));
    assert_all(|messages| {
        let is_like =
            |text: &str| messages.keys().filter(|id| id.split('-').next() == text.split('-').next()).count() > 3;
        let is_known = |text: &str| messages.keys().any(|id| id.contains(text)) || styles_and_scripts.contains(text);
        strings.iter().filter(|text| is_like(text) && !is_known(text)).map(|id| format!("no {id}")).collect()
    });
}

#[test]
fn every_problem_and_refusal_has_a_message_that_needs_only_its_fields() {
    let mut codes = source::codes("crates/hall/src/problem.rs");
    codes.extend(source::codes("crates/games/src/refusal.rs"));
    assert!(codes["name-too-long"].contains("max") && codes["cell-off-board"].contains("columns"));
    assert_all(|messages| {
        codes.iter().filter_map(|(code, fields)| fault(messages, &format!("problem-{code}"), fields)).collect()
    });
}

fn fault(messages: &BTreeMap<String, Message>, id: &str, given: &Names) -> Option<String> {
    let Some(message) = messages.get(id) else { return Some(format!("no {id}")) };
    message.needed.difference(given).next().map(|name| format!("{id} is not given {name}"))
}

#[track_caller]
fn assert_all(faults_in: impl Fn(&BTreeMap<String, Message>) -> Vec<String>) {
    for lang in LANGS {
        let faults = faults_in(&messages(lang));
        assert!(faults.is_empty(), "In {lang}: {faults:#?}");
    }
}
