//! Starting a classic game.

use games::bingo::{self, Pattern};
use games::{Kind, Options, Seat, Terms, deal, memory};
use serde::{Deserialize, Serialize};

use super::names::guests_named;
use super::{Caller, Quick};
use crate::storage::{json, rows};
use crate::table::{Guest, catalogue};
use crate::{Hall, Label, Pace, Pass, Plan, Player, Problem, Result, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassicGame {
    Memory { players: [Pass; 2] },
    Deal { player: Pass },
    Bingo { pattern: Pattern, names: Vec<String>, pace: Pace },
    Quick(Quick),
    Caller(Caller),
}

impl ClassicGame {
    /// Whether these could be the players of one game of Bingo.
    pub fn check_names(names: &[String]) -> Result<()> {
        guests_named(names).map(drop)
    }
}

impl Player {
    /// Those of their unfinished games that wait for their password.
    pub fn unfinished_games(&self) -> impl Iterator<Item = Kind> {
        Kind::CLASSIC.into_iter().filter(|game| self.playing.iter().any(|code| code == game.id()))
    }
}

impl Hall {
    pub async fn classic_table(&self, game: Kind) -> Result<Table> {
        self.table(game.id()).await
    }

    /// The options and the names of a classic table's last round, even if it was abandoned.
    pub async fn last_classic_round(&self, game: Kind) -> Result<Option<(Options, Vec<String>)>> {
        let read = move |db: &rusqlite::Connection| {
            let table = catalogue::id(db, game.id())?;
            let sql = "SELECT terms FROM rounds WHERE table_id = ? ORDER BY number DESC LIMIT 1";
            let Some(Terms { options, entrants }) = rows(db, sql, [table], |row| json(row, 0))?.pop() else {
                return Ok(None);
            };
            let sql = "SELECT name FROM seats WHERE table_id = ? AND number = ?";
            let name = |seat: Seat| Ok(db.query_row(sql, (table, seat.0), |row| row.get(0))?);
            Ok(Some((options, entrants.into_iter().map(name).collect::<Result<_>>()?)))
        };
        self.store().read(read).await
    }

    /// Whether "Juego de Memoria" may go on to ask for passwords.
    pub async fn require_two_enrolled(&self) -> Result<()> {
        match self.players().enrolled().await?.len() {
            enrolled @ ..2 => Err(Problem::TooFewEnrolled { enrolled }),
            _ => Ok(()),
        }
    }

    /// Deals a new game. An unfinished one must be abandoned first. `phrase` is mixed into the deal.
    pub async fn start_classic(&self, game: ClassicGame, phrase: &str) -> Result<Table> {
        let (plan, guests) = match game {
            ClassicGame::Memory { players: [first, second] } => {
                let (first, second) =
                    (self.players().enrolled_by_pass(&first).await?, self.players().enrolled_by_pass(&second).await?);
                if first.id == second.id {
                    return Err(Problem::SamePlayerTwice);
                }
                (Plan::new(memory::Options::CLASSIC), vec![Guest::registered(&first)?, Guest::registered(&second)?])
            }
            ClassicGame::Deal { player } => {
                (Plan::new(deal::Options::classic()), vec![Guest::registered(&self.players().by_pass(&player).await?)?])
            }
            ClassicGame::Bingo { pattern, names, pace } => {
                (Plan { pace, ..Plan::new(bingo::Options::classic(pattern)) }, guests_named(&names)?)
            }
            ClassicGame::Quick(quick) => return self.start_quick(quick, phrase).await,
            ClassicGame::Caller(caller) => {
                let presentation = self.calling_plan().await?.presentation;
                let stock = caller.stock(self.store()).await?;
                let deck = stock.deck.clone();
                return self.start_calling(Plan { presentation, ..caller.plan(stock) }.with_deck(deck)).await;
            }
        };
        let table = self.classic_table(plan.options.kind()).await?;
        table.start_classic(plan, guests, Label::new(phrase)?).await?;
        Ok(table)
    }
}
