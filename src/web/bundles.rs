//! The files of `assets/`, embedded in the binary, and the few that are joined from them. A debug build reads the disk.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use sha2::{Digest, Sha256};

#[derive(rust_embed::Embed)]
#[folder = "src/web/assets"]
struct Files;

/// The folder of links that a browser may keep for good, since it changes with anything that is in it.
pub static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let start = Sha256::new_with_prefix(format!("{NOT_FOR_GUESTS:?}{LAST:?}{GUEST_SCRIPTS:?}"));
    let files = Files::iter().filter_map(|name| Files::get(&name));
    let digest = files.fold(start, |digest, file| digest.chain_update(file.metadata.sha256_hash())).finalize();
    format!("/assets/{}/", hex::encode(&digest[..4]))
});

/// These two go in the page itself, to save a request each.
pub static BROWSER_CHECK: LazyLock<String> =
    LazyLock::new(|| read("js/browser-check.js").unwrap_or_default().trim().to_owned());
pub static ICON: LazyLock<String> = LazyLock::new(|| data_url("icon.svg"));

/// `guest.js` holds these, with all that they import.
const GUEST_SCRIPTS: [&str; 3] = ["page.js", "marks.js", "live.js"];

/// A whole room loads the door and the phone's page at once, and neither has any use for these.
const NOT_FOR_GUESTS: [&str; 18] = [
    "caller.css",
    "cards.css",
    "deck-tv.css",
    "decks.css",
    "documentation.css",
    "evening.css",
    "event.css",
    "event-tv.css",
    "guide.css",
    "home.css",
    "odds.css",
    "old-browser.css",
    "remote.css",
    "review.css",
    "rounds.css",
    "tv.css",
    "voices.css",
    "way-in.css",
];

/// These are variations on the TV's layout, and so come after it.
const LAST: [&str; 5] = ["css/caller.css", "css/faces.css", "css/deck-tv.css", "css/event-tv.css", "css/evening.css"];

/// A file by its folder and name.
pub fn text(path: &str) -> Option<String> {
    match path {
        "css/all.css" => Some(styles_but(&[])),
        "css/guest.css" => Some(with_drawings(&tightened(styles_but(&NOT_FOR_GUESTS)))),
        "js/guest.js" => Some(guest_script()),
        _ => read(path),
    }
}

fn read(path: &str) -> Option<String> {
    Some(without_comments(&String::from_utf8_lossy(&Files::get(path)?.data)))
}

/// Leaves out indentation, and comments that have their lines to themselves, which are a fifth of a phone's first load.
/// Every line keeps its number, for a browser's error messages. No string in an asset may run over two lines.
fn without_comments(text: &str) -> String {
    let mut in_comment = false;
    let lines = text.lines().map(str::trim).map(|line| {
        let opens = line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        let is_comment = in_comment || opens;
        in_comment = is_comment && !line.ends_with("*/");
        if is_comment || line.starts_with("//") { "" } else { line }
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The style sheets in one request. The shared ones come first, so that the others can build on them.
fn styles_but(left_out: &[&str]) -> String {
    let is_wanted = |name: &str| name.strip_prefix("css/").is_some_and(|name| !left_out.contains(&name));
    let mut names: Vec<_> = Files::iter().filter(|name| is_wanted(name)).collect();
    names.sort_by_key(|name| {
        (name != "css/base.css", name != "css/controls.css", LAST.contains(&&**name), name.clone())
    });
    names.iter().filter_map(|name| read(name)).collect()
}

/// Without the spaces that are there for the reader. No string in a style sheet has these.
fn tightened(styles: String) -> String {
    let spaced = [(" { ", "{"), ("; }", "}"), ("; ", ";"), (": ", ":"), (", ", ","), (" > ", ">"), ("\n", " ")];
    spaced.into_iter().fold(styles, |styles, (loose, tight)| styles.replace(loose, tight))
}

fn with_drawings(styles: &str) -> String {
    let drawings = Files::iter().filter_map(|path| Some(path.strip_prefix("img/")?.to_owned()));
    drawings.fold(styles.to_owned(), |styles, name| {
        styles.replace(&format!("url(\"{name}\")"), &format!("url(\"{}\")", data_url(&name)))
    })
}

fn data_url(drawing: &str) -> String {
    let svg = read(&format!("img/{drawing}")).unwrap_or_default();
    let escaped = svg.trim().replace('%', "%25").replace('#', "%23").replace('"', "'").replace('\n', " ");
    format!("data:image/svg+xml,{escaped}")
}

/// One plain script in place of a chain of imports. Each module is a function that runs when it is first needed, and the
/// script's `data-run` names those that its page begins with.
fn guest_script() -> String {
    let (mut modules, mut wanted) = (BTreeMap::new(), GUEST_SCRIPTS.map(str::to_owned).to_vec());
    while let Some(name) = wanted.pop() {
        let function = |name: &String| as_function(&read(&format!("js/{name}")).unwrap_or_default(), &mut wanted);
        modules.entry(name).or_insert_with_key(function);
    }
    let modules: String = modules.iter().map(|(name, function)| format!("\"{name}\": {function},\n")).collect();
    format!(
        r#""use strict";
{has}{{
const ran = {{}}, need = (name) => (ran[name] ??= modules[name]());
const modules = {{
{modules}}};
for (const name of document.currentScript.dataset.run.split(" ")) addEventListener("DOMContentLoaded", () => need(name));
}}"#,
        has = read("js/has.js").unwrap_or_default()
    )
}

/// It knows the forms of `import` and `export` that these modules use, each on one line. What they import later must
/// import none of them, since it would get a second copy.
fn as_function(module: &str, imported: &mut Vec<String>) -> String {
    let (mut body, mut exported) = (String::new(), Vec::new());
    for line in module.lines().filter(|line| !line.is_empty()) {
        if let Some((names, file)) = line.strip_prefix("import ").and_then(|rest| rest.split_once("\"./")) {
            let file = file.trim_end_matches("\";");
            body.extend(names.strip_suffix(" from ").map(|names| format!("const {} = ", names.replace(" as ", ": "))));
            body += &format!("need(\"{file}\");");
            imported.push(file.to_owned());
        } else if let Some(declaration) = line.strip_prefix("export ") {
            exported.extend(declaration.split(['(', '=']).next().and_then(|head| head.split_whitespace().last()));
            body += declaration;
        } else {
            body += &without_casts(line).replace("import(\"./", &format!("import(\"{}", *FOLDER));
        }
        body.push('\n');
    }
    format!("() => {{\n{body}return {{ {} }};\n}}", exported.join(", "))
}

/// The comments within a line that are for the type checker.
fn without_casts(line: &str) -> String {
    let mut parts = line.split("/** @type ");
    parts.next().into_iter().chain(parts.filter_map(|part| Some(part.split_once("*/")?.1))).collect()
}

#[test]
fn only_comments_on_lines_of_their_own_are_left_out() {
    let text = "// a\n/**\n * b\n */\n  * { top: 0 }\n/* c */\n/** d */ (e) /* f */\ng(\"//\"); // h\n";
    assert_eq!(without_comments(text), "\n\n\n\n* { top: 0 }\n\n/** d */ (e) /* f */\ng(\"//\"); // h\n");
}

#[test]
fn what_the_guests_script_imports_later_shares_no_module_with_it() {
    let script = guest_script();
    let mut later: Vec<String> =
        script.split(&*FOLDER).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())).collect();
    assert!(!later.is_empty() && !script.contains("\nimport ") && !script.contains("\nexport "));
    while let Some(name) = later.pop() {
        assert!(!script.contains(&format!("\"{name}\": ")), "{name} would run twice");
        as_function(&read(&format!("js/{name}")).unwrap(), &mut later);
    }
}
