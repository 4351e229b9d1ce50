//! "Soy yo": getting one's seat back on a device that the table does not know, with the host's approval.

use games::Seat;

use super::State;
use crate::table::pairing::SeatRequest;
use crate::{Exit, Name, Problem, Result, Role, SeatRequestRow, Standing, Token, Who};

/// So that nobody can bury the host's remote in them.
const MAX_AT_A_TABLE: usize = 50;
const MAX_FOR_A_SEAT: usize = 3;

impl State {
    /// The seat that someone who gives this name may ask for: a person's, who has not been put out.
    pub fn seat_to_ask_for(&self, name: &Name) -> Option<Seat> {
        self.roster.with_name(name).filter(|&seat| self.can_be_asked_for(seat))
    }

    /// Asking again changes nothing. A device asks for one seat at a time.
    pub fn ask_for_seat(&mut self, token: &Token, name: &Name) -> Result<()> {
        self.require_open()?;
        if self.exit_of(token) == Some(Exit::Banned) {
            return Err(Problem::Banned);
        }
        let seat = self.seat_to_ask_for(name).ok_or(Problem::NoSuchSeat)?;
        // The post may come again after the host has said yes.
        let has_a_place = self.role(&Who::Device(token.clone())) != Role::Watcher;
        if has_a_place || self.seat_request_of(token).is_some_and(|request| request.seat == seat) {
            return Ok(());
        }
        let digest = token.digest();
        let mut others: Vec<SeatRequest> =
            self.seat_requests().filter(|other| other.token_digest != digest).cloned().collect();
        if others.len() >= MAX_AT_A_TABLE || others.iter().filter(|other| other.seat == seat).count() >= MAX_FOR_A_SEAT
        {
            return Err(Problem::TooManySeatRequests);
        }
        let settings = self.settings_mut();
        settings.seat_requests_made += 1;
        others.push(SeatRequest::new(settings.seat_requests_made, seat, token));
        settings.seat_requests = others;
        Ok(())
    }

    /// Giving the seat also turns down everyone else who asked for it.
    pub fn answer_seat_request(&mut self, number: u32, give: bool) -> Result<()> {
        let request =
            self.seat_requests().find(|request| request.number == number).ok_or(Problem::SeatRequestGone)?.clone();
        self.settings_mut()
            .seat_requests
            .retain(|other| other.number != number && !(give && other.seat == request.seat));
        if give { self.give(request.seat, request.token_digest) } else { Ok(()) }
    }

    pub fn seat_request_of(&self, token: &Token) -> Option<SeatRequestRow> {
        let digest = token.digest();
        self.seat_requests()
            .find(|request| request.token_digest == digest)
            .and_then(|request| self.seat_request_row(request, false))
    }

    pub(super) fn seat_request_rows(&self, is_online: impl Fn(Seat) -> bool) -> Vec<SeatRequestRow> {
        self.seat_requests().filter_map(|request| self.seat_request_row(request, is_online(request.seat))).collect()
    }

    fn seat_request_row(&self, request: &SeatRequest, seat_is_online: bool) -> Option<SeatRequestRow> {
        let name = self.roster.get(request.seat)?.name.clone();
        Some(SeatRequestRow { number: request.number, seat: request.seat, name, seat_is_online })
    }

    /// Those that still stand. One lapses with time, when its seat is put out, or when its device gets a seat or a ban.
    fn seat_requests(&self) -> impl Iterator<Item = &SeatRequest> {
        self.settings.seat_requests.iter().filter(|request| {
            let own = self.roster.with_token(&request.token_digest).and_then(|seat| self.standing(seat));
            request.is_live() && self.can_be_asked_for(request.seat) && own.is_none_or(|own| own == Standing::Removed)
        })
    }

    fn can_be_asked_for(&self, seat: Seat) -> bool {
        self.standing(seat).is_some_and(Standing::is_present)
            && self.roster.skill(seat).is_none()
            && !self.roster.is_team(seat)
    }
}
