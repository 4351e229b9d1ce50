//! What a table shows: to everyone, to whoever runs it, and to one seat.

use std::collections::HashMap;

use games::{Awaiting, Fingerprint, Money, Participant, Private, Public, Seat, Skill, Status};
use serde::{Deserialize, Serialize};

use super::round::is_over;
use super::{Coming, Decision, Details, Door, Marks, Pace, Paper, Part, Plan, Presentation, Printing, Rank, Standing};
use crate::{Nicknames, Problem, SeriesId};

/// For every screen. Its size does not depend on the size of the crowd.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub code: String,
    /// Empty if the host has given it none.
    pub name: String,
    pub classic: bool,
    pub closed: bool,
    /// What an order given now should carry as `seen`.
    pub decision: Decision,
    pub round: Option<RoundView>,
    pub paused: bool,
    pub pace: Pace,
    /// Grows each time that the host asks to hear the last ball again.
    pub repeats: u64,
    /// The host's changes to the last ball's nickname.
    pub nicknames: Nicknames,
    pub details: Details,
    pub paper: Option<Paper>,
    pub sold_only: bool,
    /// Whether its cards carry keys, or the door asks for one.
    pub takes_keys: bool,
    pub rehearsing: bool,
    /// The programme's next round, how many came before it, and how many it has in all.
    pub next: Option<Plan>,
    pub played: usize,
    pub planned: usize,
    pub coming: Option<Coming>,
    /// Of the secret that the next round will be dealt from.
    pub next_fingerprint: Fingerprint,
    pub door: Door,
    pub seated: usize,
    /// How many devices have been given a seat, whether or not they still have it.
    #[serde(default)]
    pub phones: usize,
    /// How many play and score: the teams, and whoever is in none.
    pub sides: usize,
    /// The latest to sit down, newest first.
    pub arrivals: Vec<Seat>,
    pub scoreboard: Vec<Score>,
    #[serde(default)]
    pub paper_scoreboard: Vec<PaperScore>,
    /// Those who play a quick game for one, one after another.
    pub line_up: Vec<Seat>,
    pub evening: Option<EveningView>,
    /// Of those whom this view mentions.
    pub names: Vec<(Participant, String)>,
    /// Which of them are computer players.
    pub computers: Vec<Seat>,
    /// Something went wrong that the host should know of.
    #[serde(rename = "trouble")]
    pub problem: Option<Problem>,
}

/// What a table that gives points has besides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EveningView {
    /// The first few of `ranked`.
    pub ranks: Vec<Rank>,
    pub ranked: usize,
    /// The first to have joined with a phone, and whether that phone is a remote.
    pub first_phone: Option<(Seat, bool)>,
    /// The first few with no phone, whose part in the round the TV shows and takes.
    pub on_screen: Vec<ScreenSeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScreenSeat {
    pub seat: Seat,
    /// If not, it is in the audience.
    pub plays: bool,
    pub game: Option<Private>,
    pub vote: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundView {
    pub number: u32,
    /// Its number on screen.
    #[serde(default)]
    pub ordinal: u32,
    /// In seconds since 1970, by the hall's clock.
    pub started: u64,
    pub status: Status,
    /// How long the wait in `status` lasts, if it ends by itself, as a computer player's turn does.
    pub wait_ms: Option<u64>,
    /// When the time for claims or guesses runs out, in milliseconds since 1970 by the hall's clock.
    pub deadline_ms: Option<u64>,
    pub game: Public,
    #[serde(rename = "dressing")]
    pub presentation: Presentation,
    pub fingerprint: Fingerprint,
    /// While there is a poll and an audience.
    pub votes: Option<Votes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Votes {
    pub deal: usize,
    pub no_deal: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub seat: Seat,
    pub wins: u64,
    pub points: u64,
    pub winnings: Money,
}

/// A named holder's wins with all their printed cards, or those of one card that bears no name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PaperScore {
    pub name: Option<String>,
    /// The first of them to win.
    pub series: SeriesId,
    pub number: u32,
    pub wins: u64,
}

#[derive(Default)]
pub(crate) struct Scores {
    pub seats: Vec<Score>,
    pub paper: Vec<PaperScore>,
    /// Everyone, the first first. Empty at a table that gives no points.
    pub ranks: Vec<Rank>,
    /// Each seat's index in `ranks`.
    pub places: HashMap<Seat, usize>,
}

/// For the host and the remote alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostView {
    /// Those waiting, the seated and the banned, up to a screenful. The rest are found by name.
    pub seats: Vec<SeatRow>,
    pub seat_requests: Vec<SeatRequestRow>,
    pub waiting: usize,
    pub online: usize,
    pub remotes: usize,
    /// How many phones may sell at the door.
    pub sellers: usize,
    pub printing: Printing,
    pub programme: Vec<Part>,
    /// Of the deck whose page set the table. Empty for any other.
    pub deck_key: String,
    /// The first few who could win and have not said so: printed cards, and seats with no phone to claim with.
    pub unnoticed: Vec<(Participant, Option<String>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRow {
    pub seat: Seat,
    pub name: String,
    pub standing: Standing,
    pub computer: Option<Skill>,
    pub has_phone: bool,
    pub online: bool,
    pub is_team: bool,
    /// The name of the team that a person plays in.
    pub team: Option<String>,
}

/// Someone who says "Soy yo".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRequestRow {
    pub number: u32,
    pub seat: Seat,
    pub name: String,
    /// The seat's present phone is connected, which suggests that whoever asks is someone else.
    pub seat_is_online: bool,
}

/// For one seat's phone. It never changes with a ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    pub seat: Seat,
    pub name: String,
    pub standing: Standing,
    /// The round on screen, so that a seat that sits it out still hears when it begins and ends.
    pub round: Option<u32>,
    /// The same, if this seat plays in it.
    pub playing: Option<u32>,
    /// It is one of the few who take turns in that round.
    pub takes_turns: bool,
    pub has_turn: bool,
    /// Its phone is also a remote.
    pub runs_table: bool,
    /// The name of its team, whose cards, turn and vote the rest of this view is about.
    pub team: Option<String>,
    /// Between an evening's rounds: the first few teams that it could join.
    pub teams: Vec<String>,
    /// How it stands, unless a round is undecided.
    pub rank: Option<Rank>,
    /// The printed cards that it has taken by their keys, and those of them that `game` is about.
    pub cards: Vec<u32>,
    pub cards_in_play: Vec<u32>,
    pub game: Option<Private>,
    pub vote: Option<bool>,
    /// In the round that it is playing.
    pub marks: Marks,
}

impl SeatRow {
    pub const MOST_LISTED: usize = 150;
}

impl TableView {
    /// `None` for a card that bears no name, or a seat whose name may not be shown.
    pub fn name(&self, holder: Participant) -> Option<&str> {
        self.names.iter().find(|(named, _)| *named == holder).map(|(_, name)| name.as_str())
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.computers.contains(&seat)
    }

    /// In a quick game for one that several are playing, whose turn it is after the round on screen.
    pub fn next_in_line(&self) -> Option<Seat> {
        let players = self.round.as_ref()?.game.mentions();
        self.line_up.iter().copied().skip_while(|&seat| !players.contains(&Participant::Seat(seat))).nth(1)
    }

    /// The standings of an evening that has ended.
    pub fn podium(&self) -> Option<&EveningView> {
        self.evening.as_ref().filter(|_| self.round.is_none() && self.next.is_none())
    }

    /// Whether printed cards can play in the next round.
    pub fn next_takes_paper(&self) -> bool {
        self.next.as_ref().is_some_and(|plan| plan.options.takes_paper())
    }

    /// How many printed cards can win the next round that takes any.
    pub fn paper_in_play(&self) -> usize {
        let wants_sold = self.next.as_ref().is_some_and(|plan| plan.options.intake().sold_cards);
        let takes_all = |paper: &Paper| !(self.sold_only || wants_sold) || (self.rehearsing && paper.sold == 0);
        self.paper.as_ref().map_or(0, |paper| if takes_all(paper) { paper.count } else { paper.sold }) as usize
    }

    /// Whether the round is held up by a player who has lost their seat.
    pub fn awaits_absent_player(&self) -> bool {
        let awaiting = self.unfinished().map(|round| round.status.awaiting);
        matches!(awaiting, Some(Awaiting::Seat(seat)) if self.name(Participant::Seat(seat)).is_none())
    }

    /// The names of those who play a classic game's round.
    pub fn players(&self) -> Vec<&str> {
        self.round.iter().flat_map(|round| round.game.mentions()).filter_map(|player| self.name(player)).collect()
    }

    /// The same, while it is unfinished.
    pub fn unfinished_players(&self) -> Vec<&str> {
        self.unfinished().map(|_| self.players()).unwrap_or_default()
    }

    /// A round that can be resumed or abandoned.
    pub fn unfinished(&self) -> Option<&RoundView> {
        self.round.as_ref().filter(|round| !round.status.settled)
    }
}

impl RoundView {
    /// Whether its receipt can be had without putting it away.
    pub fn is_over(&self) -> bool {
        is_over(self.status, &self.game)
    }
}
