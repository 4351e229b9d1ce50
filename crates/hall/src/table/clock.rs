//! How long each of the games' waits lasts, and when the present one ends.

use std::time::Duration;

use games::{Awaiting, Timer};
use tokio::time::Instant;

use super::state::State;
use super::{Decision, Pace};

#[derive(Default)]
pub(super) struct Clock {
    running: Option<(Wait, Instant)>,
    /// When the computer players move next, and the round and event count that they last looked at.
    computers: Option<Instant>,
    considered: (u32, usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Wait {
    pub decision: Decision,
    pub timer: Timer,
    pub length: Duration,
}

impl Clock {
    /// Starts afresh when the wait is a new one, and otherwise lets it run.
    pub fn follow(&mut self, state: &State) {
        let wait = state.wait().filter(|_| !state.fleeting.paused);
        if wait != self.running.map(|(wait, _)| wait) {
            self.running = wait.map(|wait| (wait, Instant::now() + wait.length));
        }
        let position = state.round.as_ref().map(|round| (round.number, round.events)).unwrap_or_default();
        match state.thinking_time().filter(|_| !state.fleeting.paused) {
            None => (self.computers, self.considered) = (None, (0, 0)),
            // A crowd's moves must not put them off for ever, but a new turn gets its whole time.
            Some(time) if std::mem::replace(&mut self.considered, position) != position => {
                self.computers = self.computers.filter(|_| !state.is_computers_turn()).or(Some(Instant::now() + time));
            }
            Some(_) => {}
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.running.map(|(_, deadline)| deadline).into_iter().chain(self.computers).min()
    }

    pub fn computers_are_due(&mut self, at: Instant) -> bool {
        self.computers.take_if(|due| *due <= at).is_some()
    }

    pub fn take_if_due(&mut self, at: Instant) -> Option<Wait> {
        self.running.take_if(|(_, deadline)| *deadline <= at).map(|(wait, _)| wait)
    }
}

impl State {
    /// The wait that the round is in, whether or not the table is paused.
    pub fn wait(&self) -> Option<Wait> {
        let round = self.round.as_ref()?;
        let Awaiting::Timer(timer) = round.game.status().awaiting else { return None };
        let length = match (timer, self.arrangements.pace) {
            (Timer::Ball, Pace::Manual) => return None,
            (Timer::Ball, Pace::Seconds(seconds)) => Duration::from_secs(seconds.into()),
            (Timer::Cover, _) => Duration::from_millis(2500),
            (Timer::Banker | Timer::Reveal, _) => Duration::from_secs(4),
            (Timer::Claims, _) => Duration::from_secs(8),
            (Timer::Guesses, _) => Duration::from_secs(15),
        };
        Some(Wait { decision: round.decision(), timer, length })
    }

    /// Whether time alone could cost someone the game, so that it must not pass while nobody is looking.
    pub fn is_timed(&self) -> bool {
        self.wait().is_some_and(|wait| matches!(wait.timer, Timer::Ball | Timer::Claims | Timer::Guesses))
    }
}
