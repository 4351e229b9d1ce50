//! What a table asks of a game, so that it never has to know which game it is running.

use super::Views;
use crate::cards::{Card, Faces, Format};
use crate::{Participant, Refusal, Results, Seat};

/// Most answers have a default, for a game to which the question does not apply.
pub trait Hosting: Views {
    /// Its name in JSON, in paths and in the ids of its messages.
    const ID: &str;
    /// Whether a few players move one after another, and so need the whole board on their phones. If not, a crowd
    /// plays at once.
    const TAKES_TURNS: bool;
    /// Whether it draws balls at a pace that the host sets.
    const IS_PACED: bool = false;
    /// Whether the room counts it among the night's rounds.
    const IS_NUMBERED: bool = true;

    /// What a new round starts from.
    fn usual_options() -> Self::Options;

    /// Refuses options on which no round could be dealt, whoever were to play it.
    fn check_options(_options: &Self::Options) -> Result<(), Refusal> {
        Ok(())
    }

    /// `None` if any number can play.
    fn most_players(options: &Self::Options) -> Option<usize>;

    /// The format of the printed cards that can take part, if any can.
    fn paper_format(_options: &Self::Options) -> Option<Format> {
        None
    }

    /// What the numbers stand for, in a round with a deck.
    fn faces(_options: &Self::Options) -> Option<Faces> {
        None
    }

    fn intake(_options: &Self::Options) -> Intake {
        Intake::SEATS
    }

    /// In place of whatever pool the options had.
    fn set_pool(_options: &mut Self::Options, _pool: Pool) {}

    /// The first event of a round in which it matters that some of those cards are one person's. It is given each card's
    /// number, ascending, with that of its holder's first.
    fn group_paper(&self, _same_holder: Vec<(u32, u32)>) -> Option<Self::Event> {
        None
    }

    /// The action that checks the printed card with this number.
    fn check_paper(_number: u32) -> Option<Self::Action> {
        None
    }

    /// What a phone sees that holds the printed cards with these numbers, if any of them is in play.
    fn private_on_paper(&self, _numbers: &[u32]) -> Option<Self::Private> {
        None
    }

    /// What the host would do if someone showed these cards and made this move, or why it comes to nothing.
    fn play_on_paper(&self, _numbers: &[u32], _action: Self::Action) -> Result<Vec<Self::Action>, Refusal> {
        Err(Refusal::NotInRound)
    }

    /// The action that takes the card in the host's hand, which Kermés did not print, as a true claim with this number.
    fn accept_outside(_number: u32) -> Option<Self::Action> {
        None
    }

    /// A move as a person types it. The browser and the terminal both send the text as it is.
    fn read_move(&self, _text: &str) -> Result<Self::Action, Refusal> {
        Err(Refusal::NotNow)
    }

    /// What the audience is asked now.
    fn poll(&self) -> Option<Poll> {
        None
    }

    /// Once the round is settled, the step of each poll with what turned out to be the right answer.
    fn right_answers(&self) -> Vec<(u32, bool)> {
        Vec::new()
    }

    /// Who has come out on top, for a table that gives points: once for each prize, and everyone who ties.
    fn victors(&self, events: &[Self::Event]) -> Vec<Participant> {
        self.results(events).into_iter().flat_map(|results| results.stages).flat_map(|stage| stage.winners).collect()
    }

    /// Those who could win now and have not said so. Only the host is told.
    fn unclaimed(&self) -> Vec<Participant> {
        Vec::new()
    }

    /// In a game that only chooses who plays the next one, the seat that it chose.
    fn qualified(&self) -> Option<Seat> {
        None
    }

    /// Who has won what, with nobody left out. `None` for a game that the evening's report does not list.
    fn results(&self, _events: &[Self::Event]) -> Option<Results> {
        Some(Results::of_awards(&self.awards(), self.status().settled))
    }
}

/// Whom a round takes in, besides the printed cards of its [`paper_format`](Hosting::paper_format).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intake {
    pub seats: bool,
    /// Of any format, and even where unsold ones can win.
    pub sold_cards: bool,
    /// Whoever has won this game earlier in the night is left out.
    pub bars_own_winners: bool,
}

impl Intake {
    pub const SEATS: Self = Self { seats: true, sold_cards: false, bars_own_winners: false };
}

/// What a table adds to a round's options when it deals.
#[derive(Clone, Debug, Default)]
pub struct Pool {
    /// The printed cards in play, each with its number, ascending.
    pub paper: Vec<(u32, Card)>,
    /// The numbers of the [tickets](Participant::Ticket) that are left out, ascending.
    pub barred: Vec<u32>,
}

/// A question that the audience answers with yes or no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Poll {
    /// How likely a computer in the audience is to say yes.
    pub yes_percent: u64,
    /// Whether the answers are advice to the player. If not, they are worth asking for only where they earn points.
    pub advises: bool,
}

/// A whole number as it is typed. One too large for any board reads as 255, so that the rules can say what the range is.
pub(crate) fn typed_number(text: &str) -> Option<u8> {
    let text = text.trim();
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().unwrap_or(u8::MAX))
}
