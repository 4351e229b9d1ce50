//! Choosing a deck, which the terminal plays by its texts.

use hall::protocol::Request;
use hall::{Deck, DeckChoice};

use super::Session;
use crate::terminal::step::Step;
use crate::terminal::text::Translated;
use crate::terminal::ui::{Choice, Menu};

impl Session {
    /// Among those with at least this many faces.
    pub async fn choose_deck(&mut self, faces: usize) -> Step<(Deck, DeckChoice)> {
        let language = self.ui.lang().language.tongue();
        let mut decks: Vec<Deck> = self.hall.ask(Request::Decks(language)).await?;
        decks.retain(|deck| deck.faces.len() >= faces);
        let choice = |deck: &Deck| {
            Choice::detailed(Translated::verbatim(&deck.name), translated!("deck-count", count = deck.faces.len()))
        };
        let deck =
            decks.swap_remove(self.ui.choose(&Menu::new(translated!("deck-which"), decks.iter().map(choice))).await?);
        let choice = DeckChoice::of(&deck, language);
        Ok((deck, choice))
    }
}
