//! What can be done in a round of Bingo, and what comes of it.

use serde::{Deserialize, Serialize};

use crate::cards::{Ball, Balls};
use crate::{Correction, Participant, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// "¡Bingo!", for all of a seat's cards. The rest are the host's.
    Claim,
    /// "¡Cantaron bingo!": stops the draw to check printed cards.
    Halt,
    /// Checks a printed card, by its number.
    Check(u32),
    /// Adds numbers to those read from a card that Kermés did not print, or takes them away.
    Read(Balls),
    Unread(Balls),
    /// Takes that card as a true claim, under the next number, so that two screens cannot both take it.
    Accept(u32),
    /// Closes the claims: names the winners, or goes on drawing if there are none.
    Confirm,
    /// Takes the stage on screen away from one of its winners, who is then out of the round. Before that, it removes an
    /// outside card that was accepted by mistake.
    Void(Participant),
    /// Shows the answer to every clue so far.
    Reveal,

    /// A real drum's ball. The last three correct what was entered.
    Enter(Ball),
    TakeBack(Ball),
    Replace {
        ball: Ball,
        with: Ball,
    },
    /// A ball that came out and was not entered.
    Insert {
        ball: Ball,
        before: Ball,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Called {
        ball: Ball,
    },
    Revealed,
    Halted,
    Claimed {
        card: usize,
        on_ball: usize,
    },
    Checked {
        card: usize,
        verdict: Verdict,
    },
    Resumed,
    Won(Win),
    StageBegan,

    /// For "bola mayor", where a person draws one ball however many cards they have: the number of each printed card
    /// that is not its holder's first, ascending, with the number of the first.
    Grouped {
        same_holder: Vec<(u32, u32)>,
    },
    /// `reopens` is the first stage whose win it puts in doubt.
    Corrected {
        #[serde(flatten)]
        correction: Correction,
        reopens: Option<usize>,
    },
    /// The correction of version 1 receipts, which stored rounds may hold. No move makes it now.
    TakenBack {
        ball: Ball,
        reopens: Option<usize>,
    },
    Voided {
        winner: Participant,
    },
    Withdrew {
        seat: Seat,
    },
    Returned {
        seat: Seat,
    },
    /// All the numbers read so far from an outside card.
    Read {
        numbers: Balls,
    },
    /// It joins the round's cards, and needs all these numbers.
    Accepted {
        numbers: Balls,
    },
}

/// From best to worst.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Complete {
        on_ball: usize,
    },
    /// Complete, but more balls have come out since, and late claims do not count.
    Late {
        on_ball: usize,
    },
    /// The fewest balls that would complete it.
    Lacks {
        balls: Vec<Ball>,
    },
}

/// How a stage ended. It has no cards if the drum ran out and nobody claimed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub cards: Vec<usize>,
    /// How many balls had been called when those cards were complete.
    pub on_ball: usize,
    /// Each tied player's ball, when "bola mayor" settled it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tie_break: Vec<(Participant, Ball)>,
}
