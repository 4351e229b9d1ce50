//! A list that is a table: finding its heading, and the columns of its clues and its answers.

use std::collections::{BTreeSet, HashSet};

use hall::Name;

use super::entry::at_equals;
use super::{Entry, List, Remark};
use crate::import::sheet::{Row, column_letters};

const CLUE_HEADINGS: &str = "pregunta|question|pista|clue|definicion|definition|anverso|front|operacion|problem";
const FACE_HEADINGS: &str = "respuesta|answer|resultado|result|reverso|back|solucion";
const WORD_HEADINGS: &str = "palabra|word|termino|term|traduccion|translation|significado|meaning|vocabulario|vocabulary|español|spanish|castellano|ingles|english|frances|french|portugues|portuguese|italiano|italian|aleman|german";
const OTHER_HEADINGS: &str = "capitulo|chapter|unidad|unit|leccion|lesson|tema|topic|categoria|category|nivel|level|semana|week|pagina|page|etiqueta|tag|nota|note|ejemplo|example|#|n|no|no.|n°|nro|nro.|id";
/// Each of these is an everyday word too, and names a column only beside its partner.
const PAIRED_HEADINGS: [[&str; 2]; 8] = [
    ["español", "inglés"],
    ["spanish", "english"],
    ["español", "english"],
    ["spanish", "inglés"],
    ["país", "capital"],
    ["country", "capital"],
    ["estado", "capital"],
    ["state", "capital"],
];
/// How far down a heading may stand, under a title.
const TITLE_ROWS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Clue,
    Word,
    Face,
    Other,
}

fn role(heading: &str) -> Option<Role> {
    let key = Name::key_of(heading.trim_end_matches(':'));
    let is_it =
        |word: &str| key.strip_prefix(&Name::key_of(word)).is_some_and(|plural| ["", "s", "es"].contains(&plural));
    let all = [
        (CLUE_HEADINGS, Role::Clue),
        (FACE_HEADINGS, Role::Face),
        (WORD_HEADINGS, Role::Word),
        (OTHER_HEADINGS, Role::Other),
    ];
    all.into_iter().find(|(words, _)| words.split('|').any(is_it)).map(|(_, role)| role)
}

/// The index of the row that names the columns. "Pregunta, question" is a heading, but "nota, grade" a pair of words.
fn heading(rows: &[Row]) -> Option<usize> {
    let widest = rows.iter().map(|row| row.cells.len()).max()?;
    let index = rows.iter().take(TITLE_ROWS + 1).position(|row| row.cells.len() >= widest.min(2))?;
    let known: Vec<Role> = match rows[index].texts().collect::<Vec<_>>()[..] {
        [left, right] if name_the_sides(left, right) => vec![Role::Word; 2],
        _ => rows[index].texts().filter_map(role).collect(),
    };
    let leaves_a_column = known.len() < rows[index].cells.len() || known.iter().any(|&role| role != Role::Other);
    (known.len() >= widest.min(2) && leaves_a_column && rows.len() > index + 1).then_some(index)
}

/// "Español = Inglés" and "Pregunta = Respuesta" do, but "inglés = English" is a pair of words.
pub(super) fn name_the_sides(left: &str, right: &str) -> bool {
    let are = |sides: [&str; 2]| PAIRED_HEADINGS.iter().any(|pair| pair.map(Name::key_of) == sides.map(Name::key_of));
    are([left, right]) || are([right, left]) || (role(left), role(right)) == (Some(Role::Clue), Some(Role::Face))
}

pub(super) fn has_heading(rows: &[Row]) -> bool {
    heading(rows).is_some_and(|index| rows[index].cells.len() > 1)
}

pub(super) fn read(mut rows: Vec<Row>) -> List {
    let heading = heading(&rows).and_then(|index| rows.drain(..=index).next_back());
    // Pairs that were lined up by eye, with more tabs after a short word.
    let has_gap = |row: &Row| matches!(&row.cells[..], [first, second] if first.column == 0 && second.column > 1);
    if heading.is_none() && rows.iter().all(|row| row.cells.len() <= 2) {
        rows.iter_mut().filter(|row| has_gap(row)).for_each(|row| row.cells[1].column = 1);
    }
    let mut notes = Vec::from_iter(heading.as_ref().map(|heading| Remark::Heading { line: heading.line }));
    let name = |column: usize| heading.as_ref().map_or("", |heading| heading.text(column));
    let filled: BTreeSet<usize> = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column).collect();

    let mut used: Vec<usize> =
        filled.iter().copied().filter(|&column| role(name(column)) != Some(Role::Other)).take(20).collect();
    if used.len() > 2 {
        used.sort_by_cached_key(|&column| (role(name(column)).is_none(), is_bookkeeping(&rows, column)));
        used.truncate(2);
    }
    used.sort_by_key(|&column| (role(name(column)).unwrap_or(Role::Word), column));
    let unused = filled.iter().filter(|column| !used.contains(column)).take(10);
    let title = |column: usize| Some(name(column).chars().take(40).collect::<String>()).filter(|name| !name.is_empty());
    notes.extend(
        unused.map(|&column| Remark::ColumnUnused { name: title(column).unwrap_or_else(|| column_letters(column)) }),
    );

    let entry = |row: &Row| match used.iter().map(|&column| row.text(column)).collect::<Vec<_>>()[..] {
        [""] | ["", ""] | [] => None,
        // A line that was typed below a pasted table.
        [line] | [line, ""] if row.width == 1 || (used.len() == 1 && row.width == usize::MAX) => {
            Some(match at_equals(line) {
                Some((clue, face)) => Entry::new(row.line, Some(clue), face),
                None => Entry::new(row.line, None, line),
            })
        }
        [face] | ["", face] => Some(Entry::new(row.line, None, face)),
        [face, ""] if heading.is_none() && row.width == 2 => Some(Entry::new(row.line, None, face)),
        [clue, face, ..] => Some(Entry::new(row.line, Some(clue), face)),
    };
    List { entries: rows.iter().filter_map(entry).collect(), notes }
}

/// Whether it counts the rows, or sorts them into a few groups.
fn is_bookkeeping(rows: &[Row], column: usize) -> bool {
    let counts = (1..).zip(rows).all(|(number, row)| row.text(column).trim_end_matches('.').parse() == Ok(number));
    counts || 2 * rows.iter().map(|row| row.text(column)).collect::<HashSet<_>>().len() <= rows.len()
}
