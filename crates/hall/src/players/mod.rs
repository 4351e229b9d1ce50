//! Registered players: registering, enrolling in Memoria, signing in, and the host's changes to them.

use rusqlite::Connection;
use rusqlite::types::Value;
use serde::{Deserialize, Serialize};

use crate::passwords::Password;
use crate::store::rows;
use crate::text::Cedula;
use crate::{Enrolment, Hall, Name, Problem, Result, Token};

/// The most that Memoria holds under classic enrolment.
pub const CLASSIC_PLAYERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

/// A player as the host sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// Masked.
    pub cedula: Option<String>,
    pub enrolled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SignedIn {
    pub id: PlayerId,
    pub name: String,
    pub pass: Pass,
}

/// Proof of a sign-in. It is derived from the salted hash, so it outlasts a restart and ends with the password.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass(pub Token);

pub(crate) struct Account {
    player: Player,
    password_hash: String,
}

impl Account {
    fn signed_in(&self) -> SignedIn {
        let Player { id, name, .. } = self.player.clone();
        let proof = Token::presented(&self.password_hash).digest();
        SignedIn { id, name, pass: Pass(Token::presented(&format!("{}.{proof}", id.0))) }
    }
}

impl Hall {
    /// Deal's registration: a name and a password, with no cap.
    pub async fn register(&self, name: &str, password: &str) -> Result<SignedIn> {
        let name = Name::new(name)?;
        let hash = Password::new(password)?.hash().await?;
        let _turn = self.registry_turn().await;
        self.store().write(move |db| Ok(insert(db, &name, &hash)?.signed_in())).await
    }

    /// Memoria's "Inscripción", for a new player or an existing one with the right password. Returns the name.
    pub async fn enrol(&self, name: &str, cedula: &str, password: &str) -> Result<String> {
        let (name, cedula, password) = (Name::new(name)?, Cedula::new(cedula)?, Password::new(password)?);
        let _turn = self.registry_turn().await;
        let classic = self.settings().await?.enrolment == Enrolment::Classic;
        let existing = self.account("name_key = ?", name.key()).await?;
        if let Some(Account { player, .. }) = existing.as_ref().filter(|account| account.player.enrolled) {
            return Err(Problem::AlreadyEnrolled { name: player.name.clone() });
        }
        if classic && self.enrolled().await?.len() >= CLASSIC_PLAYERS {
            return Err(Problem::EnrolmentFull { max: CLASSIC_PLAYERS });
        }
        if let Some(Account { player, password_hash }) = &existing
            && !password.matches(password_hash).await?
        {
            return Err(Problem::EnrolledWithOtherPassword { name: player.name.clone() });
        }
        let existing = existing.map(|account| account.player);
        let cedula = match cedula {
            None if classic => return Err(Problem::CedulaMissing),
            cedula => cedula.map(|cedula| cedula.expose().to_owned()),
        };
        if let Some(holder) = self.account("cedula = ?", cedula.clone()).await?
            && Some(holder.player) != existing
        {
            return Err(Problem::CedulaTaken);
        }
        if classic && !self.enrolled_with(&password).await?.is_empty() {
            return Err(Problem::PasswordTaken);
        }
        let hash = password.hash().await?;
        let enrol = move |db: &Connection| {
            let player = existing.map_or_else(|| insert(db, &name, &hash).map(|account| account.player), Ok)?;
            let sql = "UPDATE players SET enrolled = 1, cedula = coalesce(?, cedula) WHERE id = ?";
            db.execute(sql, (cedula, player.id.0))?;
            Ok(player.name)
        };
        self.store().write(enrol).await
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Result<SignedIn> {
        let key = Name::new(name)?.key();
        let check = async {
            match self.account("name_key = ?", key.clone()).await? {
                Some(account) if Password::attempt(password).matches(&account.password_hash).await? => {
                    Ok(account.signed_in())
                }
                _ => Err(Problem::WrongNameOrPassword),
            }
        };
        self.password_throttle().pace(&key, check).await
    }

    /// Signs in an enrolled player. Under classic enrolment the password alone says who, and `name` is not read.
    pub async fn sign_in_to_memory(&self, name: &str, password: &str) -> Result<SignedIn> {
        if self.settings().await?.enrolment == Enrolment::Open {
            let player = self.sign_in(name, password).await?;
            return self.enrolled_bearer(&player.pass).await;
        }
        let check = async {
            match &self.enrolled_with(&Password::attempt(password)).await?[..] {
                [] => Err(Problem::WrongPassword),
                [account] => Ok(account.signed_in()),
                // Two who enrolled while enrolment was open.
                _ => Err(Problem::PasswordShared),
            }
        };
        self.password_throttle().pace("", check).await
    }

    /// Whose pass this is.
    pub async fn bearer(&self, pass: &Pass) -> Result<SignedIn> {
        let id = pass.0.expose().split('.').next().and_then(|id| id.parse::<i64>().ok());
        let player = self.account("id = ?", id).await?.map(|account| account.signed_in());
        player.filter(|player| player.pass == *pass).ok_or(Problem::NotSignedIn)
    }

    pub(crate) async fn enrolled_bearer(&self, pass: &Pass) -> Result<SignedIn> {
        let player = self.bearer(pass).await?;
        match self.account("id = ? AND enrolled", player.id.0).await? {
            Some(_) => Ok(player),
            None => Err(Problem::NotEnrolled { name: player.name }),
        }
    }

    /// In order of name.
    pub async fn players(&self) -> Result<Vec<Player>> {
        Ok(self.accounts("?", true).await?.into_iter().map(|account| account.player).collect())
    }

    /// Those enrolled in Memoria, in order of name.
    pub async fn enrolled(&self) -> Result<Vec<Player>> {
        Ok(self.accounts("enrolled = ?", true).await?.into_iter().map(|account| account.player).collect())
    }

    pub async fn rename_player(&self, id: PlayerId, name: &str) -> Result<()> {
        let name = Name::new(name)?;
        self.change_player(id, move |db| {
            require_free(db, &name, Some(id))?;
            db.execute("UPDATE players SET name = ?, name_key = ? WHERE id = ?", (&*name, name.key(), id.0))?;
            db.execute("UPDATE seats SET name = ? WHERE player_id = ?", (&*name, id.0))?;
            Ok(())
        })
        .await
    }

    pub async fn reset_password(&self, id: PlayerId, password: &str) -> Result<()> {
        let password = Password::new(password)?;
        let _turn = self.registry_turn().await;
        let account = self.account("id = ?", id.0).await?.ok_or(Problem::NoSuchPlayer)?;
        if account.player.enrolled
            && self.settings().await?.enrolment == Enrolment::Classic
            && self.enrolled_with(&password).await?.iter().any(|other| other.player.id != id)
        {
            return Err(Problem::PasswordTaken);
        }
        let hash = password.hash().await?;
        let sql = "UPDATE players SET password_hash = ? WHERE id = ?";
        self.store().write(move |db| Ok(db.execute(sql, (hash, id.0)).map(drop)?)).await
    }

    /// Frees a place in Memoria. The player's points come back with a new enrolment.
    pub async fn unenrol(&self, id: PlayerId) -> Result<()> {
        let sql = "UPDATE players SET enrolled = 0 WHERE id = ?";
        self.change_player(id, move |db| Ok(db.execute(sql, [id.0]).map(drop)?)).await
    }

    /// Leaves only numbered seats, so that the other players' games and records stay whole.
    pub async fn erase_player(&self, id: PlayerId) -> Result<()> {
        self.change_player(id, move |db| {
            for sql in [
                "UPDATE rounds SET state = 'abandoned' WHERE state = 'open' AND EXISTS (
                     SELECT 1 FROM seats JOIN tables ON tables.id = seats.table_id, json_each(rounds.terms, '$.entrants')
                     WHERE player_id = ?1 AND seats.table_id = rounds.table_id AND value = seats.number
                         AND code IN ('memory', 'deal'))",
                "DELETE FROM results WHERE (table_id, seat) IN (SELECT table_id, number FROM seats WHERE player_id = ?1)",
                "UPDATE seats SET name = '', standing = 'removed', player_id = NULL, token_digest = NULL
                 WHERE player_id = ?1",
                "DELETE FROM players WHERE id = ?1",
            ] {
                db.execute(sql, [id.0])?;
            }
            Ok(())
        })
        .await?;
        self.store().scrub().await
    }

    async fn change_player(
        &self,
        id: PlayerId,
        change: impl FnOnce(&Connection) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let _turn = self.registry_turn().await;
        self.account("id = ?", id.0).await?.ok_or(Problem::NoSuchPlayer)?;
        self.store().write(change).await?;
        self.reload_tables().await;
        Ok(())
    }

    /// Salted hashes cannot be compared, so the password is tried against each of the few enrolled.
    async fn enrolled_with(&self, password: &Password) -> Result<Vec<Account>> {
        let mut found = Vec::new();
        for account in self.accounts("enrolled = ?", true).await? {
            if password.matches(&account.password_hash).await? {
                found.push(account);
            }
        }
        Ok(found)
    }

    async fn account(&self, condition: &'static str, value: impl Into<Value>) -> Result<Option<Account>> {
        Ok(self.accounts(condition, value).await?.pop())
    }

    async fn accounts(&self, condition: &'static str, value: impl Into<Value>) -> Result<Vec<Account>> {
        let columns = "id, name, cedula, enrolled, password_hash";
        let (sql, value) = (format!("SELECT {columns} FROM players WHERE {condition} ORDER BY name_key"), value.into());
        let account = |row: &rusqlite::Row<'_>| {
            let cedula = row.get::<_, Option<String>>(2)?.as_deref().map(Cedula::mask);
            let player = Player { id: PlayerId(row.get(0)?), name: row.get(1)?, cedula, enrolled: row.get(3)? };
            Ok(Account { player, password_hash: row.get(4)? })
        };
        self.store().read(move |db| rows(db, &sql, [value], account)).await
    }
}

fn insert(db: &Connection, name: &Name, hash: &str) -> Result<Account> {
    require_free(db, name, None)?;
    let sql = "INSERT INTO players (name, name_key, password_hash, enrolled) VALUES (?, ?, ?, 0)";
    db.execute(sql, (&**name, name.key(), hash))?;
    let player = Player { id: PlayerId(db.last_insert_rowid()), name: name.to_string(), cedula: None, enrolled: false };
    Ok(Account { player, password_hash: hash.to_owned() })
}

fn require_free(db: &Connection, name: &Name, except: Option<PlayerId>) -> Result<()> {
    let sql = "SELECT name FROM players WHERE name_key = ? AND id IS NOT ?";
    match rows(db, sql, (name.key(), except.map(|id| id.0)), |row| Ok(row.get(0)?))?.pop() {
        Some(name) => Err(Problem::NameTaken { name }),
        None => Ok(()),
    }
}
