//! Telling one seller from another.

use std::collections::HashMap;

use rusqlite::Connection;

use super::SeriesId;
use crate::storage::rows;
use crate::{Name, Result};

/// A series' sellers, so that "3.º A" and "3º a" are one, spelt as it was first.
pub(super) struct Sellers(HashMap<String, String>);

impl Sellers {
    pub fn of(db: &Connection, series: SeriesId) -> Result<Self> {
        let sql = "SELECT DISTINCT seller FROM cards WHERE series = ? AND seller IS NOT NULL";
        let names: Vec<String> = rows(db, sql, [series.0], |row| Ok(row.get(0)?))?;
        Ok(Self(names.into_iter().map(|name| (Self::key(&name), name)).collect()))
    }

    pub fn spelling(&mut self, typed: Option<&String>) -> Option<String> {
        typed.map(|typed| self.0.entry(Self::key(typed)).or_insert_with(|| typed.clone()).clone())
    }

    fn key(name: &str) -> String {
        Name::key_of(&name.replace(['º', '°', 'ª'], "")).replace(['.', ' '], "")
    }
}
