//! Building a table's views from its state.

use std::collections::BTreeSet;

use games::{Awaiting, Participant, Seat};

use super::State;
use crate::table::change::Change;
use crate::table::round::CurrentRound;
use crate::{Decision, HostView, RoundView, SeatRow, SeatView, TableView, Votes};

const ARRIVALS_SHOWN: usize = 24;
/// Of printed cards, and again of seats.
const UNNOTICED_LISTED: usize = 8;

impl State {
    pub fn table_view(&self) -> TableView {
        let round = self.round.as_ref().map(|round| self.round_view(round));
        let arrivals = self.roster.people().rev().take(if self.is_classic() { 0 } else { ARRIVALS_SHOWN });
        let arrivals: Vec<Seat> = arrivals.map(|(seat, _)| seat).collect();
        let scoreboard = self.scores.seats.clone();
        let mut named: Vec<Participant> = round.iter().flat_map(|round| round.game.mentions()).collect();
        let (evening, line_up) = (self.evening_view(), self.settings.line_up.clone());
        let mut seats: Vec<Seat> = scoreboard.iter().map(|score| score.seat).collect();
        seats.extend(arrivals.iter().chain(&line_up));
        if let Some(evening) = &evening {
            seats.extend(evening.on_screen.iter().map(|it| it.seat).chain(evening.first_phone.map(|(seat, _)| seat)));
        }
        named.extend(seats.into_iter().map(Participant::Seat));
        named.sort_unstable();
        named.dedup();
        let computer = |&named: &Participant| match named {
            Participant::Seat(seat) => self.roster.skill(seat).map(|_| seat),
            _ => None,
        };
        TableView {
            code: self.code.clone(),
            name: self.settings.name.to_string(),
            classic: self.is_classic(),
            closed: self.closed,
            decision: self.decision(),
            nicknames: self.nicknames.of(round.as_ref().and_then(|round| round.game.last_ball()).map(|last| last.ball)),
            round,
            paused: self.transient.paused,
            pace: self.settings.pace,
            repeats: self.transient.repeats,
            details: self.settings.details.clone(),
            paper: self.paper.clone(),
            sold_only: self.settings.sold_only,
            takes_keys: self.paper.is_some() && (self.settings.printing.key || self.settings.door.keys_only),
            rehearsing: self.settings.rehearsal.is_some(),
            next: self.settings.programme.next().cloned(),
            played: self.settings.programme.place(),
            coming: self.settings.programme.coming(),
            planned: self.settings.programme.len(),
            next_fingerprint: self.settings.next_secret.fingerprint(),
            door: self.settings.door,
            seated: self.roster.count_seated(),
            phones: self.roster.count_phones(),
            sides: if self.settings.evening { self.roster.sides().count() } else { self.roster.count_seated() },
            arrivals,
            scoreboard,
            paper_scoreboard: self.scores.paper.clone(),
            line_up,
            evening,
            computers: named.iter().filter_map(computer).collect(),
            names: named.into_iter().filter_map(|holder| Some((holder, self.public_name(holder)?))).collect(),
            problem: self.transient.problem.clone(),
        }
    }

    pub fn balls_called(&self) -> Option<usize> {
        Some(self.round.as_ref()?.game.public().last_ball()?.count)
    }

    /// Whether all that waits to be saved is one more ball, which has won nothing.
    pub fn has_only_drawn(&self, balls_before: Option<usize>) -> bool {
        let events = |change: &Change| match change {
            Change::Events { events, .. } => Some(events.len()),
            Change::Obeyed { .. } => Some(0),
            _ => None,
        };
        self.changes.iter().map(events).sum::<Option<usize>>() == Some(1)
            && !self.roster.has_unsaved()
            && balls_before.is_some_and(|before| self.balls_called() == Some(before + 1))
            && self.has_unfinished_round()
    }

    pub fn decision(&self) -> Decision {
        self.round.as_ref().map_or(Decision { round: self.rounds_dealt, step: 0 }, CurrentRound::decision)
    }

    fn round_view(&self, round: &CurrentRound) -> RoundView {
        let deal = round.votes.values().filter(|&&deal| deal).count();
        let thinking = self.thinking_time().filter(|_| self.is_computers_turn());
        let has_audience = || !self.is_classic() && self.roster.sides().any(|side| !round.entrants.contains(&side));
        RoundView {
            number: round.number,
            ordinal: round.ordinal,
            started: round.started,
            deadline_ms: self.transient.deadline_ms.filter(|_| self.wait().is_some_and(|wait| wait.is_for_the_crowd())),
            status: round.game.status(),
            wait_ms: self.wait().map(|wait| wait.length).or(thinking).map(|length| length.as_millis() as u64),
            game: round.game.public(),
            presentation: round.presentation.clone(),
            fingerprint: round.fingerprint,
            votes: (self.poll().is_some() && has_audience())
                .then_some(Votes { deal, no_deal: round.votes.len() - deal }),
        }
    }

    /// A name that the host has removed, or not yet approved, reaches no shared screen.
    fn public_name(&self, holder: Participant) -> Option<String> {
        match holder {
            Participant::Seat(seat) if self.roster.is_seated(seat) => Some(self.roster.get(seat)?.name.clone()),
            Participant::Seat(_) => None,
            card => self.round.as_ref()?.holders.get(&card).cloned(),
        }
    }

    pub fn host_view(&self, online: usize, is_online: impl Fn(Seat) -> bool) -> HostView {
        HostView {
            seat_requests: self.seat_request_rows(&is_online),
            seats: if self.is_classic() { Vec::new() } else { self.seat_rows("", is_online) },
            waiting: self.roster.count_waiting(),
            online,
            remotes: self.settings.remotes.iter().filter(|remote| remote.is_live()).count(),
            sellers: self.settings.sellers.iter().filter(|seller| seller.is_live()).count(),
            printing: self.settings.printing,
            programme: self.settings.programme.parts(),
            deck_key: self.settings.set_from.clone(),
            unnoticed: self.unnoticed().into_iter().map(|holder| (holder, self.public_name(holder))).collect(),
        }
    }

    /// Printed cards first. A seat with a phone is left out, since it can claim for itself.
    fn unnoticed(&self) -> Vec<Participant> {
        let (mut cards, mut seats) = (Vec::new(), BTreeSet::new());
        for participant in self.round.iter().flat_map(|round| round.game.unclaimed()) {
            match participant {
                Participant::Seat(seat) => seats.extend(self.roster.needs_help(seat).then_some(participant)),
                _ => cards.push(participant),
            }
        }
        cards.into_iter().take(UNNOTICED_LISTED).chain(seats.into_iter().take(UNNOTICED_LISTED)).collect()
    }

    /// Those present or banned whose name contains `text`.
    pub fn seat_rows(&self, text: &str, is_online: impl Fn(Seat) -> bool) -> Vec<SeatRow> {
        let listed = match text.trim() {
            "" => self.roster.listed().take(SeatRow::MOST_LISTED).collect(),
            text => self.roster.find(text),
        };
        (listed.into_iter().take(SeatRow::MOST_LISTED))
            .map(|(seat, occupant)| SeatRow {
                seat,
                name: occupant.name.clone(),
                standing: occupant.standing,
                computer: occupant.computer,
                has_phone: occupant.token_digest.is_some(),
                online: is_online(seat),
                is_team: self.roster.is_team(seat),
                team: self.team_name(seat),
            })
            .collect()
    }

    fn team_name(&self, member: Seat) -> Option<String> {
        Some(self.roster.get(Some(self.roster.side(member)).filter(|&side| side != member)?)?.name.clone())
    }

    pub fn seat_view(&self, seat: Seat) -> Option<SeatView> {
        let (occupant, side, round) = (self.roster.get(seat)?, self.roster.side(seat), self.round.as_ref());
        let playing = round.filter(|round| round.entrants.binary_search(&side).is_ok());
        let taking_turns = playing.filter(|round| round.game.takes_turns());
        let is_resting = self.settings.evening && round.is_none();
        let (cards, on_paper) = (self.held.of(seat), self.paper_hand(seat).map(|(_, private)| private));
        let is_in_play = |&card: &u32| {
            on_paper.is_some() && round.is_some_and(|round| round.game.private_on_paper(&[card]).is_some())
        };
        Some(SeatView {
            seat,
            name: occupant.name.clone(),
            standing: occupant.standing,
            round: round.map(|round| round.number),
            playing: playing.or(round.filter(|_| on_paper.is_some())).map(|round| round.number),
            takes_turns: taking_turns.is_some(),
            has_turn: taking_turns.is_some_and(|round| round.game.status().awaiting == Awaiting::Seat(side)),
            runs_table: self.has_remote(seat),
            team: self.team_name(seat),
            teams: if is_resting { self.team_names() } else { Vec::new() },
            rank: self.rank_of(side).filter(|_| round.is_none_or(|round| round.game.status().settled)).cloned(),
            cards: cards.to_vec(),
            cards_in_play: cards.iter().copied().filter(is_in_play).collect(),
            game: on_paper.or_else(|| round?.game.private(side)),
            vote: round.and_then(|round| round.votes.get(&side).copied()),
            marks: round.and_then(|round| round.marks.get(&side).copied()).unwrap_or_default(),
        })
    }
}
