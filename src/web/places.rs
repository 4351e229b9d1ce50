//! The paths and titles by which pages refer to one another.

use crate::lang::Lang;

pub const BINGO_MENU: &str = "/bingo/menu";
pub const DEAL_MENU: &str = "/deal/menu";
pub const MEMORY_MENU: &str = "/memory/menu";
pub const MEMORY_PRACTICE: &str = "/memory/practice";

/// Of one of a table's pages.
pub fn path(code: &str, page: &str) -> String {
    format!("/table/{code}/{page}")
}

/// "234 578", as it is read out.
pub fn spaced(code: &str) -> String {
    code.split_at_checked(code.len() / 2).map_or_else(|| code.to_owned(), |(a, b)| format!("{a}\u{a0}{b}"))
}

/// "Mesa 234 578".
pub fn title(lang: Lang, code: &str) -> String {
    t!(lang, "table-title", code = spaced(code))
}
