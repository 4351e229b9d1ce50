//! Each game's records as rows of text.

use games::Kind;
use hall::Records;

use crate::lang::Lang;

/// The first column is the player's name, and the rest are figures.
pub struct Sheet {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// What to say when there are no rows.
    pub empty: String,
}

pub fn records(lang: Lang, game: Kind, records: &Records) -> Sheet {
    let money = |amount| lang.money(amount, "$");
    let (headings, rows): (&[&str], _) = match game {
        Kind::Memory => {
            let row = |record: &hall::MemoryRecord| {
                vec![record.name.clone(), lang.number(record.points), lang.number(record.wins)]
            };
            (&["records-player", "records-points", "records-wins"], records.memory.iter().map(row).collect())
        }
        Kind::Deal | Kind::Knockout => {
            let row = |record: &hall::DealRecord| {
                let deals = t!(lang, "records-out-of", part = record.good_deals, whole = record.deals);
                vec![record.name.clone(), lang.number(record.games), money(record.best), money(record.total), deals]
            };
            let headings = &["records-player", "records-games", "records-best", "records-total", "records-good-deals"];
            (headings, records.deal.iter().map(row).collect())
        }
        Kind::Bingo => {
            let row = |record: &hall::BingoRecord| vec![record.name.clone(), lang.number(record.wins)];
            (&["records-player", "records-wins"], records.bingo.iter().map(row).collect())
        }
    };
    Sheet { headings: headings.iter().map(|id| t!(lang, id)).collect(), rows, empty: t!(lang, "records-empty") }
}
