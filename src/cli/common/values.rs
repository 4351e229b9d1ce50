//! Reading the values that several commands take.

use games::bingo::Pattern;
use games::cards::Format;

use super::failure::{Failure, Outcome};
use crate::words::Lang;

/// The pattern with this id, if the format has it. Otherwise the error lists the patterns that it does have.
pub fn pattern_in(lang: Lang, format: Format, id: &str) -> Outcome<Pattern> {
    id.parse().and_then(|pattern: Pattern| pattern.ways(format).map(|_| pattern)).map_err(|refusal| {
        let valid: Vec<&str> = Pattern::named(format).map(Pattern::family).collect();
        Failure::Usage(t!(lang, "odds-patterns-are", problem = lang.problem(&refusal.into()), valid = valid.join(", ")))
    })
}
