//! Reading the register, and the night so far, for a table.

use std::collections::HashMap;

use rusqlite::Connection;

use crate::series::{cards_in, series_in, sold_in};
use crate::storage::rows;
use crate::table::paper::{EarlierWin, SuppliedCard, Supply};
use crate::{CardRanges, Paper, Problem, Result, SeriesId, Store};

/// `None` also for a series that has been erased.
pub(crate) fn paper(db: &Connection, series: Option<SeriesId>, sold_only: bool) -> Result<Option<Paper>> {
    let series = match series.map(|id| series_in(db, id)) {
        None | Some(Err(Problem::NoSuchSeries { .. })) => return Ok(None),
        Some(series) => series?,
    };
    let sold = sold_in(db, series.id)?;
    let numbers = if sold_only { CardRanges::of(sold.iter().copied()) } else { Some(series.numbers()) };
    Ok(Some(Paper {
        series: series.id,
        format: series.format,
        count: series.count(),
        sold: sold.len() as u32,
        numbers,
    }))
}

impl Store {
    pub(crate) async fn supply(&self, code: &str, series: Option<SeriesId>, looks_back: bool) -> Result<Supply> {
        let cards = move |db: &Connection| {
            let Some(id) = series else { return Ok(Vec::new()) };
            let sold = sold_in(db, id)?;
            let sql = "SELECT number, contact FROM cards WHERE series = ? AND contact IS NOT NULL";
            let contacts: HashMap<u32, String> =
                rows(db, sql, [id.0], |row| Ok((row.get(0)?, row.get(1)?)))?.into_iter().collect();
            let supplied = |(number, card, holder)| SuppliedCard {
                number,
                card,
                holder,
                phone: contacts.get(&number).and_then(|contact| last_digits(contact)),
                is_sold: sold.binary_search(&number).is_ok(),
            };
            Ok(cards_in(db, id, &series_in(db, id)?.numbers())?.into_iter().map(supplied).collect())
        };
        let earlier = if looks_back { Some(self.earlier_wins(code).await?) } else { None };
        Ok(Supply { series, cards: self.read(cards).await?, earlier })
    }

    async fn earlier_wins(&self, code: &str) -> Result<Vec<EarlierWin>> {
        let mut wins = Vec::new();
        for round in self.report(code).await? {
            let (game, series) = (round.game.kind(), round.presentation.series);
            let winners = round.results.stages.iter().flat_map(|stage| &stage.winners);
            wins.extend(winners.map(|&winner| EarlierWin {
                game,
                winner,
                name: round.names.get(&winner).cloned(),
                series,
            }));
        }
        Ok(wins)
    }
}

/// Seven, so that a country's or an area's code makes no difference.
pub(super) fn last_digits(contact: &str) -> Option<String> {
    let digits: String = contact.chars().filter(char::is_ascii_digit).collect();
    Some(digits[digits.len().checked_sub(7)?..].to_owned())
}
