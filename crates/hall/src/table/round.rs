//! A round at a table: as the database keeps it, and as it is played.

use std::collections::BTreeMap;

use games::{Award, Chance, Fingerprint, Json, Options, Participant, Pool, Public, Round, Seat, Secret, Status, Terms};
use serde::{Deserialize, Serialize};

use super::{Decision, Marks, Presentation};
use crate::{Label, Result};

pub(crate) struct StoredRound {
    /// Its place among all that the table has dealt. Orders and links name it by this.
    pub number: u32,
    /// Its number on screen. See [`Part::ordinal`](super::Part::ordinal).
    pub ordinal: u32,
    /// In seconds since 1970.
    pub started: u64,
    pub secret: Secret,
    pub phrase: Label,
    pub presentation: Presentation,
    pub terms: String,
    pub setup: Json,
    pub events: Vec<Json>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundState {
    Open,
    /// The result is known and still on screen.
    Settled,
    Finished,
    Abandoned,
}

/// The round on screen.
pub(crate) struct CurrentRound {
    pub number: u32,
    pub ordinal: u32,
    pub started: u64,
    pub game: Box<dyn Round>,
    /// As they were planned, without the table's printed cards.
    pub options: Options,
    /// Sorted.
    pub entrants: Vec<Seat>,
    /// The names of its cards' holders, which stay even if the table is given other cards for the next round.
    pub holders: BTreeMap<Participant, String>,
    pub presentation: Presentation,
    pub fingerprint: Fingerprint,
    /// How many events, and which awards and wins on paper, have been noted for storing.
    pub events: usize,
    pub awards: Vec<Award>,
    pub paper_wins: Vec<(usize, Participant)>,
    /// The audience's, on the open step: true for yes.
    pub votes: BTreeMap<Seat, bool>,
    pub marks: BTreeMap<Seat, Marks>,
}

impl CurrentRound {
    pub fn decision(&self) -> Decision {
        Decision { round: self.number, step: self.game.status().step }
    }

    /// Every winner so far, with their stage.
    pub fn winners(&self) -> impl Iterator<Item = (usize, Participant)> {
        let stages = self.game.results().into_iter().flat_map(|results| results.stages).enumerate();
        stages.flat_map(|(index, stage)| stage.winners.into_iter().map(move |winner| (index, winner)))
    }

    pub fn winning_paper(&self) -> Vec<(usize, Participant)> {
        self.winners().filter(|(_, winner)| !matches!(winner, Participant::Seat(_))).collect()
    }
}

impl StoredRound {
    /// The round as its events leave it. One that has just been dealt starts here too.
    pub fn replay(&self) -> Result<CurrentRound> {
        let mut terms: Terms = serde_json::from_str(&self.terms)?;
        let mut game = terms.open(&self.setup, Chance::new(&self.secret, &self.phrase, &self.terms))?;
        self.events.iter().try_for_each(|event| game.replay(event))?;
        terms.entrants.sort_unstable();
        let round = CurrentRound {
            paper_wins: Vec::new(),
            number: self.number,
            ordinal: self.ordinal,
            started: self.started,
            holders: (1..).map(Participant::Ticket).zip(self.presentation.names.iter().map(Label::to_string)).collect(),
            awards: game.awards(),
            game,
            options: terms.options.with_pool(Pool::default()),
            entrants: terms.entrants,
            presentation: self.presentation.clone(),
            fingerprint: self.secret.fingerprint(),
            events: self.events.len(),
            votes: BTreeMap::new(),
            marks: BTreeMap::new(),
        };
        Ok(CurrentRound { paper_wins: round.winning_paper(), ..round })
    }
}

/// Whether a round on screen has its result for good. A real drum's balls can be corrected even after a win.
pub(crate) fn is_over(status: Status, game: &Public) -> bool {
    status.settled && !game.has_real_drum()
}
