//! Reading the values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use games::bingo::{Format, Pattern};
use games::{Kind, Refusal, Skill};

use super::{Failure, Outcome};
use crate::lang::Lang;

pub fn games() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::CLASSIC.map(Kind::id)).try_map(|id| serde_json::from_value::<Kind>(id.into()))
}

pub fn skills() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(["forgetful", "perfect", "master"])
        .try_map(|id| serde_json::from_value::<Skill>(id.into()))
}

pub fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["75", "90", "30"]).try_map(|balls| serde_json::from_str::<Format>(&balls))
}

/// A refusal lists the patterns that the format has.
pub fn pattern_in(lang: Lang, format: Format, id: &str) -> Outcome<Pattern> {
    id.parse().and_then(|pattern: Pattern| pattern.ways(format).map(|_| pattern)).map_err(|refusal| {
        let valid: Vec<&str> = Pattern::named(format).map(Pattern::family).collect();
        Failure::Usage(t!(lang, "odds-patterns-are", problem = lang.problem(&refusal.into()), valid = valid.join(", ")))
    })
}

/// The rules refuse only what was typed, so each refusal is bad usage.
pub fn misuse(lang: Lang) -> impl Fn(Refusal) -> Failure {
    move |refusal| Failure::Usage(lang.problem(&refusal.into()))
}
