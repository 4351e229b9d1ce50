//! An event with cards to sell.

use games::bingo::Action;
use games::cards::{Ball, Format};
use games::{Options, Participant};
use hall::{
    CardRanges, Cast, Command, Holder, Label, Particulars, Plan, RegisterEntry, Result, Sale, SeriesId, Table, Token,
};

use crate::fixture::{Fixture, Phone, guest};
use crate::playing::*;

pub struct Fundraiser {
    pub hall: Fixture,
    pub table: Table,
    pub series: SeriesId,
}

pub fn numbers(typed: &str) -> CardRanges {
    CardRanges::read(typed, hall::MAX_CARDS).unwrap()
}

pub async fn make_series(hall: &Fixture, format: Format, count: u32) -> SeriesId {
    let draft = hall.store().draft_series(format, Label::default(), vec![Holder::nobody(count)]).await.unwrap();
    hall.store().keep(&draft).await.unwrap();
    draft.series().id
}

impl Fundraiser {
    /// With small cards, and one round whose balls the test chooses.
    pub async fn new(cards: u32) -> Self {
        let hall = Fixture::new().await;
        let table = hall.create_table(vec![Plan::new(bingo_by_hand())]).await.unwrap();
        let series = make_series(&hall, Format::Balls30, cards).await;
        table.set_series(Some(series)).await.unwrap();
        Self { hall, table, series }
    }

    pub async fn after_crash(&self) -> Self {
        let hall = self.hall.after_crash().await;
        Self { table: hall.table(self.table.code()).await.unwrap(), hall, series: self.series }
    }

    pub async fn plan(&self, rounds: impl IntoIterator<Item = Plan>) {
        host(&self.table, Command::Programme { rounds: rounds.into_iter().collect(), next: 0 }).await;
    }

    pub async fn play_next(&self, options: impl Into<Options>) {
        self.plan([Plan::new(options)]).await;
        self.start().await;
    }

    pub async fn start(&self) {
        host(&self.table, start(Cast::Everyone)).await;
    }

    pub async fn try_to_sell(&self, form: &str, cards: &str, holder: &str) -> Result<()> {
        let sale = Sale { id: form.into(), numbers: numbers(cards), buyer: Particulars::new(holder, "", "")? };
        self.hall.store().sell(self.series, sale).await
    }

    pub async fn sell(&self, cards: &str, holder: &str) {
        self.try_to_sell(Token::fresh().expose(), cards, holder).await.unwrap();
    }

    pub async fn entry(&self, card: u32) -> RegisterEntry {
        self.hall.store().register(self.series, CardRanges::one(card)).await.unwrap().remove(0)
    }

    pub async fn key(&self, card: u32) -> String {
        self.hall.store().keys(self.series).await.unwrap().of(card)
    }

    pub async fn join_with(&self, name: &str, key: &str) -> Result<Phone> {
        let token = Token::fresh();
        Ok(Phone { seat: self.hall.use_key(&self.table, "room", token.clone(), Some(guest(name)), key).await?, token })
    }

    pub async fn cells(&self, card: u32) -> Vec<u8> {
        self.hall.store().cards(self.series, CardRanges::one(card)).await.unwrap()[0].card.cells().to_vec()
    }

    pub async fn complete(&self, card: u32) {
        for ball in self.cells(card).await {
            host(&self.table, play(Action::Enter(Ball(ball)))).await;
        }
    }

    pub async fn win_with(&self, card: u32) {
        self.complete(card).await;
        host(&self.table, Command::Check(card.to_string())).await;
        host(&self.table, play(Action::Confirm)).await;
    }

    /// Of every part in the report.
    pub async fn winners(&self) -> Vec<Participant> {
        let report = self.hall.store().report(self.table.code()).await.unwrap();
        report.into_iter().flat_map(|round| round.results.stages).flat_map(|stage| stage.winners).collect()
    }
}
