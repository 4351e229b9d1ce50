//! Players who are only names.

use games::bingo;

use crate::table::Guest;
use crate::{Name, Problem, Result};

pub(super) fn guests_named(names: &[String]) -> Result<Vec<Guest>> {
    let mut guests: Vec<Guest> = Vec::new();
    for name in names.iter().take(bingo::Options::MAX_SHOWN + 1) {
        let name = Name::new(name)?;
        if guests.iter().any(|guest| guest.name.key() == name.key()) {
            return Err(Problem::NameRepeated { name: name.to_string() });
        }
        guests.push(Guest::named(name));
    }
    Ok(guests)
}
