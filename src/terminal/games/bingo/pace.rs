//! Choosing how fast the balls come.

use hall::Pace;

use crate::terminal::session::Session;
use crate::terminal::step::Step;
use crate::terminal::text::Translated;
use crate::terminal::ui::Menu;

/// The timed paces on offer, in seconds between balls.
const PACES: [u32; 3] = [4, 2, 8];

/// Offers the manual pace, then that of `--pace`, then the usual ones. A `--pace` below the hall's minimum overrides
/// every timed pace, so then the usual ones are left out.
pub async fn choose_pace(session: &mut Session) -> Step<Pace> {
    let asked = session.pace.map(|pace| (pace.as_secs_f32().round() as u32).max(Pace::MIN_SECONDS));
    let others = PACES.into_iter().filter(|&seconds| Some(seconds) != asked && session.pace_below_minimum().is_none());
    let paces: Vec<Pace> =
        [Pace::Manual].into_iter().chain(asked.into_iter().chain(others).map(Pace::Seconds)).collect();
    let menu = Menu::new(translated!("bingo-pace"), paces.iter().map(|&pace| pace_name(session, pace)));
    Ok(paces[session.ui.choose(&menu).await?])
}

pub fn pace_name(session: &Session, pace: Pace) -> Translated {
    match (pace, session.pace_below_minimum()) {
        (Pace::Manual, _) => translated!("bingo-pace-manual"),
        (Pace::Seconds(_), Some(_)) => translated!("terminal-pace-hurried"),
        (Pace::Seconds(seconds), None) => translated!("bingo-pace-timed", seconds = seconds),
    }
}
