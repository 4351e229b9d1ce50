//! The paths and titles by which pages refer to one another.

use games::Kind;
use hall::{CALLER, DeckKey, Table, Token};

use crate::words::Lang;

/// Of one of a table's pages.
pub fn path(code: &str, page: &str) -> String {
    format!("/table/{code}/{page}")
}

pub const DECKS: &str = "/decks";
pub const GUIDE: &str = "/guide";

/// Of a deck's page.
pub fn deck_path(key: &DeckKey) -> String {
    format!("{DECKS}/{key}")
}

/// Where a quick game is started, and played.
pub fn quick_path(game: Kind) -> String {
    format!("/{}/quick", game.id())
}

/// "234 578", as it is read out.
pub fn spaced(code: &str) -> String {
    code.split_at_checked(code.len() / 2).map_or_else(|| code.to_owned(), |(a, b)| format!("{a}\u{a0}{b}"))
}

/// "Mesa 234 578".
pub fn title(lang: Lang, code: &str) -> String {
    if code == CALLER { t!(lang, "way-caller") } else { t!(lang, "table-title", code = spaced(code)) }
}

/// The same, unless the host has given the table a `name`.
pub fn named(lang: Lang, name: &str, code: &str) -> String {
    if name.is_empty() { title(lang, code) } else { name.to_owned() }
}

/// What another device types to reach a table. The caller's own code is a word that anyone could guess, so it has five
/// digits of its invitation instead, which no free table's six can be.
pub fn typed_code(table: &Table) -> String {
    let of_invitation = || u64::from_str_radix(table.invitation().expose(), 16).unwrap_or_default() % 90_000 + 10_000;
    if table.code() == CALLER { of_invitation().to_string() } else { table.code().to_owned() }
}

/// Of a table's page, or of its front door if `page` is empty, with the invitation that its QR code carries.
pub fn invited(table: &Table, page: &str) -> String {
    let slash = if page.is_empty() { "" } else { "/" };
    format!("/table/{}{slash}{page}?i={}", table.code(), table.invitation().expose())
}

/// The link that makes a browser the host's.
pub fn host_link(url: &str, key: &Token) -> String {
    format!("{url}/host/{}", key.expose())
}

/// `path` if it is one of the hall's, so that no redirect leads to another site.
pub fn local_path(path: &str) -> &str {
    let plain = path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if plain && path.starts_with('/') && !path.starts_with("//") { path } else { "/" }
}
