//! What a table shows: to everyone, to whoever runs it, and to one seat.

use std::collections::BTreeSet;

use games::bingo::{Ball, Drum, Holder};
use games::{Awaiting, Fingerprint, HostView, Kind, Money, Private, Public, Seat, Skill, Status, knockout};
use serde::{Deserialize, Serialize};

use super::state::{Current, State};
use super::{Decision, Door, Dressing, Pace, Paper, Plan, Standing};
use crate::{Name, Nicknames, Problem};

const ARRIVALS_SHOWN: usize = 24;
const SEATS_LISTED: usize = 150;
const UNNOTICED_SEATS: usize = 8;

/// For every screen. Its size does not depend on the size of the crowd.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    pub code: String,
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
    pub paper: Option<Paper>,
    /// The programme's next round, how many came before it, and how many it has in all.
    pub next: Option<Plan>,
    pub played: usize,
    pub planned: usize,
    /// Of the secret that the next round will be dealt from.
    pub next_fingerprint: Fingerprint,
    pub door: Door,
    pub seated: usize,
    /// The latest to sit down, newest first.
    pub arrivals: Vec<Seat>,
    pub scoreboard: Vec<Score>,
    /// Of those whom this view mentions.
    pub names: Vec<(Holder, String)>,
    pub trouble: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundView {
    pub number: u32,
    pub status: Status,
    /// How long the wait in `status` lasts, if it ends by itself, as a computer player's turn does.
    pub wait_ms: Option<u64>,
    pub game: Public,
    pub dressing: Dressing,
    pub fingerprint: Fingerprint,
    /// While there is an offer and an audience.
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

/// For the host and the remote alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeskView {
    /// Those waiting, the seated and the banned, up to a screenful. The rest are found by name.
    pub seats: Vec<SeatRow>,
    pub waiting: usize,
    pub online: usize,
    pub remotes: usize,
    pub programme: Vec<Plan>,
    pub door: Door,
    /// The first few who have won a round of Bingo unnoticed: printed cards, and seats with no phone to claim with.
    pub unnoticed: Vec<(Holder, Option<String>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRow {
    pub seat: Seat,
    pub name: String,
    pub standing: Standing,
    pub computer: Option<Skill>,
    pub has_phone: bool,
    pub online: bool,
}

/// For one seat's phone. It changes seldom, and never with a ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatView {
    pub seat: Seat,
    pub name: String,
    pub standing: Standing,
    /// The round on screen, so that a seat that sits it out still hears when it begins and ends.
    pub round: Option<u32>,
    /// The same, if this seat plays in it.
    pub playing: Option<u32>,
    pub game: Option<Private>,
    pub vote: Option<bool>,
}

impl TableView {
    /// `None` for a card that bears no name, or a seat whose name may not be shown.
    pub fn name(&self, holder: Holder) -> Option<&str> {
        self.names.iter().find(|(named, _)| *named == holder).map(|(_, name)| name.as_str())
    }

    pub fn bingo_is_next(&self) -> bool {
        self.next.as_ref().is_some_and(|plan| plan.options.kind() == Kind::Bingo)
    }

    /// How many printed cards the next round of Bingo will have.
    pub fn paper_in_play(&self) -> usize {
        self.paper.as_ref().map_or(0, |paper| paper.numbers.count() as usize)
    }

    /// A round that can be resumed or abandoned.
    pub fn unfinished(&self) -> Option<&RoundView> {
        self.round.as_ref().filter(|round| !round.status.settled)
    }
}

/// Whether nothing can change a round that is still on screen. A real drum's ball can be taken back even after a win.
pub(crate) fn is_over(status: Status, game: &Public) -> bool {
    status.awaiting == Awaiting::Nobody && !matches!(game, Public::Bingo(game) if game.drum == Drum::Real)
}

impl RoundView {
    /// Whether its receipt can be had without putting it away.
    pub fn is_over(&self) -> bool {
        is_over(self.status, &self.game)
    }

    fn last_ball(&self) -> Option<Ball> {
        if let Public::Bingo(game) = &self.game { game.called.last().copied() } else { None }
    }

    /// Everyone whom the game's public view names, its players first.
    pub fn mentions(&self) -> Vec<Holder> {
        let seats = |seats: &[Seat]| seats.iter().copied().map(Holder::Seat).collect();
        match &self.game {
            Public::Memory(game) => game.scores.iter().map(|score| Holder::Seat(score.seat)).collect(),
            Public::Deal(game) => seats(&[game.contestant]),
            Public::Knockout(game) => match game.phase {
                knockout::Phase::Guessing => Vec::new(),
                knockout::Phase::PlayOff { chooser, rival } => seats(&[chooser, rival]),
                knockout::Phase::Revealed { winner, .. } => seats(winner.as_slice()),
            },
            Public::Bingo(game) => (game.cards.iter().map(|card| Holder::Seat(card.seat)))
                .chain(game.claimants.iter().copied())
                .chain(game.check.iter().map(|check| Holder::Paper(check.number)))
                .chain(game.winners.iter().flat_map(|winners| winners.holders.iter().copied()))
                .chain(game.winners.iter().flat_map(|winners| winners.tie_break.iter().map(|&(holder, _)| holder)))
                .collect(),
        }
    }
}

impl State {
    pub fn table_view(&self) -> TableView {
        let round = self.round.as_ref().map(|round| self.round_view(round));
        let arrivals = self.roster.seated().rev().take(if self.is_classic() { 0 } else { ARRIVALS_SHOWN });
        let arrivals: Vec<Seat> = arrivals.map(|(seat, _)| seat).collect();
        let scoreboard = self.scoreboard.clone();
        let mut named: Vec<Holder> = round.iter().flat_map(RoundView::mentions).collect();
        named.extend(arrivals.iter().copied().chain(scoreboard.iter().map(|score| score.seat)).map(Holder::Seat));
        named.sort_unstable();
        named.dedup();
        TableView {
            code: self.code.clone(),
            classic: self.is_classic(),
            closed: self.closed,
            decision: self.round.as_ref().map_or(Decision { round: self.rounds_dealt, step: 0 }, Current::decision),
            nicknames: self.nicknames.of(round.as_ref().and_then(RoundView::last_ball)),
            round,
            paused: self.fleeting.paused,
            pace: self.arrangements.pace,
            repeats: self.fleeting.repeats,
            paper: self.arrangements.paper.clone(),
            next: self.arrangements.programme.get(self.arrangements.next).cloned(),
            played: self.arrangements.next,
            planned: self.arrangements.programme.len(),
            next_fingerprint: self.arrangements.next_secret.fingerprint(),
            door: self.arrangements.door,
            seated: self.roster.count_seated(),
            arrivals,
            scoreboard,
            names: named.into_iter().filter_map(|holder| Some((holder, self.public_name(holder)?))).collect(),
            trouble: self.fleeting.trouble.clone(),
        }
    }

    fn round_view(&self, round: &Current) -> RoundView {
        let deal = round.votes.values().filter(|&&deal| deal).count();
        let thinking = self.thinking_time().filter(|_| self.is_computers_turn());
        let has_audience = !self.is_classic() && self.roster.count_seated() > 1;
        RoundView {
            number: round.number,
            status: round.game.status(),
            wait_ms: self.wait().map(|wait| wait.length).or(thinking).map(|length| length.as_millis() as u64),
            game: round.game.public(),
            dressing: round.dressing.clone(),
            fingerprint: round.fingerprint,
            votes: (has_audience && round.takes_votes()).then_some(Votes { deal, no_deal: round.votes.len() - deal }),
        }
    }

    /// A name that the host has removed, or not yet approved, reaches no shared screen.
    fn public_name(&self, holder: Holder) -> Option<String> {
        match holder {
            Holder::Seat(seat) if self.roster.is_seated(seat) => Some(self.roster.get(seat)?.name.clone()),
            Holder::Seat(_) => None,
            Holder::Paper(number) => self.paper_holder(number),
        }
    }

    pub fn desk_view(&self, online: usize, is_online: impl Fn(Seat) -> bool) -> DeskView {
        DeskView {
            seats: if self.is_classic() { Vec::new() } else { self.seat_rows("", is_online) },
            waiting: self.roster.count_waiting(),
            online,
            remotes: self.arrangements.remotes.iter().filter(|remote| remote.is_live()).count(),
            programme: self.arrangements.programme.clone(),
            door: self.arrangements.door,
            unnoticed: self.unnoticed().into_iter().map(|holder| (holder, self.public_name(holder))).collect(),
        }
    }

    fn unnoticed(&self) -> Vec<Holder> {
        let Some(HostView::Bingo(game)) = self.round.as_ref().and_then(|round| round.game.host()) else {
            return Vec::new();
        };
        let seats: BTreeSet<Seat> = game.silent.into_iter().filter(|&seat| self.roster.needs_help(seat)).collect();
        let seats = seats.into_iter().take(UNNOTICED_SEATS).map(Holder::Seat);
        game.unnoticed.into_iter().map(Holder::Paper).chain(seats).collect()
    }

    /// Those present or banned whose name contains `text`.
    pub fn seat_rows(&self, text: &str, is_online: impl Fn(Seat) -> bool) -> Vec<SeatRow> {
        let text = Name::key_of(text);
        self.roster
            .listed()
            .filter(|(_, occupant)| text.is_empty() || Name::key_of(&occupant.name).contains(&text))
            .take(SEATS_LISTED)
            .map(|(seat, occupant)| SeatRow {
                seat,
                name: occupant.name.clone(),
                standing: occupant.standing,
                computer: occupant.computer,
                has_phone: occupant.token_digest.is_some(),
                online: is_online(seat),
            })
            .collect()
    }

    pub fn seat_view(&self, seat: Seat) -> Option<SeatView> {
        let (occupant, round) = (self.roster.get(seat)?, self.round.as_ref());
        Some(SeatView {
            seat,
            name: occupant.name.clone(),
            standing: occupant.standing,
            round: round.map(|round| round.number),
            playing: round.filter(|round| round.entrants.binary_search(&seat).is_ok()).map(|round| round.number),
            game: round.and_then(|round| round.game.private(seat)),
            vote: round.and_then(|round| round.votes.get(&seat).copied()),
        })
    }
}
