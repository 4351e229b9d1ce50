//! What a table's evening came to: each round's balls in order, its winners and its prizes.

use games::bingo::{self, Ball, Format, Holder, Pattern, Winners};
use games::{Json, Kind, Merit, Money, Public, Seat};
use rusqlite::Connection;

use super::{Dressing, StoredRound, catalogue};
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
    pub winners: Vec<NamedHolder>,
    /// The balls of a "bola mayor", the highest first.
    pub tie_break: Vec<(NamedHolder, Ball)>,
    pub on_ball: Option<usize>,
    pub winnings: Option<Money>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedHolder {
    pub holder: Holder,
    pub name: Option<String>,
    pub serial: Option<Serial>,
}

impl Hall {
    /// Oldest first. A round that cannot be read is left out, as it is from play.
    pub async fn report(&self, code: &str) -> Result<Vec<ReportedRound>> {
        let code = code.to_owned();
        let list = move |db: &Connection| {
            let sql = "SELECT table_id, number, state = 'abandoned' FROM rounds WHERE table_id = ? ORDER BY number";
            rows(db, sql, [catalogue::id(db, &code)?], |row| Ok(row.try_into()?))
        };
        let mut report = Vec::new();
        // One read a round, so that a long evening does not keep the database from the tables.
        for (table, number, abandoned) in self.store().read(list).await? {
            report.extend(self.store().read(move |db| Ok(reported(db, table, number, abandoned).ok())).await?);
        }
        Ok(report.into_iter().filter(|round| round.game != Kind::Knockout).collect())
    }
}

fn reported(db: &Connection, table: i64, number: u32, abandoned: bool) -> Result<ReportedRound> {
    let stored = StoredRound::read(db, table, number)?;
    let game = stored.replay()?.game;
    let (view, named) = (game.public(), |holder| named(db, table, &stored.dressing, holder));
    let mut round = ReportedRound {
        number,
        game: view.kind(),
        settled: game.status().settled,
        abandoned,
        dressing: stored.dressing.clone(),
        prizes: Vec::new(),
        balls: Vec::new(),
        format: Format::default(),
        corrections: Vec::new(),
    };
    if let Public::Bingo(view) = view {
        let mut won = game.all_winners().into_iter();
        for pattern in view.stages {
            let mut prize = ReportedPrize { pattern: Some(pattern), ..ReportedPrize::default() };
            if let Some(Winners { holders, on_ball, tie_break, .. }) = won.next() {
                let tie_break = tie_break.into_iter().map(|(holder, ball)| Ok((named(holder)?, ball)));
                prize.tie_break = tie_break.collect::<Result<_>>()?;
                prize.winners = holders.into_iter().map(named).collect::<Result<_>>()?;
                prize.on_ball = Some(on_ball);
            }
            round.prizes.push(prize);
        }
        (round.format, round.balls) = (view.format, view.called);
        round.corrections = stored.events.iter().filter_map(taken_back).collect();
    } else {
        let mut prize = ReportedPrize::default();
        for award in game.awards().into_iter().filter(|award| matches!(award.merit, Merit::Win | Merit::Winnings(_))) {
            prize.winners.push(named(Holder::Seat(award.seat))?);
            prize.winnings = if let Merit::Winnings(amount) = award.merit { Some(amount) } else { None };
        }
        round.prizes.push(prize);
    }
    Ok(round)
}

fn taken_back(event: &Json) -> Option<Ball> {
    match serde_json::from_str(event.get()) {
        Ok(bingo::Event::TakenBack { ball, .. }) => Some(ball),
        _ => None,
    }
}

fn named(db: &Connection, table: i64, dressing: &Dressing, holder: Holder) -> Result<NamedHolder> {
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
    Ok(NamedHolder { holder, name: rows(db, sql, key, |row| Ok(row.get(0)?))?.pop().flatten(), serial })
}
