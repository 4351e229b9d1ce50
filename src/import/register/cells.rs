//! The words that sellers write in their sheets' cells.

use hall::SaleStatus;

use crate::import::shape::{among, words};

const SOLD: &str = "vendido vendida pagado pagada pago ya si x ok sold paid yes true verdadero 1";
const RETURNED: &str = "devuelto devuelta devolucion regresado regresada anulado anulada returned void";
const UNSOLD: [&str; 13] = [
    "sin vender",
    "no vendido",
    "no vendida",
    "no",
    "libre",
    "disponible",
    "unsold",
    "not sold",
    "available",
    "free",
    "false",
    "falso",
    "0",
];
const TOTAL: &str = "total subtotal suma sum";
const TOTAL_OF: &str = "de del of general vendido vendida carton boleta recaudado curso card ticket sold";

/// A status that is not one of the known ones.
pub struct Unclear;

/// The whole cell must say one thing. "Pago pendiente" is refused, since only the host knows whether such a card plays,
/// and so is "cancelado", which means paid in some countries and void in others.
pub fn status(cell: &str) -> Result<Option<SaleStatus>, Unclear> {
    let words = words(cell);
    let says = |list| !words.is_empty() && words.iter().all(|word| among(word, list));
    match cell {
        _ if is_blank(cell) => Ok(None),
        _ if says(SOLD) || cell.starts_with(['✓', '✔', '✅']) => Ok(Some(SaleStatus::Sold)),
        _ if says(RETURNED) => Ok(Some(SaleStatus::Returned)),
        _ if UNSOLD.contains(&words.join(" ").as_str()) => Ok(Some(SaleStatus::Unsold)),
        _ => Err(Unclear),
    }
}

/// Or a dash, or the like, that stands for nothing.
pub fn is_blank(cell: &str) -> bool {
    cell.trim_matches(['-', '–', '—', '.', ' ']).is_empty() || cell.trim().eq_ignore_ascii_case("n/a")
}

/// "Total vendidos" is, and a buyer called "Total Fitness" is not.
pub fn is_total(cell: &str) -> bool {
    let is_plain = |word: &String| among(word, TOTAL_OF) || word.starts_with(char::is_numeric) || word.len() == 1;
    words(cell).split_first().is_some_and(|(first, rest)| among(first, TOTAL) && rest.iter().all(is_plain))
}

/// Without the `'` that keeps a spreadsheet from running it.
pub fn as_typed(cell: &str) -> String {
    let bare = |part: &'_ str| {
        let rest = part
            .strip_prefix('\'')
            .filter(|rest| rest.trim_start_matches([' ', '"', '\'']).starts_with(['=', '+', '-', '@']));
        rest.unwrap_or(part).to_owned()
    };
    cell.split(';').map(bare).collect::<Vec<_>>().join(";")
}
