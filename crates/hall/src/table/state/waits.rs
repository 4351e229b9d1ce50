//! How long each of the games' waits lasts.

use std::time::Duration;

use games::{Awaiting, Timer};

use super::State;
use crate::table::kind::TableKind;
use crate::{Decision, Pace};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wait {
    pub decision: Decision,
    pub timer: Timer,
    pub length: Duration,
}

impl Wait {
    /// Whether it is everyone's time to answer, which the screens count down.
    pub fn is_for_the_crowd(self) -> bool {
        matches!(self.timer, Timer::Claims | Timer::Guesses)
    }
}

impl State {
    /// The wait that the round is in, whether or not the table is paused.
    pub fn wait(&self) -> Option<Wait> {
        let round = self.round.as_ref()?;
        let Awaiting::Timer(timer) = round.game.status().awaiting else { return None };
        let length = match (timer, self.settings.pace) {
            (Timer::Ball, Pace::Manual) => return None,
            // The caller's round is dealt as its page opens, and begins when the room is ready.
            (Timer::Ball, _) if round.events == 0 && self.kind() == TableKind::Caller => return None,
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
        self.wait().is_some_and(|wait| wait.timer == Timer::Ball || wait.is_for_the_crowd())
    }
}
