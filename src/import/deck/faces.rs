//! A list's lines as faces.

use std::collections::HashMap;

use games::cards::Faces;
use hall::{Clue, Face, Illustration, Label, Line, Problem};

use super::entry::{attachment_number, has_attachment, split_picture};
use super::{Entry, Remark};

/// Lines with the same answer are one face.
pub(super) fn of(entries: &[Entry], attachments: &[Face]) -> Result<Vec<Face>, Vec<Remark>> {
    let (mut faces, mut faults) = (Vec::<Face>::new(), Vec::new());
    // Each clue so far, with its line and its face.
    let mut clues: HashMap<String, (usize, usize)> = HashMap::new();
    for entry in entries {
        let (face, clue) = match read(entry, attachments) {
            Ok(read) => read,
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        };
        let index = faces.iter().position(|known| is_same(known, &face)).unwrap_or(faces.len());
        match faces.get_mut(index) {
            None => faces.push(face),
            Some(known) if known.picture.is_none() => {
                *known = Face { text: known.text.clone(), clues: known.clues.clone(), ..face }
            }
            Some(_) => {}
        }
        let Some(clue) = clue else { continue };
        match *clues.entry(key(&clue)).or_insert((entry.line, index)) {
            (earlier, other) if other != index => {
                faults.push(Remark::TwoAnswers { line: entry.line, earlier, clue: clue.to_string() })
            }
            _ if faces[index].clues.iter().any(|known| key(known) == key(&clue)) => {}
            _ => faces[index].clues.push(clue),
        }
    }
    if faces.len() > Faces::MOST {
        faults.push(Remark::TooManyFaces { count: faces.len(), max: Faces::MOST });
    }
    if faults.is_empty() { Ok(faces) } else { Err(faults) }
}

fn read(&Entry { line, ref clue, ref face }: &Entry, attachments: &[Face]) -> Result<(Face, Option<Clue>), Remark> {
    let unfit = |problem| {
        if let Problem::TextTooLong { max } = problem {
            Remark::TooLong { line, max }
        } else {
            Remark::Characters { line }
        }
    };
    match clue.as_deref() {
        _ if face.is_empty() => return Err(Remark::NoAnswer { line }),
        Some("") => return Err(Remark::NoClue { line }),
        Some(clue) if has_attachment(clue) => return Err(Remark::PhotoAsClue { line }),
        _ => {}
    }
    let (text, picture) = split_picture(face);
    let illustrated = match attachment_number(picture) {
        Some(number) => attachments.get(number.wrapping_sub(1)).ok_or(Remark::NoSuchPhoto { line })?.clone(),
        None if picture.is_empty() => Face::default(),
        None => Face { picture: Some(Illustration::Art(Line::new(picture).map_err(unfit)?)), ..Face::default() },
    };
    Ok((
        Face { text: Label::new(&text).map_err(unfit)?, ..illustrated },
        clue.as_deref().map(Clue::new).transpose().map_err(unfit)?,
    ))
}

/// One word with two pictures is two faces: a bank, and a bench.
fn is_same(one: &Face, other: &Face) -> bool {
    key(&one.text) == key(&other.text)
        && (one.picture == other.picture || one.picture.is_none() || other.picture.is_none())
}

/// "Dog" is "dog". But "papa" is not "papá", nor "A" "a", nor "Co" "CO".
fn key(text: &str) -> String {
    if text.chars().nth(2).is_some() { text.to_lowercase() } else { text.to_owned() }
}
