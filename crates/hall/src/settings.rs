//! What the host sets in "Ajustes".

use rusqlite::Connection;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::players::CLASSIC_PLAYERS;
use crate::store::{json, rows};
use crate::{Hall, Label, Problem, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub enrolment: Enrolment,
    pub credits: Credits,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Enrolment {
    /// At most three players, each known by a password of their own.
    #[default]
    Classic,
    Open,
}

/// For Deal's splash screen. Front ends name the project and its maintainers where those two are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credits {
    pub institution: Label,
    pub subject: Label,
    pub project: Label,
    pub team: Label,
}

impl Hall {
    pub async fn settings(&self) -> Result<Settings> {
        let read = |db: &Connection| {
            Ok(Settings {
                enrolment: get(db, "enrolment")?.unwrap_or_default(),
                credits: get(db, "credits")?.unwrap_or_default(),
            })
        };
        self.store().read(read).await
    }

    pub async fn set_credits(&self, credits: Credits) -> Result<()> {
        self.store().write(move |db| set(db, "credits", &credits)).await
    }

    pub async fn set_enrolment(&self, enrolment: Enrolment) -> Result<()> {
        let _turn = self.registry_turn().await;
        if enrolment == Enrolment::Classic && self.enrolled().await?.len() > CLASSIC_PLAYERS {
            return Err(Problem::EnrolmentTooLarge { max: CLASSIC_PLAYERS });
        }
        self.store().write(move |db| set(db, "enrolment", &enrolment)).await
    }
}

pub(crate) fn get<T: DeserializeOwned>(db: &Connection, key: &str) -> Result<Option<T>> {
    Ok(rows(db, "SELECT value FROM settings WHERE key = ?", [key], |row| json(row, 0))?.pop())
}

pub(crate) fn set(db: &Connection, key: &str, value: &impl Serialize) -> Result<()> {
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, serde_json::to_string(value)?))?;
    Ok(())
}
