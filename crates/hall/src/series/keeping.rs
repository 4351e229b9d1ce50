//! Storing a draft. Every table's commits wait for the one writer, so a large set goes in parts, with theirs in between.
//!
//! The set's own row comes with the last part. Until then its cards are beyond [`MADE`], and nobody sees them.

use std::ops::Range;

use rusqlite::Connection;

use super::{Draft, PaperCard, SeriesId, series_in};
use crate::storage::{rows, settings};
use crate::{Name, Problem, Result, Store, Token};

/// A condition on `cards`: those of the series `?1` whose set is whole.
pub(super) const MADE: &str = "series = ?1 AND number <= (SELECT max(last) FROM card_sets WHERE series = ?1)";

/// A few milliseconds of the writer's time.
const CARDS_A_PART: usize = 2000;
/// With a series' id, the setting that says which draft may add to it. Even another process may be trying to.
const CLAIM: &str = "making ";

impl Store {
    /// All or nothing, even if the caller stops waiting.
    pub async fn keep(&self, draft: &Draft) -> Result<()> {
        let (store, draft, claim) = (self.clone(), draft.clone(), Token::fresh());
        // A command makes one commit, which leaves nothing if it is killed, and which no hall that opens can mistake for debris.
        let (count, size) = (draft.cards().len(), if self.is_hosted { CARDS_A_PART } else { usize::MAX });
        let keep = async move {
            for first in (0..count).step_by(size) {
                let part = first..first.saturating_add(size).min(count);
                let (draft, claim) = (draft.clone(), claim.clone());
                store.write(move |db| keep_part(db, &draft, part, &claim)).await?;
            }
            Ok(())
        };
        tokio::spawn(keep).await?
    }

    /// Undoes [`keep`](Self::keep), for cards whose file never came to be. A set that others have followed stays.
    pub async fn take_back(&self, draft: &Draft) -> Result<()> {
        let (id, set) = (draft.series().id, draft.set());
        let undo = move |db: &Connection| {
            if series_in(db, id)?.count() == set.last {
                db.execute("DELETE FROM card_sets WHERE series = ? AND first = ?", [id.0, set.first])?;
                drop_unfinished(db, id)?;
            }
            Ok(())
        };
        self.write(undo).await
    }
}

fn keep_part(db: &Connection, draft: &Draft, part: Range<usize>, claim: &Token) -> Result<()> {
    let (series, set, key) = (draft.series(), draft.set(), format!("{CLAIM}{}", draft.series().id));
    if part.start == 0 {
        begin(db, draft)?;
        settings::set(db, &key, claim)?;
    } else if settings::get::<Token>(db, &key)?.as_ref() != Some(claim) {
        return Err(Problem::SeriesChanged);
    }
    let sql = "INSERT INTO cards (series, number, cells, holder, search, status)
               VALUES (?1, ?2, ?3, ?4, ?5, iif(?4 IS NULL, 'unsold', 'sold'))";
    let mut insert = db.prepare(sql)?;
    for PaperCard { serial, card, holder } in &draft.cards()[part.clone()] {
        insert.execute((
            series.id.0,
            serial.number,
            card.cells(),
            holder,
            holder.as_deref().map(Name::plain_key_of),
        ))?;
    }
    if part.end == draft.cards().len() {
        db.execute("INSERT INTO card_sets VALUES (?, ?, ?)", [series.id.0, set.first, set.last])?;
        settings::remove(db, &key)?;
    }
    Ok(())
}

fn begin(db: &Connection, draft: &Draft) -> Result<()> {
    let series = draft.series();
    if draft.set().first == 1 {
        let deck = series.deck.as_ref().map(serde_json::to_string).transpose()?;
        let row = (series.id.0, series.format.balls(), &series.title, draft.keys.0.expose(), deck);
        Ok(db.execute("INSERT INTO series VALUES (?, ?, ?, ?, ?)", row).map(drop)?)
    } else if series_in(db, series.id)?.count() + 1 == draft.set().first {
        drop_unfinished(db, series.id)
    } else {
        Err(Problem::SeriesChanged)
    }
}

/// What a crash or a full disk left of any set.
pub(crate) fn drop_unfinished_sets(db: &Connection) -> Result<()> {
    let sql = "SELECT CAST(substr(key, length(?1) + 1) AS INTEGER) FROM settings WHERE key LIKE ?1 || '%'";
    rows(db, sql, [CLAIM], |row| Ok(SeriesId(row.get(0)?)))?.into_iter().try_for_each(|id| drop_unfinished(db, id))
}

fn drop_unfinished(db: &Connection, id: SeriesId) -> Result<()> {
    let count = "(SELECT ifnull(max(last), 0) FROM card_sets WHERE series = ?1)";
    db.execute(&format!("DELETE FROM cards WHERE series = ?1 AND number > {count}"), [id.0])?;
    db.execute(&format!("DELETE FROM series WHERE id = ?1 AND {count} = 0"), [id.0])?;
    settings::remove(db, &format!("{CLAIM}{id}")).map(drop)
}
