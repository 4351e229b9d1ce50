//! Ready-made rounds and programmes for a free table.

use games::bingo::{self, Marking, Pattern};
use games::cards::Format;
use games::{Kind, Money, Options, deal, memory};

use crate::table::{Programme, TableSettings};
use crate::{Calling, Hall, Pace, Plan, Presentation, Result, Stock, Table};

impl Plan {
    /// The usual round in which printed cards of this format can play.
    pub fn for_paper(stock: impl Into<Stock>) -> Self {
        let Stock { format, deck } = stock.into();
        let options = bingo::Options { format, ..bingo::Options::default() };
        let Some(deck) = deck else { return Self { options: options.into(), ..Self::usual(Kind::Bingo) } };
        // Finding the face is the game, so nothing marks it for the player. A class needs the teacher to set the pace.
        let (stages, clues) = (vec![Pattern::Line, Pattern::Full], deck.has_clues());
        let pace = if deck.is_numbered() && !clues { Pace::USUAL } else { Pace::Manual };
        Self { pace, ..Self::new(bingo::Options { stages, clues, marking: Marking::ByHand, ..options }) }
            .with_deck(Some(deck))
    }

    /// The same, where any printed cards are not Kermés's.
    pub fn for_any_cards(stock: Stock) -> Self {
        let mut plan = Self::for_paper(stock);
        if let Options::Bingo(options) = &mut plan.options {
            options.outside = true;
        }
        plan
    }

    /// Few numbers, slowly and clearly, and nobody loses for being slow to call.
    pub fn care_home() -> Self {
        let (format, stages) = (Format::Balls30, vec![Pattern::Line, Pattern::Full]);
        let calling = Calling { twice: true, ..Calling::default() };
        Self {
            options: bingo::Options { format, stages, late_claims: true, ..bingo::Options::default() }.into(),
            presentation: Presentation { calling, high_contrast: true, ..Presentation::default() },
            pace: Pace::Seconds(20),
            without_winners: false,
        }
    }

    /// Twelve cases and five offers, for when others are waiting.
    pub(super) fn short_deal() -> Self {
        let units = [1, 10, 50, 100, 250, 500, 1_000, 5_000, 10_000, 25_000, 50_000, 100_000];
        Self::new(deal::Options { amounts: units.map(Money::units).into(), rounds: vec![4, 3, 2, 1] })
    }
}

impl Hall {
    /// "Jugar en familia". Bingo is last, since it has two prizes and room for everyone.
    pub async fn create_evening(&self) -> Result<Table> {
        let memory = Plan::new(memory::Options { size: memory::Size::FourByFour, hints: true, deck: None });
        let bingo = bingo::Options { stages: vec![Pattern::Line, Pattern::Full], ..bingo::Options::default() };
        let programme = vec![memory, Plan::short_deal(), Plan { pace: Pace::Seconds(4), ..Plan::new(bingo) }];
        self.create_table_with(TableSettings { evening: true, ..TableSettings::new(Programme::new(programme)?) }).await
    }
}
