//! Reads the project's own text: its messages, and the places in the source that ask for them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

pub type Names = BTreeSet<String>;

#[derive(Default)]
pub struct Message {
    /// The arguments that it prints.
    pub shown: Names,
    /// Those, and any that only choose between wordings.
    pub needed: Names,
}

/// A use of `t!`.
pub struct Call {
    /// The string literals in its id. One from `format!` keeps its braces.
    pub ids: Vec<String>,
    pub arguments: Names,
}

/// Every file with this extension under a path of the project, end to end.
pub fn read(path: impl AsRef<Path>, extension: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| read(entry.unwrap().path(), extension)).collect(),
        Err(_) if path.extension().is_some_and(|found| found == extension) => fs::read_to_string(path).unwrap() + "\n",
        Err(_) => String::new(),
    }
}

pub fn messages(lang: &str) -> BTreeMap<String, Message> {
    let (mut messages, mut id) = (BTreeMap::<String, Message>::new(), String::new());
    for line in read(format!("locales/{lang}"), "ftl").lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            id = word(line).to_owned();
            assert!(messages.insert(id.clone(), Message::default()).is_none(), "{id} is in {lang} twice");
        }
        for rest in line.split('$').skip(1).filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic())) {
            let (message, name) = (messages.get_mut(&id).unwrap(), word(rest));
            message.needed.insert(name.to_owned());
            if !rest[name.len()..].trim_start().starts_with("->") {
                message.shown.insert(name.to_owned());
            }
        }
    }
    messages
}

pub fn calls(source: &str) -> Vec<Call> {
    let starts = source.match_indices("t!(").filter(|&(at, _)| !source[..at].ends_with(char::is_alphanumeric));
    let call = |(at, opening): (usize, &str)| {
        let parts = macro_arguments(&source[at + opening.len()..]);
        let ids = parts[1].split('"').skip(1).step_by(2).map(str::to_owned).collect();
        Call { ids, arguments: parts[2..].iter().map(|part| word(part.trim()).to_owned()).collect() }
    };
    starts.map(call).collect()
}

/// The serialised code of each variant of the enum in a file, with its fields. One that wraps another is left out.
pub fn codes(file: &str) -> BTreeMap<String, Names> {
    let source = read(file, "rs");
    let body = source.split_once("pub enum ").unwrap().1.lines().skip(1).take_while(|&line| line != "}");
    let words = body.filter(|line| !line.trim().starts_with(['/', '#'])).flat_map(str::split_whitespace);
    let (mut codes, mut inside) = (Vec::<(String, Names)>::new(), false);
    for token in words {
        inside = (inside || token == "{") && !token.starts_with('}');
        if inside && token.ends_with(':') {
            codes.last_mut().unwrap().1.insert(word(token).to_owned());
        } else if !inside && token.starts_with(char::is_uppercase) && !token.contains('(') {
            let dashed = word(token).chars().flat_map(|c| c.is_uppercase().then_some('-').into_iter().chain([c]));
            codes.push((dashed.skip(1).collect::<String>().to_lowercase(), Names::new()));
        }
    }
    codes.into_iter().collect()
}

/// The name that `text` begins with.
pub fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap_or_default()
}

/// Splits at the outermost commas, up to the bracket that closes the macro.
fn macro_arguments(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut quoted) = (Vec::new(), 0, 0, false);
    for (at, c) in text.char_indices() {
        match c {
            '"' => quoted = !quoted,
            _ if quoted => {}
            ',' | ')' if depth == 0 => {
                parts.push(&text[start..at]);
                start = at + 1;
                if c == ')' {
                    break;
                }
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    parts
}
