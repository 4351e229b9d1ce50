//! What a table's evening came to: each round's balls in order, its winners and its prizes.

use games::bingo::{self, Ball, Bingo, Format, Holder, Pattern};
use games::{Game, Kind, Merit, Money, Options, Seat, Terms, Views};
use rusqlite::Connection;

use super::Dressing;
use super::storage::StoredRound;
use crate::store::rows;
use crate::{Hall, Problem, Result, Serial};

#[derive(Clone, Debug, PartialEq)]
pub struct ReportedRound {
    pub number: u32,
    pub game: Kind,
    pub settled: bool,
    pub abandoned: bool,
    pub dressing: Dressing,
    /// One for each of Bingo's stages, and one in all for another game.
    pub prizes: Vec<ReportedPrize>,
    pub balls: Vec<Ball>,
    pub format: Format,
    /// Balls entered by mistake and taken back, in order.
    pub corrections: Vec<Ball>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReportedPrize {
    pub pattern: Option<Pattern>,
    pub winners: Vec<Winner>,
    pub on_ball: Option<usize>,
    pub winnings: Option<Money>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Winner {
    pub holder: Holder,
    pub name: Option<String>,
    pub serial: Option<Serial>,
}

impl Hall {
    /// Oldest first. A round that cannot be read is left out, as it is from play.
    pub async fn report(&self, code: &str) -> Result<Vec<ReportedRound>> {
        let code = code.to_owned();
        let sql = "SELECT table_id, number, state = 'abandoned' FROM rounds
                   WHERE table_id = (SELECT id FROM tables WHERE code = ? AND NOT closed) ORDER BY number";
        let list = move |db: &Connection| rows(db, sql, [code], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)));
        let mut report = Vec::new();
        // One read a round, so that a long evening does not keep the database from the tables.
        for (table, number, abandoned) in self.store().read(list).await? {
            report.extend(self.store().read(move |db| Ok(reported(db, table, number, abandoned).ok())).await?);
        }
        Ok(report.into_iter().filter(|round| round.game != Kind::Knockout).collect())
    }
}

fn reported(db: &Connection, table: i64, number: u32, abandoned: bool) -> Result<ReportedRound> {
    let (stored, events) = StoredRound::read(db, table, number)?;
    let Terms { options, entrants } = serde_json::from_str(&stored.terms)?;
    let winner = |holder| winner(db, table, &stored.dressing, holder);
    let mut round = ReportedRound {
        number,
        game: options.kind(),
        settled: false,
        abandoned,
        dressing: stored.dressing.clone(),
        prizes: Vec::new(),
        balls: Vec::new(),
        format: Format::default(),
        corrections: Vec::new(),
    };
    if let Options::Bingo(options) = options {
        let events = events.iter().map(|event| serde_json::from_str(event.get()));
        let events = events.collect::<Result<Vec<bingo::Event>, _>>()?;
        let game = Bingo::replay(options, entrants, serde_json::from_str(stored.setup.get())?, &events);
        let (view, mut winners) = (game.public(), game.all_winners().into_iter());
        for (stage, &pattern) in view.stages.iter().enumerate() {
            let winners = winners.next().unwrap_or_default().into_iter().map(winner).collect::<Result<_>>()?;
            let on_ball = view.winners.get(stage).map(|won| won.on_ball);
            round.prizes.push(ReportedPrize { pattern: Some(pattern), winners, on_ball, winnings: None });
        }
        let taken_back =
            |event: &bingo::Event| if let bingo::Event::TakenBack { ball, .. } = event { Some(*ball) } else { None };
        round.corrections = events.iter().filter_map(taken_back).collect();
        (round.settled, round.format, round.balls) = (view.phase == bingo::Phase::Over, view.format, view.called);
    } else {
        let mut game = stored.open()?.game;
        events.iter().try_for_each(|event| game.replay(event))?;
        let mut prize = ReportedPrize::default();
        for award in game.awards().into_iter().filter(|award| matches!(award.merit, Merit::Win | Merit::Winnings(_))) {
            prize.winners.push(winner(Holder::Seat(award.seat))?);
            prize.winnings = if let Merit::Winnings(amount) = award.merit { Some(amount) } else { None };
        }
        (round.settled, round.prizes) = (game.status().settled, vec![prize]);
    }
    Ok(round)
}

fn winner(db: &Connection, table: i64, dressing: &Dressing, holder: Holder) -> Result<Winner> {
    let (sql, key, serial) = match holder {
        Holder::Seat(Seat(number)) => {
            ("SELECT nullif(name, '') FROM seats WHERE table_id = ? AND number = ?", (table, number), None)
        }
        Holder::Paper(number) => {
            let series = dressing.series.ok_or(Problem::Malformed)?;
            let sql = "SELECT holder FROM cards WHERE series = ? AND number = ?";
            (sql, (series.0.into(), number), Some(Serial { series, number }))
        }
    };
    Ok(Winner { holder, name: rows(db, sql, key, |row| Ok(row.get(0)?))?.pop().flatten(), serial })
}
