//! Finding a list's heading, in Spanish or English, and what each of its cells stands for.

use hall::Name;

use super::Row;

/// How far down a heading may be.
pub const SEARCHED: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    FullName,
    Name,
    MiddleName,
    Surname,
    /// "Alumno"
    Person,
    /// "Nombre del representante", which serves if there is nothing better.
    SomeName,
    Cards,
    /// "Cartones pagados", likewise.
    SomeCards,
}

const NAME: &str = "nombre name firstname givenname forename fullname";
const SURNAME: &str = "apellido surname lastname";
const PERSON: &str = "alumno alumna estudiante participante jugador invitado persona titular residente asistente socio \
                      student pupil participant player guest person holder resident attendee member child";
const QUALIFIER: &str = "completo full primer first given pila segundo middle second last family paterno materno 1 2";
const FILLER: &str = "de del la el lo y e a s of the and por per n no nro num numero number total";
/// In the singular, these would head a card's own number.
const CARDS: &str = "cartones cards tablas boletos tickets tarjetas cartillas";
const QUANTITY: &str = "cantidad cant cuantos quantity qty count copies copias";

/// The index of the row that looks most like a heading, and how much it does.
pub fn find(rows: &[Row]) -> Option<(usize, u32)> {
    let scored = rows.iter().take(SEARCHED).enumerate().filter_map(|(index, row)| {
        let best = |of: fn(Role) -> u32| roles(row).map(|(_, role)| of(role)).max().unwrap_or(0);
        let names = best(|role| match role {
            Role::FullName | Role::Name | Role::Surname => 4,
            Role::Person => 2,
            Role::SomeName => 1,
            _ => 0,
        });
        let cards =
            if row.cells.len() > 1 { best(|role| u32::from(matches!(role, Role::Cards | Role::SomeCards))) } else { 0 };
        // A guest listed as "Invitado", or "Ana, 2 cartones", must not turn the names above into a title.
        let opens_table = rows[..index].iter().all(|above| above.cells.len() < row.cells.len());
        let has_figures = row.cells.values().any(|cell| cell.trim().starts_with(|c: char| c.is_ascii_digit()));
        let score = names + 2 * cards;
        (score >= 4 || (score > 0 && opens_table && !has_figures)).then_some((index, score, row))
    });
    // Of equals, "Nombres" is the title above "Nombre, Curso", and a heading that comes again is a repeat.
    let best = scored.max_by_key(|&(index, score, row)| (score, row.cells.len(), std::cmp::Reverse(index)));
    best.map(|(index, score, _)| (index, score))
}

/// Whether a heading speaks of columns, and not of the whole list as "Lista de nombres" does.
pub fn divides(heading: &Row) -> bool {
    heading.cells.len() > 1 || (heading.width > 1 && roles(heading).all(|(_, role)| role != Role::SomeName))
}

/// By column.
pub fn roles(row: &Row) -> impl Iterator<Item = (usize, Role)> {
    row.cells.iter().filter_map(|(&column, cell)| Some((column, role(cell)?)))
}

fn role(cell: &str) -> Option<Role> {
    let key = Name::key_of(Some(cell).filter(|cell| cell.len() < 200)?);
    let words = key.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.filter(|word| !among(word, FILLER)).collect();
    let has = |list| words.iter().any(|word| among(word, list));
    let only = |lists: &[&str]| words.iter().all(|word| lists.iter().any(|list| among(word, list)));
    let is_plain = only(&[NAME, SURNAME, PERSON, QUALIFIER]);
    Some(match (has(NAME), has(SURNAME)) {
        (true, true) if is_plain => Role::FullName,
        (true, _) if is_plain && (has("completo full fullname") || (has("first") && has("last"))) => Role::FullName,
        (true, _) if is_plain && has("last family") => Role::Surname,
        (true, _) if is_plain && has("segundo middle second 2") => Role::MiddleName,
        (true, _) if is_plain => Role::Name,
        (_, true) if is_plain => Role::Surname,
        (true, _) => Role::SomeName,
        _ if words == ["first"] => Role::Name,
        _ if words == ["last"] => Role::Surname,
        _ if has(PERSON) && only(&[PERSON]) && !key.starts_with(['n', '#']) => Role::Person,
        _ if (has(CARDS) || has(QUANTITY)) && only(&[CARDS, QUANTITY, PERSON]) => Role::Cards,
        _ if has(CARDS) => Role::SomeCards,
        _ => return None,
    })
}

/// As listed, or in the plural.
fn among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| word.strip_prefix(listed).is_some_and(|rest| ["", "s", "es"].contains(&rest)))
}
