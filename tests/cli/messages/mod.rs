//! A missing message or argument would show only on the screen that needs it, so all of them are checked here.

mod locales;
mod source;
mod templates;

use locales::{Messages, messages};
use source::{Call, Names};
use templates::{Values, template_of, templates};

const LANGS: [&str; 2] = ["es", "en"];

/// A message's exact id, and the arguments that the source gives it.
type Request = (String, Names);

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
    let source = source::program().join("\n");
    assert_no_faults(|messages| {
        let requests = called(&source, messages);
        assert!(requests.contains(&("greeting".into(), ["name".into()].into())));
        assert!(requests.contains(&("game-knockout".into(), Names::new())));
        requests.iter().filter_map(|request| fault(messages, request)).collect()
    });
}

#[test]
fn every_problem_refusal_and_other_code_has_a_message_that_needs_only_its_fields() {
    let source = source::program().join("\n");
    assert_no_faults(|messages| {
        let requests = coded(&source, messages);
        assert!(requests.contains(&("problem-name-too-long".into(), ["max".into()].into())));
        assert!(requests.contains(&("problem-cell-off-board".into(), ["rows".into(), "columns".into()].into())));
        requests.iter().filter_map(|request| fault(messages, request)).collect()
    });
}

#[test]
fn the_list_of_templates_agrees_with_the_source() {
    let (files, listed) = (source::program(), templates(&messages("es")));
    let templates_in = |file: &str| -> Names {
        source::calls(file).iter().flat_map(|call| &call.ids).filter_map(|id| template_of(id)).collect()
    };
    let files: Vec<(Names, Names)> = files.iter().map(|file| (templates_in(file), source::literals(file))).collect();
    let used: Names = files.iter().flat_map(|(templates, _)| templates.clone()).collect();
    let listed_templates: Names = listed.keys().map(|&template| template.to_owned()).collect();
    let unmatched: Vec<_> = used.symmetric_difference(&listed_templates).collect();
    assert!(unmatched.is_empty(), "Only in the source, or only in templates.rs: {unmatched:#?}");
    for (&template, values) in &listed {
        let is_in_source = |value: &str| match values {
            Values::Derived(_) => true,
            Values::Beside(_) => files.iter().any(|(has, literals)| has.contains(template) && literals.contains(value)),
            Values::Elsewhere(_) => files.iter().any(|(_, literals)| literals.contains(value)),
        };
        values
            .all()
            .into_iter()
            .for_each(|value| assert!(is_in_source(value), "Nothing fills {template} with {value}"));
    }
}

/// Some ids reach `t!` through a list or a function. They are recognised by a first word that several ids share.
#[test]
fn every_string_that_looks_like_a_message_id_is_one() {
    let strings = source::literals(&source::program().join("\n"));
    assert!(strings.contains("memory-menu-leave"));
    let assets = source::files("src", &["css", "js"]).join("\n");
    let classes: Vec<&str> = assets.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').collect();
    assert_no_faults(|messages| {
        let templates = templates(messages);
        let looks_like_id = |text: &str| {
            let Some((first, _)) = text.split_once('-') else { return false };
            messages.keys().filter(|id| id.split('-').next() == Some(first)).count() > 1
        };
        let fills_template = |text: &str| templates.values().any(|values| values.all().contains(&text));
        let is_known = |text: &str| {
            messages.contains_key(text) || fills_template(text) || classes.contains(&text) || text == hall::QUICK_DEAL
        };
        strings.iter().filter(|text| looks_like_id(text) && !is_known(text)).map(|id| format!("no {id}")).collect()
    });
}

/// An id that reaches `t!` through a variable cannot be tied to one call, but some such call must suit it.
#[test]
fn every_message_is_used() {
    let source = source::program().join("\n");
    let strings = source::literals(&source);
    let through_variables: Vec<Call> = source::calls(&source).into_iter().filter(|call| call.ids.is_empty()).collect();
    assert_no_faults(|messages| {
        let asked: Names =
            called(&source, messages).into_iter().chain(coded(&source, messages)).map(|(id, _)| id).collect();
        let twins =
            messages.iter().filter_map(|(id, twin)| Some((id, messages.get(id.strip_suffix("-with-deck")?)?, twin)));
        let (good_twins, bad_twins): (Vec<_>, Vec<_>) =
            twins.partition(|(_, usual, twin)| twin.needed.is_subset(&usual.needed));
        assert!(bad_twins.is_empty(), "{} needs more than its twin is given", bad_twins[0].0);
        let asked: Names = asked.into_iter().chain(good_twins.into_iter().map(|(id, ..)| id.clone())).collect();
        let faults = messages.iter().filter(|(id, _)| !asked.contains(*id)).filter_map(|(id, message)| {
            if !strings.contains(id) {
                return Some(format!("nothing uses {id}"));
            }
            let is_served = through_variables.iter().any(|call| message.needed.is_subset(&call.arguments));
            (!is_served).then(|| format!("no call gives {id} {:?}", message.needed))
        });
        faults.collect()
    });
}

/// What the calls in the source ask for, with each template filled in every way.
fn called(source: &str, messages: &Messages) -> Vec<Request> {
    let templates = templates(messages);
    let filled = |id: &String| match template_of(id) {
        None => vec![id.clone()],
        Some(template) => {
            let values = templates.get(&*template).unwrap_or_else(|| panic!("List {template} in templates.rs"));
            values.all().into_iter().map(|value| template.replace("{}", value)).collect()
        }
    };
    let requests =
        |call: Call| call.ids.iter().flat_map(filled).map(|id| (id, call.arguments.clone())).collect::<Vec<_>>();
    source::calls(source).into_iter().flat_map(requests).collect()
}

/// What `Lang::coded` asks for. Each enum is taken to go with the prefix under which most of its codes have messages.
fn coded(source: &str, messages: &Messages) -> Vec<Request> {
    let prefixes = source::code_prefixes(source);
    let requests = source::coded_enums(source).into_iter().flat_map(|codes| {
        let under = |prefix: &String| -> Vec<Request> {
            codes.iter().map(|(code, fields)| (format!("{prefix}-{code}"), fields.clone())).collect()
        };
        let existing = |requests: &Vec<Request>| requests.iter().filter(|(id, _)| messages.contains_key(id)).count();
        prefixes.iter().map(under).max_by_key(existing).unwrap()
    });
    requests.collect()
}

fn fault(messages: &Messages, (id, given): &Request) -> Option<String> {
    let Some(message) = messages.get(id) else { return Some(format!("no {id}")) };
    message.needed.difference(given).next().map(|name| format!("{id} is not given {name}"))
}

#[track_caller]
fn assert_no_faults(faults_in: impl Fn(&Messages) -> Vec<String>) {
    for lang in LANGS {
        let faults = faults_in(&messages(lang));
        assert!(faults.is_empty(), "In {lang}: {faults:#?}");
    }
}
