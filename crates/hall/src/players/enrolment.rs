//! Who plays Memoria, under classic enrolment or open.

use rusqlite::Connection;

use super::account::{Account, insert};
use super::password::Password;
use super::{Pass, Player, SignedIn};
use crate::text::Cedula;
use crate::{Enrolment, Hall, Name, Problem, Result};

/// The most that Memoria holds under classic enrolment.
pub(crate) const CLASSIC_PLAYERS: usize = 3;

impl Hall {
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

    /// Those enrolled in Memoria, in order of name.
    pub async fn enrolled(&self) -> Result<Vec<Player>> {
        Ok(self.accounts("enrolled = ?", true).await?.into_iter().map(|account| account.player).collect())
    }

    pub(crate) async fn enrolled_bearer(&self, pass: &Pass) -> Result<SignedIn> {
        let player = self.bearer(pass).await?;
        match self.account("id = ? AND enrolled", player.id.0).await? {
            Some(_) => Ok(player),
            None => Err(Problem::NotEnrolled { name: player.name }),
        }
    }

    /// Salted hashes cannot be compared, so the password is tried against each of the few enrolled.
    pub(super) async fn enrolled_with(&self, password: &Password) -> Result<Vec<Account>> {
        let mut found = Vec::new();
        for account in self.accounts("enrolled = ?", true).await? {
            if password.matches(&account.password_hash).await? {
                found.push(account);
            }
        }
        Ok(found)
    }
}
