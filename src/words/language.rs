//! The languages that the hall speaks.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_templates::{LanguageIdentifier, langid};
use hall::Tongue;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    Es,
    En,
}

impl Language {
    /// In the order of the variants.
    pub const ALL: [Self; 2] = [Self::Es, Self::En];

    /// From a tag such as `en` or `es-VE`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::best_for([tag])
    }

    /// The first of the wanted languages that the hall speaks, in any region's form.
    pub fn best_for(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let wanted: Vec<LanguageIdentifier> = tags.into_iter().filter_map(|tag| tag.as_ref().parse().ok()).collect();
        let spoken = Self::ALL.map(Self::identifier);
        let best = *negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Matching).first()?;
        Self::ALL.into_iter().find(|language| language.identifier() == *best)
    }

    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|tag| Self::from_tag(&tag)).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Es => "es",
            Self::En => "en",
        }
    }

    pub fn tongue(self) -> Tongue {
        match self {
            Self::Es => Tongue::Es,
            Self::En => Tongue::En,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Es => Self::En,
            Self::En => Self::Es,
        }
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        match self {
            Self::Es => langid!("es"),
            Self::En => langid!("en"),
        }
    }
}
