//! Computer players: seating them, and letting them move at a human pace.

use std::time::Duration;

use games::{Awaiting, Input, Seat, Skill, Timer};

use super::State;
use crate::token::fresh_stream;
use crate::{Guest, MAX_SEATS, Name, Problem, Result, Standing};

/// Enough to rehearse any evening, and few enough to ask each for a move at every ball.
const MAX_COMPUTERS: usize = 200;

impl State {
    /// They are called `name` and a number.
    pub fn add_computers(&mut self, name: &str, skill: Skill, count: usize) -> Result<()> {
        if count == 0 || count.saturating_add(self.computers().len()) > MAX_COMPUTERS {
            return Err(Problem::ComputerCount { max: MAX_COMPUTERS });
        }
        self.require_room(MAX_SEATS, count)?;
        let names = (1..).map(|number| Name::new(&format!("{name} {number}")));
        let free = names.filter(|name| !name.as_ref().is_ok_and(|name| self.roster.with_name(name).is_some()));
        for name in free.take(count).collect::<Result<Vec<Name>>>()? {
            self.roster.add(Guest::computer(name, skill).into_occupant(Standing::Seated, None));
        }
        Ok(())
    }

    pub fn is_computers_turn(&self) -> bool {
        let awaiting = self.round.as_ref().map(|round| round.game.status().awaiting);
        matches!(awaiting, Some(Awaiting::Seat(seat)) if self.roster.is_seated(seat) && self.roster.skill(seat).is_some())
    }

    /// How long they take over the present position, if there are any to play it.
    pub fn thinking_time(&self) -> Option<Duration> {
        let round = self.round.as_ref().filter(|_| self.roster.has_computers())?;
        match round.game.status().awaiting {
            // The banker's suspense is for the room, so they do not cut it short.
            Awaiting::Nobody | Awaiting::Timer(Timer::Banker) => None,
            Awaiting::Timer(Timer::Ball | Timer::Claims) | Awaiting::Host => Some(Duration::from_millis(700)),
            Awaiting::Seat(_) if self.is_computers_turn() && self.poll().is_some() => {
                Some(Duration::from_secs(if self.poll().is_some_and(|poll| poll.advises) { 6 } else { 2 }))
            }
            _ => Some(Duration::from_millis(1200)),
        }
    }

    /// On a computer's turn, it makes one move. Where a crowd plays at once, every computer may make one.
    pub fn let_computers_move(&mut self) {
        let takes_turns = self.is_computers_turn();
        for (seat, skill) in self.computers() {
            let action = self.round.as_ref().and_then(|round| round.game.computer_move(seat, skill));
            if action.is_some_and(|action| self.feed(Input::Seat(seat, action)).is_ok()) && takes_turns {
                return;
            }
        }
    }

    /// They vote as soon as there is a poll, so that their votes are on the TV while the player thinks.
    pub fn let_computers_vote(&mut self) {
        let Some(round) = self.round.as_ref().filter(|_| self.roster.has_computers()) else { return };
        let Some(poll) = self.poll() else { return };
        let undecided: Vec<Seat> =
            self.computers().into_iter().map(|(seat, _)| seat).filter(|seat| !round.votes.contains_key(seat)).collect();
        for seat in undecided {
            // The vote of a computer that is playing the round is refused, as anyone's would be.
            let _ = self.vote(seat, None, (fresh_stream().below(100) as u64) < poll.yes_percent);
        }
    }

    fn computers(&self) -> Vec<(Seat, Skill)> {
        self.roster.seated().filter_map(|(seat, occupant)| Some((seat, occupant.computer?))).collect()
    }
}
