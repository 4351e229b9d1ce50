//! Decks in words, and what a round's numbers are called.

use games::Fingerprint;
use games::cards::{Ball, Format, Grid};
use hall::{Clue, Deck, Illustration, Presentation, Stock};

use super::Lang;
use super::balls::ball_name;
use crate::illustrations::dictionary;

/// What a round's numbers stand for: balls, or a deck's faces with the clue that the round uses for each.
#[derive(Clone, Copy)]
pub struct Labels<'a> {
    pub lang: Lang,
    pub deck: Option<&'a Deck>,
    /// `None` where the host holds the calling cards, which are printed with each face's first clue.
    round: Option<Fingerprint>,
}

impl<'a> Labels<'a> {
    pub fn new(lang: Lang, presentation: &'a Presentation, round: Option<Fingerprint>) -> Self {
        Self { lang: lang.for_deck(presentation.deck.is_some()), deck: presentation.deck.as_deref(), round }
    }

    /// "B 7", or "La luna".
    pub fn name(self, format: Format, ball: Ball) -> String {
        self.deck.map_or_else(|| ball_name(format, ball), |deck| face_name(self.lang, deck, ball))
    }

    /// The same without a ball's letter.
    pub fn short(self, ball: Ball) -> String {
        self.deck.map_or_else(|| ball.to_string(), |deck| face_name(self.lang, deck, ball))
    }

    pub fn clue(self, ball: Ball) -> Option<&'a Clue> {
        self.round.map_or(self.deck?.face(ball)?.clues.first(), |round| self.deck?.clue(ball, round))
    }

    /// "7 × 8 = 56", or "7 × 8 = ?" while it is hidden.
    pub fn with_clue(self, format: Format, ball: Ball, is_hidden: bool) -> String {
        let name = self.name(format, ball);
        match (self.clue(ball), is_hidden) {
            (None, _) => name,
            // A question needs no sign to ask for its answer.
            (Some(clue), true) if clue.ends_with('?') => clue.to_string(),
            (Some(clue), false) if clue.ends_with('?') => format!("{clue} {name}"),
            (Some(clue), true) => format!("{clue} = ?"),
            (Some(clue), false) => format!("{clue} = {name}"),
        }
    }

    /// Each of a round's calls, of which the first few have been `revealed`.
    pub fn calls(self, format: Format, called: &[Ball], revealed: usize) -> Vec<String> {
        called.iter().enumerate().map(|(place, &ball)| self.with_clue(format, ball, place >= revealed)).collect()
    }
}

/// Its text. A picture that stands alone goes by the usual word for it, or else by its number.
pub fn face_name(lang: Lang, deck: &Deck, ball: Ball) -> String {
    let usual = |picture: &Illustration| dictionary::name_of(&picture.to_string(), deck.language);
    let name = deck
        .face(ball)
        .and_then(|face| if face.text.is_empty() { usual(face.picture.as_ref()?) } else { Some(&*face.text) });
    name.map_or_else(|| t!(lang, "deck-face-number", number = ball.0), str::to_owned)
}

/// "4×4", or "5×5 con centro libre".
pub fn grid_name(lang: Lang, grid: Grid) -> String {
    t!(lang, if grid.has_free_centre() { "deck-grid-free" } else { "deck-grid" }, side = grid.side())
}

/// "75 bolas", or "Lotería, 4×4".
pub fn stock_name(lang: Lang, Stock { format, deck }: &Stock) -> String {
    match (deck, format.grid()) {
        (Some(deck), Some(grid)) => t!(lang, "deck-on-grid", name = &*deck.name, grid = grid_name(lang, grid)),
        (None, Some(grid)) => t!(lang, "deck-of-size", count = format.balls(), grid = grid_name(lang, grid)),
        (_, None) => t!(lang, "plan-balls", balls = format.balls()),
    }
}

/// A letter or a number, which is set larger than a word on screen and on paper.
pub fn is_short(text: &str) -> bool {
    text.chars().nth(2).is_none() || text.parse::<u16>().is_ok()
}
