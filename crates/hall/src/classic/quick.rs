//! "Partida rápida": a game with no account, which no record counts.

use games::{Kind, Refusal, Skill, memory};
use serde::{Deserialize, Serialize};

use super::DeckChoice;
use super::names::guests_named;
use crate::table::Guest;
use crate::{Command, Hall, Label, Name, Order, PRACTICE, Plan, Problem, QUICK_DEAL, Result, Table, Who};

/// For Memoria: a deck in place of the digits, and the size of its board.
pub type DeckOnBoard = (DeckChoice, memory::Size);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quick {
    pub game: Kind,
    pub names: Vec<String>,
    /// A computer player, besides them.
    #[serde(default)]
    pub rival: Option<Rival>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<DeckOnBoard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rival {
    pub name: String,
    pub skill: Skill,
}

impl Rival {
    /// One that a child can beat.
    pub fn usual(name: String) -> Self {
        Self { name, skill: Skill::Forgetful }
    }
}

impl Quick {
    pub const MAX_PLAYERS: usize = 4;
    /// The games that have one, each with the code of its table.
    pub const TABLES: [(Kind, &str); 2] = [(Kind::Memory, PRACTICE), (Kind::Deal, QUICK_DEAL)];

    /// Memoria for one, against the computer.
    pub fn practice(name: String, rival: Rival) -> Self {
        Self { game: Kind::Memory, names: vec![name], rival: Some(rival), deck: None }
    }

    pub fn table(game: Kind) -> Option<&'static str> {
        Self::TABLES.into_iter().find(|&(kind, _)| kind == game).map(|(_, code)| code)
    }
}

impl Hall {
    /// In place of any such game before it.
    pub async fn start_quick(&self, Quick { game, mut names, rival, deck }: Quick, phrase: &str) -> Result<Table> {
        let (code, phrase) = (Quick::table(game).ok_or(Problem::Malformed)?, Label::new(phrase)?);
        if names.is_empty() {
            return Err(Refusal::TooFewPlayers { min: 1 }.into());
        }
        names.extend(rival.iter().map(|rival| rival.name.clone()));
        if names.len() > Quick::MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers { max: Quick::MAX_PLAYERS }.into());
        }
        let mut guests = guests_named(&names)?;
        if let Some((guest, Rival { name, skill })) = guests.last_mut().zip(rival) {
            *guest = Guest::computer(Name::new(&name)?, skill);
        }
        let plan = match (game, deck) {
            (Kind::Memory, None) => Plan::new(memory::Options::CLASSIC),
            (Kind::Memory, Some((choice, size))) => {
                let deck = choice.find(self.store()).await?;
                Plan::new(memory::Options::of_deck(deck.for_rules(), size)).with_deck(Some(deck))
            }
            (_, Some(_)) => return Err(Problem::Malformed),
            // Each plays a game of their own, while the others wait.
            _ if guests.len() > 1 => Plan::short_deal(),
            _ => Plan::usual(game),
        };
        plan.check()?;
        let table = self.table(code).await?;
        if table.view().round.is_some() {
            table.order(Who::Host, Order::new(None, Command::Leave)).await?;
        }
        table.start_classic(plan, guests, phrase).await?;
        Ok(table)
    }
}
