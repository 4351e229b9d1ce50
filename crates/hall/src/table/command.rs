//! What can be asked of a table, and who may ask it.

use games::{Action, Seat, Skill};
use serde::{Deserialize, Serialize};

use super::kind::TableKind;
use super::{Details, Door, DoorChange, Pace, PartId, Plan, Printing};
use crate::Token;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    /// Chosen by the sender. An order that comes again under the same id gets the first answer, and counts once.
    pub id: String,
    /// The decision that the sender was looking at. Without it, the order goes to whichever is open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen: Option<Decision>,
    /// The seat that the host is acting for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    pub command: Command,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub round: u32,
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Play(Action),
    /// A move as a person types it: a cell (`2 3`), a case (`17`), or a real drum's ball (`B7`).
    Typed(String),
    /// The audience's yes or no: to the banker's offer, or at an evening to whether a move will find a pair.
    Vote {
        deal: bool,
    },
    /// Puts the seat in the team of this name, which is made if there is none. With no name, it plays alone.
    Team(String),

    /// Moves on without waiting: the next ball, the banker's offer, the next stage.
    Advance,
    Pause,
    Resume,
    Pace(Pace),
    /// Puts the round away, finished or not. What it has earned stays earned.
    Leave,
    /// The same, but an unfinished round that has given no prize goes back into the programme as the next.
    Abandon,
    /// Plays the round on screen again, with the same people and options. After an evening's last, starts the evening again.
    Again,
    /// Skips what is left of the programme.
    Finish,
    /// Takes the card in the host's hand, which Kermés did not print, as a true claim. `name` may be empty.
    Accept {
        card: u32,
        #[serde(default)]
        name: String,
    },
    /// Names such a card that was accepted with no name, until the stage is confirmed.
    NameWinner {
        card: u32,
        name: String,
    },
    /// Checks a printed card by its serial, and shows it on the TV.
    Check(String),
    /// Has the last ball called aloud again.
    Repeat,
    /// Replaces the programme, and says which of its rounds comes next. A programme of one round repeats.
    Programme {
        rounds: Vec<Plan>,
        #[serde(default)]
        next: usize,
    },
    /// At the end of the programme. These five change only what is to come.
    AddPart(Plan),
    ChangePart {
        part: PartId,
        plan: Plan,
    },
    RemovePart(PartId),
    MovePart {
        part: PartId,
        before: PartId,
    },
    /// Puts a part ahead of all that are to come. It may be one that was abandoned.
    PlayNext(PartId),
    /// Deals the programme's next round, with `phrase` mixed into the deal. With `part`, only if that is still the next.
    Start {
        #[serde(default)]
        cast: Cast,
        #[serde(default)]
        phrase: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        part: Option<PartId>,
    },

    /// What the table is called on its screens.
    Name(String),
    Details(Box<Details>),
    Printing(Printing),
    /// Whether only sold cards can win, from the next round on.
    SoldOnly(bool),
    /// Takes a printed card off the phone that has it. With `from`, only if that seat still does.
    FreeKey {
        card: u32,
        #[serde(default)]
        from: Option<Seat>,
    },
    /// Begins a rehearsal, or ends it and forgets its rounds.
    Rehearse(bool),
    Door(Door),
    ChangeDoor(DoorChange),
    /// Seats someone who has no phone.
    Add {
        name: String,
    },
    /// Seats computer players, called `name` and a number.
    AddComputers {
        name: String,
        skill: Skill,
        count: usize,
    },
    Approve(Seat),
    Rename {
        seat: Seat,
        name: String,
    },
    Remove(Seat),
    Ban(Seat),
    /// Undoes a ban.
    Readmit(Seat),
    /// Answers with a voucher that moves the seat to the device that redeems it.
    HandOver(Seat),

    /// Answers a "Soy yo", by its number. With `give`, the seat moves to the device that asked.
    SeatRequest {
        number: u32,
        give: bool,
    },
    /// Answers with a voucher that makes a remote of the device that redeems it.
    Pair,
    /// Makes a remote of a seat's phone, which goes on playing.
    Promote(Seat),
    Unpair,
    /// Answers with a voucher that lets the device that redeems it sell at the door.
    PairSeller,
    UnpairSellers,
    Close,
}

/// Who plays the next round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cast {
    /// Everyone seated; or, for Deal, whoever has just won a knock-out.
    #[default]
    Everyone,
    Chosen(Vec<Seat>),
    Lot,
    /// Those with the fewest points, and by lot among equals.
    Trailing,
    /// Plays a knock-out first, and leaves the planned round for its winner.
    Knockout,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub voucher: Option<String>,
    /// The decision that the order left open, unless someone else had moved the table past the one that it had seen. By
    /// this a screen tells its own doing from anyone else's. The JSON socket replies with the whole view instead.
    #[serde(skip)]
    pub led_to: Option<Decision>,
}

/// What a sender has shown.
#[derive(Clone, Debug)]
pub enum Who {
    /// The front end has checked the host's key.
    Host,
    Device(Token),
    Stranger,
}

/// What a sender is at one table. It is worked out afresh for every order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Remote,
    Seat(Seat),
    Watcher,
}

impl Order {
    /// Under an id of its own.
    pub fn new(seen: Option<Decision>, command: Command) -> Self {
        Self { id: Token::fresh().expose().to_owned(), seen, seat: None, command }
    }
}

impl Command {
    /// The programme's next round, with no phrase.
    pub fn start(cast: Cast) -> Self {
        Self::Start { cast, phrase: String::new(), part: None }
    }

    /// Whether anything that it does is stored. The rest go on working with a full disk.
    pub(super) fn is_lasting(&self) -> bool {
        !matches!(self, Self::Pause | Self::Resume | Self::Repeat)
    }

    fn suits(&self, table: TableKind) -> bool {
        match self {
            Self::Play(_) | Self::Typed(_) | Self::Advance | Self::Leave | Self::Again => true,
            Self::Pause | Self::Resume | Self::Pace(_) => true,
            Self::Start { .. }
            | Self::Abandon
            | Self::Accept { .. }
            | Self::NameWinner { .. }
            | Self::Repeat
            | Self::Pair
            | Self::Unpair => table != TableKind::Classic,
            _ => table == TableKind::Free,
        }
    }

    /// Whether it may deal a round.
    pub(super) fn deals(&self) -> bool {
        matches!(self, Self::Start { .. } | Self::Again)
    }

    fn is_for_the_host(&self) -> bool {
        matches!(
            self,
            Self::Pair | Self::Promote(_) | Self::Unpair | Self::PairSeller | Self::UnpairSellers | Self::Close
        ) || matches!(self, Self::Details(_) | Self::Printing(_) | Self::SoldOnly(_) | Self::Rehearse(_))
    }

    fn is_for_guests(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Typed(_) | Self::Vote { .. } | Self::Team(_))
    }
}

impl Role {
    pub fn runs_table(self) -> bool {
        matches!(self, Self::Host | Self::Remote)
    }

    pub(super) fn may(self, order: &Order, table: TableKind) -> bool {
        let command = &order.command;
        let allowed = match self {
            Self::Host => true,
            Self::Remote => !command.is_for_the_host(),
            Self::Seat(own) => command.is_for_guests() && order.seat.is_none_or(|seat| seat == own),
            Self::Watcher => false,
        };
        allowed && command.suits(table)
    }
}
