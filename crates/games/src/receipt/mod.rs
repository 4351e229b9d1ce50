//! A round's receipt, from which anyone can deal it again. `docs/receipts.md` is its specification.

mod audit;
mod causes;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::bingo::{Bingo, Drum};
use crate::deal::Deal;
use crate::knockout::Knockout;
use crate::memory::Memory;
use crate::round::with_game;
use crate::{Fingerprint, Json, Kind, Options, Public, Secret, Terms};

/// It gives away the round's secret, so it is made only when the round is over or abandoned.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Receipt {
    pub version: u32,
    pub secret: Secret,
    pub fingerprint: Fingerprint,
    pub phrase: String,
    /// The exact text of the [`Terms`] that went into the round's chance.
    pub terms: String,
    pub setup: Json,
    /// A list, kept as one text until its length has been checked.
    pub events: Json,
    pub abandoned: bool,
}

/// What a sound receipt showed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub game: Kind,
    pub fingerprint: Fingerprint,
    /// Whether it was compared with a fingerprint from the screen. If not, the receipt only agrees with itself.
    pub fingerprint_compared: bool,
    pub phrase: String,
    pub seats: usize,
    pub events: usize,
    pub abandoned: bool,
    /// The balls came from a real drum, so the receipt does not cover them.
    pub real_drum: bool,
    /// The round as it ended, to compare with what the room saw.
    pub outcome: Public,
}

/// Why a receipt fails. Front ends word each one from its `code` and fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Failure {
    Unreadable,
    /// More bytes, cards, events or corrections than any hall makes.
    TooLarge,
    UnknownVersion {
        version: u32,
    },
    /// The secret does not give the receipt's own fingerprint.
    SecretAltered,
    /// The receipt is not of the round whose fingerprint was seen.
    OtherRound {
        seen: Fingerprint,
        found: Fingerprint,
    },
    /// No round can be dealt on such terms.
    TermsAltered,
    CardsAltered,
    BallsAltered,
    CasesAltered,
    BoardAltered,
    /// Who starts, or a knock-out's cases.
    LotAltered,
    OfferAltered,
    /// The winning cards, a claim, the winner or the winnings.
    WinnersAltered,
    /// The rules do not allow this event, counted from 1.
    MoveAltered {
        event: usize,
    },
    /// The events stop before the result, and the round is not marked as abandoned.
    Unfinished,
}

impl Receipt {
    const VERSION: u32 = 1;
    pub const MAX_BYTES: usize = 32 << 20;
    pub const MAX_EVENTS: usize = 1_000_000;

    /// From a round as it is stored: `setup` and each event are JSON text.
    pub fn new(
        secret: Secret,
        phrase: &str,
        terms: &str,
        setup: &str,
        events: &[impl AsRef<str>],
        abandoned: bool,
    ) -> serde_json::Result<Self> {
        let events: Vec<&str> = events.iter().map(AsRef::as_ref).collect();
        let events = RawValue::from_string(format!("[{}]", events.join(",")))?;
        Ok(Self::of_json(secret, phrase, terms, RawValue::from_string(setup.to_owned())?, events, abandoned))
    }

    pub(crate) fn of_json(
        secret: Secret,
        phrase: &str,
        terms: &str,
        setup: Json,
        events: Json,
        abandoned: bool,
    ) -> Self {
        let (fingerprint, phrase, terms) = (secret.fingerprint(), phrase.to_owned(), terms.to_owned());
        Self { version: Self::VERSION, secret, fingerprint, phrase, terms, setup, events, abandoned }
    }

    /// Reads a file from anyone. A caller need read no more than one byte past [`MAX_BYTES`](Self::MAX_BYTES).
    pub fn parse(file: &[u8]) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if file.len() > Self::MAX_BYTES {
            return Err(Failure::TooLarge);
        }
        // Some editors on Windows add a byte-order mark.
        let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
        check_version(serde_json::from_slice::<Versioned>(file)?.version)?;
        Ok(serde_json::from_slice(file)?)
    }
}

/// Deals the round again and plays its moves through the rules. `seen` is the fingerprint that was on screen.
///
/// The largest receipts take seconds, so a server should call this off its event loop.
pub fn verify(receipt: &Receipt, seen: Option<Fingerprint>) -> Result<Summary, Failure> {
    check_version(receipt.version)?;
    let found = receipt.fingerprint;
    if receipt.secret.fingerprint() != found {
        return Err(Failure::SecretAltered);
    }
    if let Some(seen) = seen.filter(|&seen| seen != found) {
        return Err(Failure::OtherRound { seen, found });
    }
    let bytes = [&receipt.phrase, &receipt.terms, receipt.setup.get(), receipt.events.get()].map(str::len);
    // Counting allocates nothing.
    let events = serde_json::from_str::<Vec<IgnoredAny>>(receipt.events.get())?.len();
    if bytes.iter().sum::<usize>() > Receipt::MAX_BYTES || events > Receipt::MAX_EVENTS {
        return Err(Failure::TooLarge);
    }
    let Terms { options, entrants } = serde_json::from_str(&receipt.terms).map_err(|_| Failure::TermsAltered)?;
    Ok(Summary {
        game: options.kind(),
        fingerprint: found,
        fingerprint_compared: seen.is_some(),
        phrase: receipt.phrase.clone(),
        seats: entrants.len(),
        events,
        abandoned: receipt.abandoned,
        real_drum: matches!(&options, Options::Bingo(options) if options.drum == Drum::Real),
        outcome: with_game!(&options, |G, options| audit::replay::<G>(receipt, options, &entrants)?.into()),
    })
}

fn check_version(version: u32) -> Result<(), Failure> {
    if version == Receipt::VERSION { Ok(()) } else { Err(Failure::UnknownVersion { version }) }
}

impl From<serde_json::Error> for Failure {
    fn from(_: serde_json::Error) -> Self {
        Self::Unreadable
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Failure {}
