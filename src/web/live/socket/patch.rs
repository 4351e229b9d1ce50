//! A large region, told by how it differs from the last that its socket sent. `live.js` puts it together again.

use std::collections::HashMap;

use serde::Serialize;

/// Of the places where a piece stands, so that a change to every row of a list stays quick.
const MOST_TRIES: usize = 200;

/// Both texts are cut at every `"`, and the new one is a list of these.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Piece<'a> {
    /// So many of the old pieces, from this one on.
    Kept(usize, usize),
    New(&'a str),
}

/// A run may come from anywhere in the old text, so a new row of a list is mostly made of the others.
pub fn between<'a>(old: &str, new: &'a str) -> Vec<Piece<'a>> {
    let (old, new): (Vec<&str>, Vec<&str>) = (old.split('"').collect(), new.split('"').collect());
    let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
    (0..).zip(&old).for_each(|(place, piece)| places.entry(piece).or_default().push(place));
    let (mut pieces, mut rest) = (Vec::new(), &new[..]);
    while let Some(&first) = rest.first() {
        let run = |&from: &usize| (old[from..].iter().zip(rest).take_while(|(old, new)| old == new).count(), from);
        let longest = places.get(first).into_iter().flatten().take(MOST_TRIES).map(run).max();
        pieces.push(longest.map_or(Piece::New(first), |(count, from)| Piece::Kept(from, count)));
        rest = &rest[longest.map_or(1, |(count, _)| count)..];
    }
    pieces
}

#[test]
fn a_new_row_costs_only_what_no_other_has() {
    let row = |name: &&str| format!(r#"<li title="{name}" class="person" lang="es"></li>"#);
    let list =
        |names: &[&str]| format!(r#"<ol data-count="{}">{}"#, names.len(), String::from_iter(names.iter().map(row)));
    let (old, new) = (list(&["Ana", "Luis"]), list(&["Ana", "Íñigo", "Luis"]));
    assert_eq!(serde_json::to_string(&between(&old, &new)).unwrap(), r#"[[0,1],"3",[2,7],"Íñigo",[4,11]]"#);
}
