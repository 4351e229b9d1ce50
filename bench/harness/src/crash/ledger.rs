//! What the hall has said that it did, kept outside it, and then set against its database.

use std::collections::{BTreeMap, BTreeSet};

use games::{Participant, Public, memory};
use hall::TableView;
use rusqlite::Connection;

use crate::Result;

/// One row each time that a fact is stored, in the words that the ledger has for it.
const STORED: &str = "
    WITH here AS (SELECT id FROM tables WHERE code = ?1)
    SELECT 'seat ' || name FROM seats WHERE table_id IN here
    UNION ALL SELECT 'dealt' FROM rounds WHERE table_id IN here
    UNION ALL SELECT format('round %d vote %d %d', round, step, seat) FROM votes WHERE table_id IN here
    UNION ALL SELECT format('round %d %s %d', round, merit, seat) || iif(merit = 'winnings', ' ' || value, '')
        FROM results WHERE table_id IN here AND merit != 'deal'
    UNION ALL SELECT format('round %d %s', round, key) || CASE key
            WHEN 'uncovered' THEN format(' %d %d', value ->> '$.cell.row', value ->> '$.cell.column')
            WHEN 'opened' THEN format(' %d', value ->> '$.case')
            ELSE '' END
        FROM events, json_each(event)
        WHERE table_id IN here AND key IN ('uncovered', 'held', 'opened', 'called', 'claimed', 'corrected')
    UNION ALL
    SELECT format('round %d %s', round, iif(event = '\"given\"', 'given', 'drew')) FROM events
    WHERE table_id IN here AND (event IN ('\"given\"', '\"emptied\"') OR event -> 'drawn' NOTNULL)
    UNION ALL
    SELECT format('sale %d %s', number, holder) FROM cards
    WHERE status = 'sold' AND series = (SELECT arrangements ->> '$.series' FROM tables WHERE id IN here)
    UNION ALL
    SELECT 'key ' || card FROM card_keys WHERE table_id IN here AND place NOTNULL
    UNION ALL
    SELECT 'picture ' || id FROM pictures WHERE sent_to = ?1";

/// For one table.
#[derive(Default)]
pub struct Ledger {
    facts: BTreeMap<String, Times>,
    pub acknowledged: usize,
    /// How many orders a kill left unanswered.
    pub resent: usize,
}

#[derive(Clone, Copy, Default)]
struct Times {
    promised: usize,
    /// Unanswered before a kill and refused after it, most likely because it had been stored.
    possible: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct Audit {
    pub lost: Vec<String>,
    pub doubled: Vec<String>,
}

impl Ledger {
    /// One order, with all that it promises.
    pub fn acknowledge(&mut self, facts: impl IntoIterator<Item = String>) {
        self.acknowledged += 1;
        facts.into_iter().for_each(|fact| self.facts.entry(fact).or_default().promised += 1);
    }

    pub fn allow(&mut self, fact: String) {
        self.facts.entry(fact).or_default().possible += 1;
    }

    /// A result that any screen has shown is a promise too.
    pub fn note_results(&mut self, view: &TableView) {
        let Some(round) = &view.round else { return };
        let mut results = Vec::new();
        match &round.game {
            Public::Memory(game) => {
                for score in &game.scores {
                    results.extend((0..score.pairs).map(|_| format!("points {}", score.seat)));
                }
                if let memory::News::Ended { winner: Some(seat) } = game.news {
                    results.push(format!("win {seat}"));
                }
            }
            Public::Deal(game) => {
                results.extend(game.outcome.map(|end| format!("winnings {} {}", game.contestant, end.winnings().0)));
            }
            Public::Bingo(game) => {
                for holder in game.winners.iter().flat_map(|stage| &stage.holders) {
                    if let Participant::Seat(seat) = holder {
                        results.push(format!("win {seat}"));
                    }
                }
            }
            Public::Raffle(game) => {
                for prize in &game.prizes {
                    if let Some(Participant::Seat(seat)) = prize.winner {
                        results.push(format!("win {seat}"));
                    }
                }
            }
            Public::Knockout(_) | Public::Interval(_) => {}
        }
        for (result, shown) in count(results) {
            let times = self.facts.entry(format!("round {} {result}", round.number)).or_default();
            times.promised = times.promised.max(shown);
        }
    }

    pub fn audit(&self, db: &Connection, code: &str) -> Result<Audit> {
        let mut stored = db.prepare(STORED)?;
        Ok(self.compare(stored.query_map([code], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?))
    }

    fn compare(&self, stored: Vec<String>) -> Audit {
        let (stored, mut audit) = (count(stored), Audit::default());
        for fact in self.facts.keys().chain(stored.keys()).collect::<BTreeSet<_>>() {
            let Times { promised, possible } = self.facts.get(fact).copied().unwrap_or_default();
            let found = stored.get(fact).copied().unwrap_or(0);
            audit.lost.extend((found..promised).map(|_| fact.clone()));
            audit.doubled.extend((promised + possible..found).map(|_| fact.clone()));
        }
        audit
    }
}

fn count(facts: Vec<String>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    facts.into_iter().for_each(|fact| *counts.entry(fact).or_default() += 1);
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fact_is_stored_as_often_as_it_was_promised_or_may_have_been() {
        let facts = |facts: &str| facts.chars().map(String::from).collect::<Vec<_>>();
        let mut ledger = Ledger::default();
        ledger.acknowledge(facts("aab"));
        ledger.allow("b".into());
        for (stored, lost, doubled) in
            [("aab", "", ""), ("aabb", "", ""), ("ab", "a", ""), ("", "aab", ""), ("aaabbbc", "", "abc")]
        {
            assert_eq!(ledger.compare(facts(stored)), Audit { lost: facts(lost), doubled: facts(doubled) }, "{stored}");
        }
    }
}
