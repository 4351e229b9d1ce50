//! The words of what a sheet has besides people: titles, totals and signatures.

use super::choices::Role;
use super::labels::Label;
use super::values::is_garbled;
use crate::import::shape::{Shape, among, words};
use crate::import::sheet::Row;

/// How a title or the heading of a section begins.
const TITLES: &str = "lista listado nomina padron planilla relacion registro asistencia bingo kermes fiesta cumplean\u{303}os \
                      invitados alumnos estudiantes participantes asistentes curso grado grupo seccion clase colegio \
                      escuela list roster attendance party guests students participants class grade group";
/// The words of what is written under a signature.
const SIGNERS: &str = "firma signature sello docente profesor profesora maestro maestra director directora rector tutor \
                       coordinador coordinadora secretario secretaria responsable teacher principal";
const GROUPS: &str = "nin\u{303}o nin\u{303}a hombre mujer varon dama boy girl";
const TOTALLED: &str = "de of general vendido recaudado pagado sold paid";
const LINKS: &str = "de del la el para por con en of the for at";

/// What shows in a row alone that it is nobody: a line of dashes or the like, a Markdown code fence, a total, or a school system's
/// own pupil.
pub fn is_not_a_person(row: &Row) -> bool {
    let is_divider = row.cells.iter().all(|cell| cell.text.chars().all(|c| "-=_*:+ ".contains(c)));
    is_divider || row.texts().next().is_some_and(|first| first.starts_with("```")) || is_total(row)
}

pub fn is_total(row: &Row) -> bool {
    let words = words(row.texts().find(|text| text.contains(char::is_alphabetic)).unwrap_or_default());
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["suma" | "sum" | "promedio" | "average"]
        | ["grand" | "gran" | "suma", "total", ..]
        | ["points", "possible"] => true,
        ["student", "test"] | ["estudiante", "de", "prueba"] => true,
        // "Total Gym" is a holder.
        [first, rest @ ..] => {
            let is_counted =
                |word: &&str| word.starts_with(char::is_numeric) || among(word, TOTALLED) || Label::of(word).is_some();
            among(first, "total subtotal") && (rest.is_empty() || rest.iter().any(is_counted))
        }
        [] => false,
    }
}

pub fn is_title(text: &str) -> bool {
    let words = words(text);
    let is_phrase = Shape::of(text) == Shape::Text && words.len() > 2 && words.iter().any(|word| among(word, LINKS));
    text.ends_with(':') || is_phrase || is_caption(text) || words.first().is_some_and(|first| among(first, TITLES))
}

/// One word that heads some rows or describes them: "Niñas", "Puntos".
pub fn is_caption(text: &str) -> bool {
    matches!(&words(text)[..], [only] if among(only, GROUPS) || matches!(Label::of(only), Some(Label::Other | Label::Part(Role::Name))))
}

/// "Firma del docente", "Directora", or a line to sign on.
pub fn is_signature(text: &str) -> bool {
    let words = words(text);
    let is_signer = |word: &String| among(word, SIGNERS);
    text.contains("___")
        || words.first().is_some_and(|first| among(first, "firma signature"))
        || (words.iter().any(is_signer)
            && words.iter().all(|word| is_signer(word) || among(word, LINKS) || among(word, TITLES)))
}

/// "Docente: Fermín Roldán", "Grupo A:".
pub fn is_field(name: &str) -> bool {
    (name.contains(": ") || name.ends_with(':')) && !is_garbled(name)
}
