//! The printed cards in play at a table.

use games::bingo::{self, Card};
use games::{Action, Options};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::state::State;
use super::{Plan, Table};
use crate::series::cards_in;
use crate::{CardRanges, Hall, Problem, Result, Serial, SeriesId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paper {
    pub series: SeriesId,
    pub numbers: CardRanges,
}

/// Each card's number, numbers and holder, in ascending order.
pub(super) type PaperCards = Vec<(u32, Card, Option<String>)>;

impl Hall {
    /// From the table's next round on. Empty `numbers` are the whole series, and no series is no paper.
    pub async fn put_paper_in_play(&self, table: &Table, series: Option<SeriesId>, numbers: &str) -> Result<()> {
        let Some(series) = series else { return table.set_paper(None, Vec::new()).await };
        let numbers =
            if numbers.trim().is_empty() { self.store().series(series).await?.numbers() } else { numbers.parse()? };
        let paper = Paper { series, numbers };
        let wanted = paper.clone();
        let cards = self.store().read(move |db| cards_in(db, wanted.series, &wanted.numbers)).await?;
        table.set_paper(Some(paper), cards).await
    }
}

impl State {
    /// A series that has been erased is no longer in play.
    pub fn load_paper(&mut self, db: &Connection) -> Result<()> {
        match self.arrangements.paper.as_ref().map(|paper| cards_in(db, paper.series, &paper.numbers)) {
            None => {}
            Some(Err(Problem::NoSuchSeries { .. })) => self.arrangements.paper = None,
            Some(cards) => self.paper_cards = cards?,
        }
        Ok(())
    }

    /// Leaving the paper out of a round of another format would cheat its holders in silence, so that is refused.
    pub fn with_paper(&self, mut plan: Plan) -> Result<Plan> {
        plan.dressing.series = None;
        if let (Options::Bingo(options), Some((_, first, _))) = (&mut plan.options, self.paper_cards.first()) {
            if first.format() != options.format {
                return Err(Problem::PaperOtherFormat { balls: first.format().balls() });
            }
            options.paper = self.paper_cards.iter().map(|&(number, card, _)| (number, card)).collect();
            plan.dressing.series = self.arrangements.paper.as_ref().map(|paper| paper.series);
        }
        Ok(plan)
    }

    /// The action that checks the card with this serial.
    pub fn check(&self, serial: &str) -> Result<Action> {
        let Serial { series, number } = serial.parse()?;
        if self.round.as_ref().ok_or(Problem::NoRound)?.dressing.series != Some(series) {
            return Err(Problem::OtherSeries { series: series.0 });
        }
        Ok(bingo::Action::Check(number).into())
    }

    pub fn paper_holder(&self, number: u32) -> Option<String> {
        let series = self.round.as_ref()?.dressing.series;
        self.arrangements.paper.as_ref().filter(|paper| Some(paper.series) == series)?;
        let index = self.paper_cards.binary_search_by_key(&number, |&(number, ..)| number).ok()?;
        self.paper_cards[index].2.clone()
    }
}
