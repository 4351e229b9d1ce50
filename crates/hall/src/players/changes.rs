//! What the host can do to a player. Renaming and erasing also change seats, so they go through the hall, which has its
//! tables read again.

use rusqlite::Connection;

use super::account::require_free;
use super::password::Password;
use super::{Enrolment, PlayerId, Players};
use crate::storage::note_erasure;
use crate::{Name, Problem, Result};

impl Players {
    pub(crate) async fn rename(&self, id: PlayerId, name: &str) -> Result<()> {
        let name = Name::new(name)?;
        self.change(id, move |db| {
            require_free(db, &name, Some(id))?;
            db.execute("UPDATE players SET name = ?, name_key = ? WHERE id = ?", (&*name, name.key(), id.0))?;
            db.execute("UPDATE seats SET name = ? WHERE player_id = ?", (&*name, id.0))?;
            Ok(())
        })
        .await
    }

    pub async fn reset_password(&self, id: PlayerId, password: &str) -> Result<()> {
        let password = Password::new(password)?;
        let _turn = self.changing.lock().await;
        let account = self.account("id = ?", id.0).await?.ok_or(Problem::NoSuchPlayer)?;
        if account.player.enrolled
            && self.enrolment().await? == Enrolment::Classic
            && self.enrolled_with(&password).await?.iter().any(|other| other.player.id != id)
        {
            return Err(Problem::PasswordTaken);
        }
        let hash = password.hash().await?;
        let sql = "UPDATE players SET password_hash = ? WHERE id = ?";
        self.store.write(move |db| Ok(db.execute(sql, (hash, id.0)).map(drop)?)).await
    }

    /// Frees a place in Memoria. The player's points come back with a new enrolment.
    pub async fn unenrol(&self, id: PlayerId) -> Result<()> {
        let sql = "UPDATE players SET enrolled = 0 WHERE id = ?";
        self.change(id, move |db| Ok(db.execute(sql, [id.0]).map(drop)?)).await
    }

    /// Leaves only numbered seats, so that the other players' games and records stay whole.
    pub(crate) async fn erase(&self, id: PlayerId) -> Result<()> {
        self.change(id, move |db| {
            for sql in [
                "UPDATE rounds SET state = 'abandoned' WHERE state = 'open' AND EXISTS (
                     SELECT 1 FROM seats JOIN tables ON tables.id = seats.table_id, json_each(rounds.terms, '$.entrants')
                     WHERE player_id = ?1 AND seats.table_id = rounds.table_id AND value = seats.number
                         AND code IN ('memory', 'deal'))",
                "DELETE FROM results WHERE (table_id, seat) IN (SELECT table_id, number FROM seats WHERE player_id = ?1)",
                "DELETE FROM points WHERE (table_id, seat) IN (SELECT table_id, number FROM seats WHERE player_id = ?1)",
                "UPDATE seats SET name = '', standing = 'removed', player_id = NULL, token_digest = NULL
                 WHERE player_id = ?1",
                "DELETE FROM players WHERE id = ?1",
            ] {
                db.execute(sql, [id.0])?;
            }
            note_erasure(db)
        })
        .await
    }

    async fn change(
        &self,
        id: PlayerId,
        change: impl FnOnce(&Connection) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let _turn = self.changing.lock().await;
        self.account("id = ?", id.0).await?.ok_or(Problem::NoSuchPlayer)?;
        self.store.write(change).await
    }
}
